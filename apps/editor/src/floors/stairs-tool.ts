import {
  addObject,
  allObjects,
  draftObject,
  setReference,
  useTile,
  type Tile,
} from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { labelOf } from '@isorama/ui/labels';
import { hasTile, topCellAt } from '../geometry/floor-surfaces';
import { kindOfTile } from '../geometry/nav-cells';
import { distance, plus, times } from '../geometry/plane';
import { freeName } from '../model/names';
import { wayOf } from '../nodes/flights';
import { artLayerOn, isSorted, tileLayersOn, tilesNamed } from '../nodes/floor-art';
import { objectLayerOn } from '../nodes/floor-edits';
import { arrowMarks } from '../toolbox/arrow-marks';
import { areaMark, COLORS } from '../toolbox/marks';
import type { StairsKind } from '../toolbox/settings';
import type { Pointer, Preview, Tool } from '../toolbox/tool';
import type { Toolbox } from '../toolbox/toolbox';
import { dragTest } from '../tools/objects/move';
import { snaps } from '../tools/objects/snapping';

/** Cells, lower and upper, and the tiles to lay on the lower one's floor. */
interface Flight {
  foot: TilePoint;
  top: TilePoint;
  art: readonly { cell: TilePoint; tile: Tile }[];
}

const kindOf = ({ settings }: Toolbox): StairsKind => settings.stairs ?? 'stairs';
const floorOf = ({ floor = 0 }: TilePoint) => floor;

/** From the bottom up: `stairs +x 1`, `stairs +x 2` and so on, or one `ladder +x`. */
function partsOf(box: Toolbox, way: string): Tile[] {
  const name = `${kindOf(box)} ${way}`;
  if (kindOf(box) === 'ladder') return tilesNamed(box, name).slice(0, 1);
  const parts: Tile[] = [];
  for (let next; (next = tilesNamed(box, `${name} ${parts.length + 1}`).at(0));) parts.push(next);
  return parts;
}

/** A straight flight near these ends that the art can picture, if there is room for one. */
function pictured(box: Toolbox, { foot: asked, top: aimed }: Flight): Flight | undefined {
  const { tab, scene, stack } = box;
  const { step, name } = wayOf(asked, aimed);
  const parts = partsOf(box, name);
  const isOneStorey = stack.beside(floorOf(asked), 1)?.number === floorOf(aimed);
  if (parts.length === 0 || !isOneStorey || !scene.grid.linear) return undefined;
  const back = (from: TilePoint, count: number, { floor }: TilePoint = from) => ({
    ...plus(from, times(step, -count)),
    floor,
  });
  // It starts from the upper floor's edge, if that comes before the foot.
  const run = Math.abs(step.x ? aimed.x - asked.x : aimed.y - asked.y);
  let inland = 0;
  while (inland < run && hasTile(tab, back(aimed, inland + 1))) inland++;
  const top = back(aimed, inland < run ? inland : 0);
  // A ladder stands in its foot's cell, and other flights between their ends.
  const length = kindOf(box) === 'ladder' ? 1 : parts.length + 1;
  const foot = back(top, length, asked);
  const art = parts.map((tile, part) => ({ tile, cell: back(top, parts.length - part, asked) }));
  const isFree = (cell: TilePoint) =>
    kindOfTile(scene, cell) === 'open' &&
    kindOfTile(scene, { ...cell, floor: top.floor }) !== 'solid';
  const fits = kindOfTile(scene, foot) === 'open' && art.every(({ cell }) => isFree(cell));
  return fits && distance(foot, asked) <= length + 1 ? { foot, top, art } : undefined;
}

/** Snapping moves the ends to where the art fits. Without it, there is art only if they are there. */
function flightBetween(box: Toolbox, ends: [TilePoint, TilePoint], pointer: Pointer): Flight {
  const [foot, top] = ends.toSorted((a, b) => floorOf(a) - floorOf(b));
  const plain = { foot, top, art: [] };
  const fitted = pictured(box, plain);
  const isExact = fitted && distance(fitted.foot, foot) + distance(fitted.top, top) === 0;
  return fitted && (isExact || snaps(box, pointer)) ? fitted : plain;
}

