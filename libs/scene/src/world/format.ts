import { normalize } from 'pathe';
import type { Kind } from '../format/kinds';
import { list, number, path, record, text, type Raw } from '../format/records/codec';
import { properties } from '../format/records/properties';
import type { Rect } from '../model/plane';
import type { Extensible, HasProperties } from '../model/types';

/** One entry of a world's `maps`. Its size is 0 where the file does not state it. */
export interface SystemData extends Rect, Extensible {
  readonly fileName: string;
  /** Without one, it goes by its file's name. */
  readonly name?: string;
  /** Its place in the file as it was read, by which a save finds its text. */
  readonly origin?: number;
}

/** Places each file beside the world whose name matches, by the two numbers that it captures. */
export interface WorldPattern {
  readonly regexp: string;
  readonly multiplierX: number;
  readonly multiplierY: number;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly mapWidth?: number;
  readonly mapHeight?: number;
}

export interface WorldData extends HasProperties {
  readonly systems: readonly SystemData[];
  readonly patterns: readonly WorldPattern[];
}

export const createWorldData = (): WorldData => ({ systems: [], patterns: [], properties: [] });

export const isWorldPath = (path: string) => /\.world$/i.test(path);

const pixels = number({ fallback: 0, always: 'both' });

const entry = record<SystemData>('map', {
  fileName: path({ name: 'fileName', required: true }),
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
});

const pattern = record<WorldPattern>('pattern', {
  regexp: text({ required: true }),
  multiplierX: number({ name: 'multiplierX', fallback: 1 }),
  multiplierY: number({ name: 'multiplierY', fallback: 1 }),
  offsetX: number({ name: 'offsetX', fallback: 0 }),
  offsetY: number({ name: 'offsetY', fallback: 0 }),
  mapWidth: number({ name: 'mapWidth' }),
  mapHeight: number({ name: 'mapHeight' }),
});

// Tiled drops what it does not know from an entry, and keeps a world's custom properties. So the
// names are in those: one property for each scene, with a line for each system that shows it.
const NAMES = 'names of ';
const namesKey = (fileName: string) => NAMES + normalize(fileName);

function withNames({ systems, properties }: WorldData): SystemData[] {
  const lines = new Map(
    properties.map(({ name, value }) => [name, `${value}`.split(/\r?\n/).values()]),
  );
  return systems.map((system, origin) => {
    const name = lines.get(namesKey(system.fileName))?.next().value?.trim();
    return { ...system, origin, ...(name && { name }) };
  });
}

function writeNames({ systems }: WorldData, raw: Raw): void {
  const lines = new Map<string, string>();
  (raw.maps as Raw[] | undefined)?.forEach(({ fileName }, index) => {
    const key = namesKey(`${fileName}`);
    lines.set(key, `${lines.get(key) ?? ''}${systems[index].name ?? ''}\n`);
  });
  const all = new Map(((raw.properties ?? []) as Raw[]).map((one) => [`${one.name}`, one]));
  for (const name of new Set([...all.keys(), ...lines.keys()])) {
    const value = lines.get(name)?.trimEnd();
    if (value) all.set(name, { ...all.get(name), name, type: 'string', value });
    else if (name.startsWith(NAMES)) all.delete(name);
  }
  raw.properties = all.size > 0 ? [...all.values()] : undefined;
}

export const WORLD: Kind<WorldData> = {
  name: 'world',
  ...record<WorldData>(
    '',
    { systems: list(entry, { name: 'maps' }), patterns: list(pattern), properties },
    {
      handles: ['type'],
      read: (world) => ({ systems: withNames(world) }),
      write(world, raw) {
        raw.type = 'world';
        // Other readers expect one of the two lists.
        if (world.patterns.length === 0) raw.maps ??= [];
        writeNames(world, raw);
        // The merge pairs records by `id`. One that is not enumerable is never written.
        (raw.maps as Raw[] | undefined)?.forEach((map, index) => {
          if (!('id' in map))
            Object.defineProperty(map, 'id', { value: world.systems[index].origin });
        });
      },
    },
  ),
};
