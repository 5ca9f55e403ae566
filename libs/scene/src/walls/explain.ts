import { CELL_KINDS, type CellKind } from '@isorama/sim-core/level';
import { floorOfLayer } from '../floors/placed-floors';
import type { TilePoint } from '../geometry/grid';
import { forEachCoveredCell } from '../geometry/objects';
import { placementsOf } from '../instances/placements';
import { allLayers } from '../model/tree';
import type { NavRule } from '../settings/project-file';
import type { Cause } from './draft-grid';
import { describeThing, isPutAway, type Thing } from './thing';
import { wallsOn, type Walls } from './walls';

export interface CellStory {
  readonly nav: CellKind;
  /** A sentence that says which tile, shape or rule made it so. */
  readonly reason: string;
  readonly cause?: Cause;
}

export const describeCause = ({ thing, ruling }: Cause) =>
  `${describeThing(thing)} ${ruling.reason}.`;

/** What a tile's cell is on the tile's `floor`, and why. `walls` must have been found with `explains`. */
export function explainTile(walls: Walls, tile: TilePoint): CellStory {
  const { scene } = walls;
  const own = wallsOn(walls, tile.floor);
  if (!own) return { nav: 'gap', reason: `The map has no floor ${tile.floor}.` };
  const { grid, empty } = own;
  const cell = scene.ground.cellOfTile(tile);
  const [column, row] = [cell.x - grid.x, cell.y - grid.y];
  const inGrid = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
  const outside = own.floor === 0 ? 'solid' : 'gap';
  const nav = inGrid ? CELL_KINDS[grid.cells[row * grid.width + column]] : outside;
  if (nav === 'gap') return { nav, reason: `Floor ${own.floor} has no tile to stand on there.` };
  const cause = own.causeAt(cell);
  const isOverHole = nav === 'solid' && cause?.ruling.verdict === 'slow';
  if (cause && !isOverHole) return { nav, reason: describeCause(cause), cause };
  const { width, height, infinite } = scene.map;
  const onMap = infinite || (tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height);
  if (nav === 'solid' && !(inGrid && onMap)) return { nav, reason: 'It is off the map.' };
  if (nav !== 'open' || thingsAt(walls, tile).every(({ thing }) => thing.object))
    return { nav, reason: `It has no floor tile, and ${empty.reason}.` };
  return { nav, reason: 'Nothing blocks it.' };
}

/** The objects and tiles that lie on a tile's cell, on its `floor`, top first. */
export function thingsAt({ scene, judged }: Walls, tile: TilePoint): Cause[] {
  const cell = scene.ground.cellOfTile(tile);
  const { floor = 0 } = tile;
  const tiles = placementsOf(scene).flatMap((placement) =>
    allLayers(placement.scene.map).flatMap((layer) => {
      const { offset, visible } = placement;
      const gid =
        visible &&
        floorOfLayer(placement, layer) === floor &&
        layer.type === 'tilelayer' &&
        layer.cells.get(tile.x - offset.x, tile.y - offset.y);
      return (
        (gid && judged.find(({ thing }) => thing.layers[0] === layer && thing.gid === gid)) || []
      );
    }),
  );
  const objects = judged.filter(({ thing: { object }, placement: { offset }, floor: its }) => {
    const here = { x: cell.x - offset.x, y: cell.y - offset.y, width: 1, height: 1 };
    let covers = false;
    if (object && its === floor) forEachCoveredCell(object, here, () => (covers = true));
    return covers;
  });
  return [...tiles, ...objects].reverse();
}

/** The ways in which a rule could take in all that is like a thing, the likeliest first. */
export function likenessesOf(thing: Thing): Omit<NavRule, 'is'>[] {
  const { className, object, source, layers, properties, hidden } = thing;
  const plain = properties.all().filter(({ type }) => /^(bool|string|int)$/.test(type));
  const likenesses: Omit<NavRule, 'is'>[] = [
    ...(className ? [{ class: className }] : []),
    ...(source ? [{ tileset: source.tileset.data.name, tile: source.id }] : []),
    ...(object?.name ? [{ name: object.name }] : []),
    { layer: layers[0].name },
    ...plain.map(({ name, value }) => ({
      property: name.trim(),
      value: value as NavRule['value'],
    })),
    ...(source ? [{ tileset: source.tileset.data.name }] : []),
  ];
  // A rule passes over what is hidden, unless it names the layer or says so.
  const reach = (one: (typeof likenesses)[number]) =>
    !hidden ? one : isPutAway(thing) ? { ...one, hidden } : { ...one, layer: layers[0].name };
  return likenesses.filter((one) => !Object.values(one).includes('')).map(reach);
}
