import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

/** Tiled measures an isometric object's place in the height of a tile. */
const TILE_PX = 64;
/** Soldiers along a tile's edge, as they stand at the start. */
const RANKS_PER_TILE = 2;

/**
 * Writes a scene into a copy of the examples, in which two commanders' armies face each other on a
 * lawn. Gives its path in the project.
 */
export function writeBattle(project: string, side: number, units: number): string {
  const skirmish = JSON.parse(readFileSync(join(project, 'scenes/skirmish.tmj'), 'utf8'));
  const files = Math.ceil(Math.sqrt(units / 2));
  const nodes = [0, 1].flatMap((team) => {
    const node = (type: string, depth: number, across: number, more = {}) => ({
      type,
      point: true,
      x: (side / 2 + (team ? depth : -depth)) * TILE_PX,
      y: (side / 2 + across) * TILE_PX,
      properties: Object.entries({ team, ...more }).map(([name, value]) => ({
        name,
        value,
        type: typeof value === 'number' ? 'int' : 'string',
      })),
    });
    const rear = 12 + files / RANKS_PER_TILE;
    const soldiers = Array.from({ length: units / 2 }, (_, index) => {
      const [rank, file] = [Math.floor(index / files), (index % files) - files / 2];
      return node('Unit', 10 + rank / RANKS_PER_TILE, file / RANKS_PER_TILE, { role: 'soldier' });
    });
    const barracks = node('Building', rear, 0, { kind: 'barracks' });
    return [node('Commander', rear, 2), barracks, ...soldiers];
  });

  const size = { width: side, height: side };
  const data = deflateSync(new Uint32Array(side * side).fill(1)).toString('base64');
  const objects = nodes.map((node, index) => ({ id: index + 1, ...node }));
  const layers = [
    { id: 1, type: 'tilelayer', ...size, encoding: 'base64', compression: 'zlib', data },
    { id: 2, type: 'objectgroup', objects },
  ];
  const path = `scenes/battle-${side}-${units}.tmj`;
  const map = { ...skirmish, ...size, layers, nextobjectid: objects.length + 1 };
  writeFileSync(join(project, path), JSON.stringify(map));
  return path;
}