function place(box: Toolbox, { foot, top, art }: Flight, first: TilePoint): void {
  const { scene } = box;
  const kind = kindOf(box);
  const ids = box.edit(`Add ${kind}`, (tx) => {
    const add = (cell: TilePoint, title: string, properties = {}) => {
      const name = freeName(`${labelOf(kind)} ${title}`, allObjects(scene.map));
      const at = plus(cell, { x: 0.5, y: 0.5 });
      const draft = draftObject(scene, { class: 'Stairs', name, at, properties });
      return addObject(tx, objectLayerOn(tx, floorOf(cell)), draft);
    };
    const ends = [add(foot, 'foot', kind === 'stairs' ? {} : { kind }), add(top, 'top')];
    setReference(tx, `${ends[0]}`, 'to', `${ends[1]}`);
    for (const { cell, tile } of art) {
      const layerId = artLayerOn(tx, floorOf(foot), { name: 'Flights' }, ['ySort']);
      tx.setCell(layerId, cell.x, cell.y, useTile(tx, tile));
      // Indoors, it needs a well in the floor above.
      for (const above of tileLayersOn(scene, floorOf(top)))
        if (!isSorted(above)) tx.setCell(above.id, cell.x, cell.y, 0);
    }
    return ends;
  });
  box.tab.select({ objects: [ids[floorOf(first) === floorOf(foot) ? 0 : 1]] });
  const { name } = wayOf(foot, top);
  if (partsOf(box, name).length === 0)
    box.editor.output.notice(
      `It has no picture, since no tile that fits this map is named "${kind} ${name}${kind === 'ladder' ? '' : ' 1'}".`,
    );
}

function previewOf(box: Toolbox, { foot, top, art }: Flight): Preview {
  const { stack, scene } = box;
  const shut = [foot, top].find((end) => kindOfTile(scene, end) !== 'open');
  const color = shut ? COLORS.refused : COLORS.good;
  const label = shut
    ? `Its ${shut === foot ? 'foot' : 'top'} is not open`
    : `Floor ${floorOf(foot)} to ${floorOf(top)}`;
  const [from, to] = [foot, top].map((end) => stack.middleOf(end));
  return {
    status: label,
    marks: [
      ...art.map(({ cell }) => areaMark(stack.outlineOf(cell), COLORS.tool)),
      ...[foot, top].map((end) => areaMark(stack.outlineOf(end), color, 0.3)),
      ...arrowMarks({ from, to, color, label, widthPx: 2 }, box.reach(1)),
    ],
  };
}

export const stairsTool: Tool = {
  crossesFloors: true,
  hint: (box) =>
    box.stack.isFlat
      ? 'This scene has one floor. Raise a platform, or add a floor, first.'
      : `${labelOf(kindOf(box))}: drag from a cell of one floor to a cell of another · Ctrl: invert snapping`,
  hover(box, { at }) {
    const cell = box.stack.isFlat ? undefined : topCellAt(box.tab, at);
    if (!cell) return { cursor: 'not-allowed' };
    return { cursor: 'crosshair', marks: [areaMark(box.stack.outlineOf(cell), COLORS.tool)] };
  },
  press(box, pressed) {
    const { tab, stack, editor } = box;
    if (stack.isFlat) return void editor.output.warn(stairsTool.hint(box));
    const first = topCellAt(tab, pressed.at);
    if (!first) return undefined;
    const isDrag = dragTest(box, pressed);
    const above = stack.beside(floorOf(first), 1)?.number;
    /** The floor above is shown for as long as the drag lasts. */
    const peek = () => (above === undefined || tab.showsFloor(above) ? undefined : above);
    const flightTo = (pointer: Pointer) => {
      const counts = (floor: number) =>
        floor !== floorOf(first) && (floor === peek() || tab.showsFloor(floor));
      const last = isDrag(pointer) ? topCellAt(tab, pointer.at, counts) : undefined;
      return last && flightBetween(box, [first, last], pointer);
    };
    return {
      move(pointer) {
        const flight = flightTo(pointer);
        const path = [stack.middleOf(first), pointer.at];
        const loose: Preview = {
          marks: [
            areaMark(stack.outlineOf(first), COLORS.tool, 0.3),
            { kind: 'lines', paths: [path], color: COLORS.tool, dashed: true },
          ],
        };
        return { ...(flight ? previewOf(box, flight) : loose), floor: peek(), cursor: 'crosshair' };
      },
      release(pointer) {
        const flight = flightTo(pointer);
        if (flight) place(box, flight, first);
        else editor.output.notice('Drag to a cell of another floor, and let go there.');
      },
    };
  },
};
