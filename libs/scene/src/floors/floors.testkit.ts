import { KIT, layer, open, properties, tmx, USE_KIT } from '../scene.testkit';

/** A floor's group, 48 pixels above the one below. */
export const storey = (floor: number, body: string, attributes = '') =>
  `<group name="Storey ${floor}" offsety="${-48 * floor}" ${attributes}>${properties({ floor })}${body}</group>`;

export const ground = (...rows: string[]) => layer('Ground', rows);

/** A map of 6×3 with the kit's tiles: 1 is floor, 2 a wall and 3 mud. */
export const mapOf = (...layers: string[]) =>
  tmx(USE_KIT + layers.join('\n').replaceAll('"to" type="int"', '"to" type="object"'), {
    width: 6,
  });

export const YARD = ground('111111', '111111', '111111');

export const sceneOf = (layers: string[], files: Record<string, string> = {}) =>
  open({ 'map.tmx': mapOf(...layers), ...files, ...KIT });
