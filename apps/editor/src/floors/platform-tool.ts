import {
  cellNoise,
  useTile,
  type SceneTransaction,
  type Tile,
  type TileLayer,
} from '@isorama/scene';
import { FLOORS } from '@isorama/sim-core/level';
import { hasTile, topCellAt } from '../geometry/floor-surfaces';
import { rectAround, type Cell, type CellRect } from '../geometry/lattice';
import { kindOfTile } from '../geometry/nav-cells';
import { minus, plus } from '../geometry/plane';
import { rectCells, squared } from '../geometry/shapes';
import type { PlacedTile } from '../geometry/stamp';
import { artLayerOn, isSorted, nameOfTile, tileLayersOn, tilesNamed } from '../nodes/floor-art';
import { addFloor, offsetFor } from '../nodes/floor-edits';
import { lockedText } from '../nodes/layers';
import { readyInk, SAME_RISE } from '../tiles/likely-layer';
import { Surface } from '../tiles/surface';
import { areaMark, COLORS } from '../toolbox/marks';
import type { Pointer, Preview, Tool } from '../toolbox/tool';
import type { Toolbox } from '../toolbox/toolbox';
import { paintOf } from '../tools/painting/inking';
import { sizeText, tooLarge } from '../tools/painting/picker';

const SIDE = 'platform side';
/** With no picture for its sides, the ground under a platform is darkened. */
const SHADE = '#59606e';

/** The floor that a platform stands on: the current one, or through a gap in that, the one seen. */
function baseAt({ tab }: Toolbox, { at }: Pointer): number {
  const seen = topCellAt(tab, at, (floor) => floor <= tab.floor && tab.showsFloor(floor));
  return seen ? (seen.floor ?? 0) : tab.floor;
}

const floorOver = ({ stack }: Toolbox, base: number) => stack.beside(base, 1)?.number ?? base + 1;

const surfaceOn = ({ scene, stack }: Toolbox, floor: number) =>
  new Surface(scene, undefined, undefined, stack.offsetOf(floor));

/** The current tile if it stands tall, as a block does, with its height in cells' heights. */
function blockInHand({ settings: { ink }, scene, view }: Toolbox) {
  const gid = ink?.kind === 'stamp' ? ink.stamp.tiles[0].gid : undefined;
  const tile = gid === undefined ? undefined : scene.tile(gid);
  if (gid === undefined || !tile) return undefined;
  const rise = view?.riseOf(gid) ?? 0;
  if (rise <= SAME_RISE) return undefined;
  // The starter art's sides stop short of their floor, by the thickness of its top.
  return { tile, rise: nameOfTile(tile) === SIDE ? undefined : rise };
}

const fullestFirst = (layers: readonly TileLayer[]) =>
  layers.filter((layer) => !isSorted(layer)).sort((a, b) => b.cells.count - a.cells.count);

/** The ground's own tiles. Over one that blocks, such as water, comes the first that does not. */
function groundUnder({ scene }: Toolbox, floor: number, cells: readonly Cell[]): PlacedTile[] {
  const layers = fullestFirst(tileLayersOn(scene, floor));
  const gids = cells.map(({ x, y }) => layers.map((one) => one.cells.get(x, y)).find(Boolean));
  const walkable = (gid = 0) => (scene.tile(gid)?.properties.value('nav') ? 0 : gid);
  const spare = gids.find(walkable);
  return cells.flatMap((cell, index) => {
    const gid = walkable(gids[index]) || spare;
    return gid ? { ...cell, gid } : [];
  });
}

/** The current tiles or terrain if they lie flat. */
function inkOver(box: Toolbox, floor: number, rect: CellRect, cells: readonly Cell[]) {
  const paint = blockInHand(box) ? undefined : paintOf(box, undefined, surfaceOn(box, floor));
  const wanted = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const tiles = paint?.over(cells, rect).filter(({ x, y, gid }) => gid && wanted.has(`${x} ${y}`));
  return tiles?.length ? tiles : undefined;
}

function scattered(tx: SceneTransaction, tiles: readonly Tile[], cells: readonly Cell[]) {
  const gids = tiles.map((tile) => useTile(tx, tile));
  return cells.map(({ x, y }) => ({
    x,
    y,
    gid: gids[Math.floor(cellNoise(1, x, y) * gids.length)],
  }));
}

