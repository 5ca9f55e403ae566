import { checkScene, compileGrid } from '../index';
import { KIT, layer, open, picture, tmx, USE_KIT, type Files } from '../scene.testkit';

export const FLOOR = layer('Floor', ['1111']);
export const ground = (width: number, height: number) =>
  layer('Ground', Array(height).fill('1'.repeat(width)));

/** A tileset whose first gid is 6, with what is inside each of its first tiles. */
export function tiles(inside: string[], attributes = 'tilewidth="64" tileheight="64"', more = '') {
  const records = inside.map((one, id) =>
    one.startsWith('<') ? `<tile id="${id}">${one}</tile>` : `<tile id="${id}" type="${one}"/>`,
  );
  return `<tileset firstgid="6" name="own" ${attributes}>${more}<image source="art/kit.png"/>${records.join('')}</tileset>`;
}

export const shapes = (...objects: string[]) => `<objectgroup>${objects.join('')}</objectgroup>`;
export const named = (name: string, objects: string[], attributes = '') =>
  `<objectgroup name="${name}" ${attributes}>${objects.join('')}</objectgroup>`;
/** A rectangle, in the tiles of an isometric map. */
export const box = (x: number, y: number, width: number, height: number, more = '', inner = '') =>
  `<object x="${x * 32}" y="${y * 32}" width="${width * 32}" height="${height * 32}" ${more}>${inner}</object>`;
export const line = (...points: number[][]) =>
  `<object x="0" y="0"><polyline points="${points.map(([x, y]) => `${x * 32},${y * 32}`).join(' ')}"/></object>`;

export const rules = (...nav: object[]) => ({ 'isorama.json': JSON.stringify({ format: 1, nav }) });

export const sceneOf = (body: string, attributes = {}, files: Files = {}) =>
  open({ 'a.tmx': tmx(USE_KIT + body, { height: 1, ...attributes }), ...KIT, ...files });
export const navOf = async (...given: Parameters<typeof sceneOf>) =>
  picture(compileGrid(await sceneOf(...given)));
export const problemsOf = async (...given: Parameters<typeof sceneOf>) =>
  (await checkScene(await sceneOf(...given))).map(({ code, message }) => `${code}: ${message}`);
