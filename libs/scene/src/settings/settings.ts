import { dirname } from 'pathe';
import type { z } from 'zod';
import type { Document } from '../document/document';
import { typeOfValue } from '../format/records/properties';
import { saysNothing } from '../nodes/class-defaults';
import { GameTypes, hasRole } from '../nodes/game-types';
import { isTakeable, nodeTypeOf, type NodeType } from '../nodes/node-types';
import { placeProperties } from '../nodes/scene-properties';
import type { Asset, Assets } from '../project/assets';
import { resolvePath } from '../project/paths';
import { PropertySet, type SourcedProperty } from '../scene/property-set';
import { ClassLibrary, foldName, type ClassUse, type CustomTypes } from './classes';
import type { SettingsFiles } from './find';
import type { ClassMapping, FloorRule, NavRule, ProjectDocument } from './project-file';

/** What a project says of all its scenes: its Tiled classes, and what `isorama.json` holds. */
export class Settings {
  readonly classes: ClassLibrary;
  /** Its `isorama.json`, if it has one that can be read. */
  readonly document?: ProjectDocument;
  /** The Tiled project files that `classes` come from. */
  readonly tiledProjects: readonly Asset<CustomTypes>[];
  /** There only if the project names a game. */
  readonly game?: GameTypes;
  /** All the files that it comes from. */
  readonly assets: readonly Asset[];
  readonly #mappings: ReadonlyMap<string, ClassMapping>;
  readonly #defaults = new Map<string, PropertySet>();

  /** Starts to load what it lacks. `user` hears when that arrives or changes, and must ask anew. */
  constructor(files: Assets, user: Document) {
    const folder: Asset<SettingsFiles> = files.use(user, 'folder', dirname(files.sceneFor(user)));
    const { projectFile, tiledProjects = [] } = folder.value ?? {};
    const project = projectFile ? files.use(user, 'project', projectFile) : undefined;
    this.document = project?.value;
    const { tiledProject, classes = {} } = this.document?.data ?? {};
    const named = project && tiledProject ? [resolvePath(project.path, tiledProject)] : undefined;
    this.tiledProjects = (named ?? tiledProjects).map((path) => files.use(user, 'classes', path));
    this.assets = [folder, ...(project ? [project] : []), ...this.tiledProjects];
    this.classes = new ClassLibrary(this.tiledProjects.flatMap(({ value }) => value ?? []));
    if (this.document?.data.game)
      this.game = new GameTypes(
        this.document.description,
        this.classes.enumNamed('UnitRole')?.values,
      );
    this.#mappings = new Map(Object.entries(classes).map(([name, one]) => [foldName(name), one]));
  }

  get loading(): boolean {
    return this.assets.some(({ value, error }) => !value && !error);
  }

  get rules(): readonly NavRule[] {
    return this.document?.data.nav ?? [];
  }

  get floorRule(): FloorRule | undefined {
    return this.document?.data.floors;
  }

  mappingOf(className: string): ClassMapping | undefined {
    return this.#mappings.size === 0 ? undefined : this.#mappings.get(foldName(className));
  }

  /** The node type that a class plays as: the one that the project maps it to, or its namesake. */
  nodeTypeOf(className = ''): NodeType | undefined {
    const mapped = this.mappingOf(className)?.node;
    return !mapped && this.game?.nodeOf(className) ? undefined : nodeTypeOf(mapped ?? className);
  }

  /**
   * A game may define a class with a logic node's name, such as its own Door. Until the game has
   * been run, only a Tiled class of that name with other members than ours tells of it.
   */
  mayBeGames(className: string): boolean {
    const type = this.game && !this.game.description && nodeTypeOf(className);
    if (!type || !isTakeable(type.name) || this.mappingOf(className)) return false;
    const names = this.classes.find(className)?.members.map(({ name }) => name);
    return (
      names !== undefined && !Object.keys(type.schema.shape).every((name) => names.includes(name))
    );
  }

  /** What a designer can set on an object: its node type's properties, with its role's, or its game node's. */
  schemaOf({
    class: className = '',
    properties,
  }: {
    class?: string;
    properties?: PropertySet;
  }): z.ZodObject {
    const type = this.nodeTypeOf(className);
    if (!type) return this.game?.nodeOf(className)?.schema ?? placeProperties;
    return this.game?.schemaFor(type.name, properties?.value('role')) ?? type.schema;
  }

  /** The properties of something of a class: the class's defaults, under each of `lists` in turn. */
  propertiesOf(
    className: string,
    use: ClassUse,
    ...lists: (readonly SourcedProperty[])[]
  ): PropertySet {
    const { classes } = this;
    const given = lists.flat().map((property) => classes.complete(property));
    const properties = this.#defaultsOf(className, use).under(given);
    const renamed = Object.entries(this.mappingOf(className)?.properties ?? {}).flatMap(
      ([name, theirs]): SourcedProperty[] => {
        const [source, direct] = [properties.get(theirs), properties.get(name)];
        const wins = source && (!direct || direct.origin === 'class');
        return wins ? [{ ...source, name, origin: 'class' }] : [];
      },
    );
    return properties.under(renamed);
  }

  #defaultsOf(className: string, use: ClassUse): PropertySet {
    if (className === '') return PropertySet.EMPTY;
    const key = `${use} ${className}`;
    let defaults = this.#defaults.get(key);
    if (!defaults) {
      const found = this.classes.find(className, use);
      const members = found ? this.classes.defaultsOf(found).all() : [];
      const file = this.document?.path ?? '';
      const values = Object.entries(this.mappingOf(className)?.values ?? {}).map(
        ([name, value]) => ({
          name,
          type: typeOfValue(value),
          value,
          file,
          origin: 'class' as const,
        }),
      );
      // The code of a game has the defaults of its nodes and roles. Tiled's are a copy, for Tiled.
      const own = this.game?.nodeOf(className)?.schema.shape ?? {};
      const isCopy = ({ name, type, value }: SourcedProperty) =>
        Object.hasOwn(own, name) ||
        (this.game &&
          hasRole(nodeTypeOf(className)?.name) &&
          (value === '' || (type === 'object' && value === 0)));
      const stated = members.filter((member) => !saysNothing(className, member) && !isCopy(member));
      this.#defaults.set(key, (defaults = PropertySet.EMPTY.under([...stated, ...values])));
    }
    return defaults;
  }
}
