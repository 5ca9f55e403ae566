import { flipObject, type Point } from '@isorama/scene';
import { editName, unlockedFigures } from '../geometry/figures';
import { latticeOf } from '../geometry/lattice';
import { minus, plus, times } from '../geometry/plane';
import { twistStamp, type Twist } from '../geometry/stamp';
import { visitOf } from '../model/visit';
import { centreCellOf } from '../nodes/edits';
import { nowPlacing } from '../toolbox/settings';
import type { Toolbox } from '../toolbox/toolbox';
import { twistArea } from './areas/carrying';
import { twistHeld } from './areas/stamp-tool';
import { hasObjects } from './clipboard';
import { moveFigures } from './objects/move';
import { Turning } from './objects/rotate';
import { snapStepsOf } from './objects/snapping';

// What the keys do depends on what is in hand: a stamp, a thing being placed, or the selection.

const SELECTING = new Set(['select', 'move', 'rotate', 'scale']);

export const isSelecting = ({ settings }: Toolbox) => SELECTING.has(settings.tool);

export function canTurn(box: Toolbox): boolean {
  if (box.selectsTiles) return box.settings.area !== undefined && !box.dragging;
  if (box.painting) return box.settings.held !== undefined || box.settings.ink?.kind === 'stamp';
  const placing = nowPlacing(box);
  if (placing) return placing.tile !== undefined || placing.class === 'Furniture';
  return hasObjects(box) && !box.dragging;
}

function twistTiles(box: Toolbox, twists: readonly Twist[]) {
  const { ink, held } = box.settings;
  const lattice = latticeOf(box.scene.map);
  if (box.selectsTiles) twistArea(box, twists);
  else if (held) twistHeld(box, twists);
  else if (ink?.kind === 'stamp') {
    const stamp = twists.reduce((one, twist) => twistStamp(one, twist, lattice), ink.stamp);
    box.set({ ink: { ...ink, stamp } });
  }
}

/** A quarter turn, clockwise for 1 and the other way for −1. */
export function turn(box: Toolbox, way: 1 | -1): void {
  const { scene } = box;
  const placing = nowPlacing(box);
  if (box.painting) {
    twistTiles(box, way === 1 ? ['turn'] : ['turn', 'turn', 'turn']);
  } else if (placing) {
    // Angles count anticlockwise, and the other way in a mirror.
    const step = !placing.flipX === !placing.flipY ? -way : way;
    box.set({ placing: { ...placing, angle: ((placing.angle ?? 0) + step) & 3 } });
  } else {
    const figures = unlockedFigures(scene, box.tab.selection.objects);
    if (figures.length === 0) return;
    const turning = new Turning(scene, figures, snapStepsOf(box));
    box.edit(editName('Rotate', figures), (tx) => turning.apply(tx, 90 * way));
  }
}

export function flip(box: Toolbox, axis: 'x' | 'y'): void {
  const { scene } = box;
  const placing = nowPlacing(box);
  if (box.painting) twistTiles(box, [axis]);
  else if (placing) {
    const name = axis === 'x' ? 'flipX' : 'flipY';
    box.set({ placing: { ...placing, [name]: !placing[name] } });
  } else {
    const figures = unlockedFigures(scene, box.tab.selection.objects);
    box.edit(editName('Flip', figures), (tx) => {
      for (const { object } of figures) flipObject(tx, object.id, axis);
    });
  }
}

/** Moves the selection by a snapping step along the grid, or else by a pixel on screen. */
function nudgeSelection(box: Toolbox, way: Point, count: number) {
  const { grid, map } = box.scene;
  const { snap, snapSteps } = box.preferences;
  const figures = unlockedFigures(box.scene, box.tab.selection.objects);
  const whole = figures.some(({ object }) => object.type === 'Instance');
  const tile = grid.linear
    ? minus(grid.tileToScreen(way), grid.tileToScreen({ x: 0, y: 0 }))
    : { x: way.x * map.tileWidth, y: way.y * map.tileHeight };
  const step = whole ? tile : snap ? times(tile, 1 / snapSteps) : way;
  // A run of presses is one undo step, until the selection changes.
  moveFigures(box, figures, times(step, count), box.tab.selection);
}

/** The arrow keys. Under a tool that clicks, they move the pointer from cell to cell. */
export function nudge(box: Toolbox, way: Point, count: number): void {
  if (isSelecting(box)) return nudgeSelection(box, way, count);
  const { stack, tab } = box;
  const cell = box.pointer
    ? plus(stack.cellAt(box.pointer.at, tab.floor), times(way, count))
    : centreCellOf(box.tab);
  const at = stack.middleOf({ ...cell, floor: tab.floor });
  box.view?.keepInSight(at);
  box.move({ at });
}

/** Enter finishes a polygon. Under other tools it is a click, or it ends a drag that Shift+Enter began. */
export function confirm(box: Toolbox): void {
  const { pointer, tool } = box;
  if (tool.confirm && box.settings.corners.length > 0) tool.confirm(box);
  else if (pointer && box.dragging) box.release(pointer);
  else if (pointer) box.click(pointer);
}

/** Escape backs out of one thing at a time. */
export function backOut(box: Toolbox): void {
  const { tool, corners, area, probe, dummy } = box.settings;
  if (box.dragging) box.cancel();
  else if (box.settings.offer) box.set({ offer: undefined });
  else if (visitOf(box.editor).getState().cells) visitOf(box.editor).setState({ cells: undefined });
  else if (corners.length > 0) box.set({ corners: [] });
  else if (tool === 'stamp') box.choose('area');
  else if (area) box.set({ area: undefined });
  else if (tool === 'probe' && probe) box.set({ probe: undefined });
  else if (tool === 'dummy' && dummy) box.set({ dummy: undefined });
  else if (tool !== 'select') box.choose('select');
  else if (probe || dummy) box.set({ probe: undefined, dummy: undefined });
  else box.tab.select({});
}
