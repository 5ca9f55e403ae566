import { isRaw } from '../format/records/codec';
import { mapValues } from '../format/records/properties';
import { sameValue } from '../model/same-value';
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
  /** The project path of the automapping rules for maps that have none beside them. */
  readonly automapRules?: string;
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
    return { ...property, value: overlay(this.#valueOf(found, property.file), property.value) };
  }

  /** The inverse: its value without the members that only repeat their defaults, unless `stated` has them. */
  shorten(property: SourcedProperty, stated?: Json): Json {
    const found = property.type === 'class' && this.find(property.propertyType ?? '', 'property');
    return found
      ? difference(property.value, this.#valueOf(found, property.file), stated)
      : property.value;
  }

  /** A class's defaults as the value of a property in `file`. */
  #valueOf(tiledClass: TiledClass, file: string): JsonObject {
    const members = this.defaultsOf(tiledClass).all();
    return Object.fromEntries(
      members.map((member) => [member.name, movedTo(file, member, this).value]),
    );
  }
}

/** A property as `file` would write it, since each path in it is relative to its own file. */
export function movedTo(
  file: string,
  property: SourcedProperty,
  classes?: ClassLibrary,
): SourcedProperty {
  const rebase = (path: Json) => rebasePath(`${path}`, property.file, file);
  return {
    ...property,
    file,
    value: mapValues({ ...property.extra, ...property }, 'file', rebase, classes?.membersOf),
  };
}

const memberOf = (value: Json | undefined, name: string) =>
  isRaw(value) && Object.hasOwn(value, name) ? (value as JsonObject)[name] : undefined;

function difference(value: Json, base: Json | undefined, stated: Json | undefined): Json {
  if (!isRaw(value) || !isRaw(base)) return value;
  const differing = Object.entries(value as JsonObject).flatMap(([name, member = null]) => {
    const [usual, own] = [memberOf(base, name), memberOf(stated, name)];
    return own === undefined && sameValue(member, usual)
      ? []
      : [[name, difference(member, usual, own)]];
  });
  return Object.fromEntries(differing);
}

function overlay(base: JsonObject, own: Json): JsonObject {
  const merged = Object.entries(isRaw(own) ? (own as JsonObject) : {}).map(([name, value]) => {
    const under = memberOf(base, name);
    return [name, isRaw(under) && value ? overlay(under as JsonObject, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
