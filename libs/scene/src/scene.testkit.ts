import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { allLayers, memoryFiles, Project, type FileSource, type Point, type Scene } from './index';

export const disk: FileSource = { read: (path) => readFile(path) };

export const png = (width: number, height: number) => PNG.sync.write(new PNG({ width, height }));

export type Files = Record<string, string | Uint8Array>;

/** Opens the first of `files`. */
export function open(files: Files): Promise<Scene> {
  return new Project(memoryFiles(files)).openScene(Object.keys(files)[0]);
}

export function properties(values: Record<string, string | number | boolean>): string {
  const lines = Object.entries(values).map(([name, value]) => {
    const number = Number.isInteger(value) ? 'int' : 'float';
    const text = /\.(tm[xj]|ts[xj]?)$/.test(`${value}`) ? 'file' : 'string';
    const type = typeof value === 'string' ? text : typeof value === 'number' ? number : 'bool';
    return `<property name="${name}" type="${type}" value="${`${value}`.replaceAll('"', '&quot;')}"/>`;
  });
  return `<properties>${lines.join('')}</properties>`;
}

/** An isometric map of 64×32 tiles, but for `attributes`. */
export function tmx(body: string, attributes: Record<string, string | number> = {}): string {
  const all = {
    orientation: 'isometric',
    width: 4,
    height: 3,
    tilewidth: 64,
    tileheight: 32,
    ...attributes,
  };
  const text = Object.entries(all).map(([name, value]) => `${name}="${value}"`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<map ${text.join(' ')}>\n ${body}\n</map>\n`;
}

/** A tile layer from rows of one-digit gids, where a dot is an empty cell. */
export function layer(name: string, rows: string[], attributes = '', inner = ''): string {
  const csv = rows.map((row) => [...row.replaceAll('.', '0')].join(',')).join(',\n');
  const size = `width="${rows[0].length}" height="${rows.length}"`;
  return `<layer name="${name}" ${size} ${attributes}>${inner}<data encoding="csv">\n${csv}\n</data></layer>`;
}

/** A point object of a class, at a tile position on a 64×32 isometric map. */
export function node(
  id: number,
  type: string,
  [x, y]: [number, number],
  values: Parameters<typeof properties>[0] = {},
): string {
  return `<object id="${id}" type="${type}" x="${x * 32}" y="${y * 32}">${properties(values)}<point/></object>`;
}

export const objects = (...items: string[]) =>
  `<objectgroup name="Objects">${items.join('\n')}</objectgroup>`;

/** Sixteen tiles of 64×64: 1 is floor, 2 a wall, 3 mud, 4 a door, and 5 to 8 a chair's angles. */
export const KIT = {
  'art/kit.tsx': `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="kit" tilewidth="64" tileheight="64" tilecount="16" columns="4">
 <image source="kit.png" width="256" height="256"/>
 <tile id="1">${properties({ nav: 'solid' })}</tile>
 <tile id="2">${properties({ nav: 'slow' })}</tile>
 <tile id="3">${properties({ nav: 'open' })}</tile>
 <tile id="4" type="Furniture">${properties({ tiles: '4,5,6,7' })}</tile>
</tileset>
`,
  'art/kit.png': png(256, 256),
};
export const USE_KIT = '<tileset firstgid="1" source="art/kit.tsx"/>';

/** A nav grid as rows of `.` for open, `~` for slow, `#` for solid and a space for a gap. */
export function picture({ cells, width }: { cells: Uint8Array; width: number }): string[] {
  const text = Array.from(cells, (cell) => '.~# '[cell]).join('');
  return text.match(new RegExp(`.{${width}}`, 'g')) ?? [];
}

/** All that a map holds, as plain data, less its versions and how its cells are stored. */
export function contentOf({ map }: Scene): unknown {
  const cellsOf = new Map<unknown, string[]>();
  for (const one of allLayers(map)) {
    if (one.type !== 'tilelayer') continue;
    const cells: string[] = [];
    one.cells.forEach((x, y, gid) => cells.push(`${x},${y}=${gid}`));
    cellsOf.set(one.cells, cells.sort());
  }
  const properties = map.properties.filter(({ name }) => name !== 'isorama');
  const extra = { ...map.extra, version: undefined, tiledversion: undefined };
  const unstamped = { ...map, properties, extra };
  const text = JSON.stringify(unstamped, function (key, value) {
    if (this.type === 'tilelayer') {
      const unused = map.infinite && (key === 'width' || key === 'height');
      if (key === 'fileChunks' || unused) return undefined;
      if (key === 'encoding' && value === 'xml') return 'csv';
    }
    return cellsOf.get(value)?.join(' ') ?? value;
  });
  return JSON.parse(text);
}

/** By the even-odd rule. */
export function contains(polygon: readonly Point[], { x, y }: Point): boolean {
  let inside = false;
  for (let i = 0, j = polygon.length - 1; i < polygon.length; j = i++) {
    const [a, b] = [polygon[i], polygon[j]];
    if (a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}