function raise(box: Toolbox, base: number, rect: CellRect, isBridge: boolean): void {
  const { scene, tab, editor } = box;
  const floor = floorOver(box, base);
  const locked = [base, floor]
    .flatMap((one) => scene.floors.get(one)?.groups[0] ?? [])
    .find((group) => scene.layerState(group).locked);
  if (locked) return editor.output.warn(lockedText(locked));
  const cells = rectCells(rect).filter(
    (cell) => isBridge || hasTile(tab, { ...cell, floor: base }),
  );
  const inked = inkOver(box, base, rect, cells);
  const deck =
    isBridge && !inked ? tilesNamed(box, `deck ${rect.width > rect.height ? 'x' : 'y'}`) : [];
  const own = inked ?? groundUnder(box, base, cells);
  if (own.length + deck.length === 0)
    return editor.output.warn(`Floor ${base} has no ground there to raise. Paint some first.`);
  const block = blockInHand(box);
  const sides = block ? [block.tile] : tilesNamed(box, SIDE);

  box.edit(isBridge ? 'Raise bridge' : 'Raise platform', (tx) => {
    const lay = (layerId: number, tiles: readonly PlacedTile[]) => {
      for (const { x, y, gid } of tiles) tx.setCell(layerId, x, y, gid);
    };
    if (!scene.floors.get(floor)?.groups.length) addFloor(tx, floor, block?.rise);
    const top = fullestFirst(tileLayersOn(scene, floor)).at(0)?.id;
    lay(
      top ?? artLayerOn(tx, floor, { name: 'Ground' }, []),
      deck.length > 0 ? scattered(tx, deck, cells) : own,
    );
    if (isBridge) return;
    if (sides.length > 0)
      lay(
        artLayerOn(tx, base, { name: 'Platform sides' }, ['ySort', 'solid']),
        scattered(tx, sides, cells),
      );
    else lay(artLayerOn(tx, base, { name: 'Platform base', tintColor: SHADE }, ['solid']), own);
  });
  if (!tab.showsFloor(floor)) tab.setFloor(floor, 'cut');
  const under = { ...own[0], floor: base };
  if (!isBridge && kindOfTile(scene, under) === 'open')
    editor.output.warn(
      'A rule keeps the ground under this platform open. Inspect Walls tells which.',
    );
}

/** Its foot and its top, joined by solid or dashed edges. */
function previewOf(box: Toolbox, base: number, rect: CellRect, isBridge?: boolean): Preview {
  const floor = floorOver(box, base);
  const foot = surfaceOn(box, base).borderOf(rect);
  const rise = minus(offsetFor(box.scene, floor, blockInHand(box)?.rise), box.stack.offsetOf(base));
  const top = foot.map((corner) => plus(corner, rise));
  const edges = foot.map((corner, index) => [corner, top[index]]);
  return {
    cursor: 'crosshair',
    marks: [
      areaMark(foot, COLORS.tool, isBridge ? 0 : 0.14),
      { kind: 'lines', paths: edges, color: COLORS.tool, dashed: isBridge, widthPx: 1 },
      areaMark(top, COLORS.tool, 0.3),
    ],
  };
}

export const platformTool: Tool = {
  hint: (box) =>
    'Drag to raise a platform · Alt: a bridge, open beneath · ' +
    (blockInHand(box)
      ? 'The current tile is its sides'
      : 'A flat tile from Tiles is its top, and a block its sides'),
  hover(box, pointer) {
    if (!readyInk(box)) return { cursor: 'progress' };
    const base = baseAt(box, pointer);
    const rect = surfaceOn(box, base).rectBetween(pointer.at, pointer.at);
    return rect.width * rect.height > 0 ? previewOf(box, base, rect, pointer.alt) : {};
  },
  press(box, pressed) {
    if (!readyInk(box)) return undefined;
    const base = baseAt(box, pressed);
    if (base === FLOORS.most) return void box.editor.output.warn('No floor can be higher.');
    const surface = surfaceOn(box, base);
    const first = surface.cellAt(pressed.at);
    const rectTo = ({ at, shift }: Pointer) => {
      const last = surface.cellAt(at);
      return surface.clip(rectAround([first, shift ? squared(first, last) : last]));
    };
    return {
      move(pointer) {
        const rect = rectTo(pointer);
        const status = `${sizeText(rect)} ${pointer.alt ? 'bridge' : 'platform'}`;
        return { ...previewOf(box, base, rect, pointer.alt), status };
      },
      release(pointer) {
        const rect = rectTo(pointer);
        if (rect.width * rect.height > 0 && !tooLarge(box, rect))
          raise(box, base, rect, !!pointer.alt);
      },
    };
  },
};
