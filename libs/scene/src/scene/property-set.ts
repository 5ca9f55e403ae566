import type { HasProperties, Json, Property } from '../model/types';
import { resolvePath } from '../project/paths';

export interface SourcedProperty extends Property {
  /** The file that it is written in, which any path in it is relative to. */
  readonly file: string;
  readonly origin: 'class' | 'tile' | 'template' | 'own' | 'instance';
}

/** Properties with inheritance applied. Names ignore letter case, and spaces around them. */
export class PropertySet {
  static readonly EMPTY = new PropertySet(new Map());

  private constructor(
    private readonly byName: ReadonlyMap<string, SourcedProperty>,
    /** Those that one beside them hides, as `speed` does `Speed`. Tiled tells the two apart. */
    readonly shadowed: readonly SourcedProperty[] = [],
  ) {}

  get(name: string): SourcedProperty | undefined {
    return this.byName.size === 0 ? undefined : this.byName.get(name.trim().toLowerCase());
  }

  value(name: string): Json | undefined {
    return this.get(name)?.value;
  }

  /** The project path that a property names. */
  path(name: string): string | undefined {
    const found = this.get(name);
    return found?.value ? resolvePath(found.file, `${found.value}`) : undefined;
  }

  all(): SourcedProperty[] {
    return [...this.byName.values()];
  }

  /** These properties, under those of `overrides`. */
  under(overrides: readonly SourcedProperty[]): PropertySet {
    if (overrides.length === 0) return this;
    const byName = new Map(this.byName);
    const shadowed = [...this.shadowed];
    for (const property of overrides) {
      const key = property.name.trim().toLowerCase();
      const old = byName.get(key);
      if (old?.origin === property.origin && old.name !== property.name) shadowed.push(old);
      byName.set(key, property);
    }
    return new PropertySet(byName, shadowed);
  }
}

export function sourced(
  { properties }: HasProperties,
  file: string,
  origin: SourcedProperty['origin'],
): SourcedProperty[] {
  return properties.map((property) => ({ file, origin, ...property }));
}

export const unsourced = ({ file, origin, ...property }: SourcedProperty): Property => property;

/** The properties of a map, a layer or a tileset that is written in `file`, without its class's. */
export function propertiesOf(record: HasProperties, file = ''): PropertySet {
  return PropertySet.EMPTY.under(sourced(record, file, 'own'));
}
