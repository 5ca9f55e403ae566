import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';

/** Writes a scene of plain grass into a copy of the examples, with the arena's tilesets. */
export function writeLawn(project: string, side: number, objectCount = 0): string {
  const arena = JSON.parse(readFileSync(join(project, 'scenes/arena.tmj'), 'utf8'));
  const furniture = arena.tilesets.find(({ source }: { source: string }) =>
    /furniture/.test(source),
  );
  const size = { width: side, height: side };
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const data = deflateSync(new Uint32Array(side * side).fill(1)).toString('base64');

  // Chairs, units, labels and zones by turns, one on each cell.
  const kinds = [
    { gid: furniture.firstgid, width: 128, height: 120 },
    { type: 'Unit', point: true },
    { type: 'Label', point: true },
    { type: 'Zone', width: 32, height: 32 },
  ];
  const objects = Array.from({ length: objectCount }, (_, index) => {
    const kind = kinds[index % kinds.length];
    const within = 'gid' in kind ? 1 : 'point' in kind ? 0.5 : 0.25;
    const [x, y] = [index % side, Math.floor(index / side)].map((cell) => (cell + within) * 64);
    return { id: index + 1, name: `Thing ${index + 1}`, x, y, rotation: 0, visible: true, ...kind };
  });

  const layers = [
    {
      ...layer,
      ...size,
      id: 1,
      name: 'Ground',
      type: 'tilelayer',
      encoding: 'base64',
      compression: 'zlib',
      data,
    },
    { ...layer, id: 2, name: 'Objects', type: 'objectgroup', draworder: 'topdown', objects },
  ];
  const path = join(project, `scenes/lawn-${side}-${objectCount}.tmj`);
  writeFileSync(
    path,
    JSON.stringify({ ...arena, ...size, layers, properties: [], nextobjectid: objectCount + 1 }),
  );
  return path;
}

/** Writes automapping rules for the lawns. Each looks at 3×3 cells of Ground, and puts a tile on Trim. */
export function writeRules(project: string, count: number): void {
  const arena = JSON.parse(readFileSync(join(project, 'scenes/arena.tmj'), 'utf8'));
  const size = { width: 4 * count, height: 3 };
  const layer = (id: number, name: string, gidAt: (rule: number, place: number) => number) => {
    const data = Array.from({ length: size.width * size.height }, (_, cell) => {
      const [x, y] = [cell % size.width, Math.floor(cell / size.width)];
      return x % 4 === 3 ? 0 : gidAt(x >> 2, 3 * y + (x % 4));
    });
    return { id, name, type: 'tilelayer', ...size, data };
  };
  // Grass, with the tile that the benchmark paints in the middle, and wherever the rule's number has a bit.
  const isPainted = (rule: number, place: number) => place === 4 || (rule >> (place % 7)) & 1;
  const layers = [
    layer(1, 'input_Ground', (rule, place) => (isPainted(rule, place) ? 13 : 1)),
    layer(2, 'output_Trim', (rule, place) => (place === 4 ? 2 + (rule % 8) : 0)),
  ];
  writeFileSync(
    join(project, 'scenes/trim.tmj'),
    JSON.stringify({ ...arena, ...size, layers, properties: [] }),
  );
  writeFileSync(join(project, 'scenes/rules.txt'), 'trim.tmj\n');
}
