import { isRaw } from '../format/records/codec';
import { mapValues } from '../format/records/properties';
import type { Json, JsonObject } from '../model/types';
import { rebasePath } from '../project/paths';
import { PropertySet, type SourcedProperty } from '../scene/property-set';

/** What can have a class. Each class lists those that it is for. */
export type ClassUse = 'property' | 'map' | 'layer' | 'object' | 'tile' | 'tileset';

export interface TiledClass {
  readonly name: string;
  /** The file that defines it. */
  readonly file: string;
  /** `#rrggbb`. */
  readonly color?: string;
  readonly useAs: readonly string[];
  /** Each with its default. */
  readonly members: readonly SourcedProperty[];
}

export interface TiledEnum {
  readonly name: string;
  readonly values: readonly string[];
  /** A value is saved as its text, or as its index. */
  readonly storage: 'string' | 'int';
  /** Several can be chosen: as text with commas between, or as one bit each. */
  readonly flags: boolean;
}

export interface CustomTypes {
  readonly classes: readonly TiledClass[];
  readonly enums: readonly TiledEnum[];
}

export const foldName = (name: string) => name.trim().toLowerCase();

/** The classes and enums of a project's Tiled project files. */
export class ClassLibrary implements CustomTypes {
  readonly classes: readonly TiledClass[];
  readonly enums: readonly TiledEnum[];
  readonly #byName = new Map<string, TiledClass[]>();
  readonly #defaults = new Map<TiledClass, PropertySet>();

  constructor(files: readonly CustomTypes[]) {
    this.classes = files.flatMap(({ classes }) => classes);
    this.enums = files.flatMap(({ enums }) => enums);
    for (const one of this.classes) {
      const key = foldName(one.name);
      this.#byName.set(key, [...(this.#byName.get(key) ?? []), one]);
    }
  }

  /** Prefers the exact spelling, and otherwise ignores letter case. */
  find(name: string, use?: ClassUse): TiledClass | undefined {
    if (this.#byName.size === 0) return undefined;
    const fitting = this.#byName
      .get(foldName(name))
      ?.filter((one) => !use || one.useAs.includes(use));
    return fitting?.find((one) => one.name === name) ?? fitting?.[0];
  }

  enumNamed(name: string | undefined): TiledEnum | undefined {
    return this.enums.find((one) => one.name === name);
  }

  /** The members of a class that properties have as their type. */
  readonly membersOf = (name: string) => this.find(name, 'property')?.members;

  /** The properties that a class gives to whatever has it. */
  defaultsOf(tiledClass: TiledClass): PropertySet {
    let defaults = this.#defaults.get(tiledClass);
    if (!defaults) {
      // Marked first, since classes in two files could hold each other.
      this.#defaults.set(tiledClass, PropertySet.EMPTY);
      defaults = PropertySet.EMPTY.under(tiledClass.members.map((one) => this.complete(one)));
      this.#defaults.set(tiledClass, defaults);
    }
    return defaults;
  }

  /** A property whose type is a class, with that class's defaults for the members that it leaves out. */
  complete(property: SourcedProperty): SourcedProperty {
    const found = property.type === 'class' && this.find(property.propertyType ?? '', 'property');
    if (!found) return property;
    const fromHere = (path: Json) => rebasePath(`${path}`, found.file, property.file);
    const defaults = this.defaultsOf(found)
      .all()
      .map((member) => [member.name, mapValues({ ...member }, 'file', fromHere, this.membersOf)]);
    return { ...property, value: overlay(Object.fromEntries(defaults), property.value) };
  }
}

function overlay(base: JsonObject, own: Json): JsonObject {
  const merged = Object.entries(isRaw(own) ? (own as JsonObject) : {}).map(([name, value]) => {
    const under = Object.hasOwn(base, name) ? base[name] : undefined;
    return [name, isRaw(under) && value ? overlay(under as JsonObject, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
