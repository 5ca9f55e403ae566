import { InputError } from '@isorama/sim-core/error';
import type { Transaction } from '../document/transaction';
import type { FurnitureDefinition, TileChoice } from '../furniture/definition';
import { ANGLES, formatClips, formatPoints, formatTileIds } from '../furniture/notation';
import type { Json, PropertyType } from '../model/types';
import { sceneFurnitureProperties } from '../nodes/scene-properties';
import { relativePath } from '../project/paths';
import type { Tile, Tileset } from '../scene/tileset';
import { withValue } from './property-values';

type Choices = readonly (TileChoice | undefined)[];

/** Makes `tile` the home of a piece of furniture. `tx` edits `tile.tileset.document`. */
export function defineFurniture(
  tx: Transaction,
  tile: Tile,
  definition: FurnitureDefinition,
): void {
  const { tiles, pictures, footprint, pivot, nav, job } = definition;
  if (!(tilesetOf(tiles) ?? tile.tileset).is(tile.tileset)) {
    throw new InputError('The tiles that stand for a piece of furniture must share one tileset.');
  }
  let { properties } = tx.get(tile.ref);
  properties = properties.filter(({ name }) => !/^picture\d/i.test(name));
  const set = (name: string, value: Json | undefined, type?: PropertyType) => {
    properties = withValue(properties, name, value, type);
  };

  const usual = sceneFurnitureProperties.parse({});
  set('tiles', textOf(ANGLES.map((angle) => tiles[angle] ?? { tile, mirrored: false })));
  set('footprint', footprint && formatPoints(footprint));
  set('pivotX', pivot.x || undefined, 'float');
  set('pivotY', pivot.y || undefined, 'float');
  set('nav', nav === usual.nav ? undefined : nav);
  set('job', job === usual.job ? undefined : job);
  pictures.forEach(({ tiles: own, zBias, clips }, i) => {
    const name = `picture${i + 1}`;
    const tileset = tilesetOf(own) ?? tile.tileset;
    const foreign = !tileset.is(tile.tileset);
    set(name, !foreign && textOf(own) === textOf(tiles) ? '*' : textOf(own));
    if (foreign && tileset.ref.type !== 'root') set(`${name}.tileset`, tileset.data.name);
    else if (foreign) set(`${name}.tileset`, relativePath(tile.tileset.path, tileset.path), 'file');
    const uniform = zBias?.every((bias) => bias === zBias[0]);
    set(`${name}.zBias`, uniform ? zBias?.[0] : zBias?.join(','), 'float');
    if (clips.some((clip) => clip?.length)) set(`${name}.clip`, formatClips(clips));
  });
  tx.set(tile.ref, { class: 'Furniture', properties });
}

function textOf(choices: Choices): string {
  const ids = ANGLES.map((angle) => choices[angle]);
  return formatTileIds(ids.map((one) => one && { id: one.tile.id, mirrored: one.mirrored }));
}

function tilesetOf(choices: Choices): Tileset | undefined {
  const [first, ...others] = choices.flatMap((choice) => choice?.tile.tileset ?? []);
  if (others.every((other) => other.is(first))) return first;
  throw new InputError('The four angles of one picture layer must come from one tileset.');
}
