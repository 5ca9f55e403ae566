import {
  boundsOf,
  objectAnchor,
  objectRef,
  resolveFurniture,
  rotateFurniture,
  type Grid,
  type Scene,
  type ScreenPoint,
  type TilePoint,
  type Transaction,
} from '@isorama/scene';
import {
  editName,
  figureOf,
  originOf,
  stands,
  unlockedFigures,
  type Figure,
} from '../../geometry/figures';
import { middleOf, minus, plus, tidy, times, turned } from '../../geometry/plane';
import { COLORS, type Mark } from '../../toolbox/marks';
import type { Preview, Tool } from '../../toolbox/tool';
import type { Toolbox } from '../../toolbox/toolbox';
import { dragTest, grabSelection, stepped } from './move';
import { snaps, snapStepsOf } from './snapping';

const SNAP_DEGREES = 15;

/** The place that follows an object around the middle of a turn or a scaling. */
export function footOf(figure: Figure): ScreenPoint {
  const { object, offset } = figure;
  if (!stands(object)) return originOf(figure);
  return plus(object.scene.grid.tileToScreen(objectAnchor(object)), offset);
}

export function middleOfAll(figures: readonly Figure[]): ScreenPoint {
  const places = figures.flatMap((figure) =>
    stands(figure.object) ? [footOf(figure)] : figure.outline,
  );
  return middleOf(boundsOf(places));
}

/** Marks the middle of the selection, for the tools that work around it. */
export function middleMark(box: Toolbox): Preview {
  const figures = box.dragging ? [] : unlockedFigures(box.scene, box.tab.selection.objects);
  return { marks: figures.length > 0 ? [pivotMark(middleOfAll(figures))] : [] };
}

const pivotMark = (at: ScreenPoint): Mark => ({
  kind: 'handle',
  at,
  style: 'round',
  color: COLORS.tool,
});

export const spokeMarks = (middle: ScreenPoint, at: ScreenPoint): Mark[] => [
  { kind: 'lines', paths: [[middle, at]], color: COLORS.tool, dashed: true },
  pivotMark(middle),
];

/**
 * A quarter turn keeps things on the grid only if it is about a cell's middle or a corner. Of two
 * that are as near to their middle, the choice turns with them, so that four turns bring them back.
 */
function pivotOnGround(grid: Grid, figures: readonly Figure[], snapSteps?: number): TilePoint {
  const feet = figures.map((figure) => grid.screenToTile(footOf(figure)));
  const middle = middleOf(boundsOf(feet));
  if (!snapSteps || figures.length === 1) return middle;
  // An instance always lies on whole cells.
  const steps = figures.some(({ object }) => object.type === 'Instance') ? 1 : snapSteps;
  const origin = grid.screenToTile(plus(grid.tileToScreen({ x: 0, y: 0 }), figures[0].offset));
  const lean = times(turned(minus(feet[0], middle), 10), 1e-4);
  const { x, y } = minus(plus(middle, lean), origin);
  const [sum, difference] = [x + y, x - y].map((value) => Math.round(value * steps) / steps);
  return plus(origin, { x: (sum + difference) / 2, y: (sum - difference) / 2 });
}

/**
 * Turns objects clockwise about their middle, from where `figures` show them. What stands on the
 * ground turns on the ground, as chairs do around a table; a shape turns on screen, as in Tiled.
 */
export class Turning {
  readonly middle: ScreenPoint;
  readonly #onGround: boolean;
  #quarters = 0;

  constructor(
    private readonly scene: Scene,
    private readonly figures: readonly Figure[],
    /** Snapping steps along a tile's edge, if quarter turns are to keep objects on their grid. */
    snapSteps?: number,
  ) {
    const { grid } = scene;
    this.#onGround = grid.linear && figures.every(({ object }) => stands(object));
    this.middle = this.#onGround
      ? grid.tileToScreen(pivotOnGround(grid, figures, snapSteps))
      : middleOfAll(figures);
  }

  /** The direction of a place from the middle, in degrees. */
  bearingOf(at: ScreenPoint): number {
    const { x, y } = minus(this.#toPlane(at), this.#toPlane(this.middle));
    return (Math.atan2(y, x) * 180) / Math.PI;
  }

  apply(tx: Transaction<Scene>, degrees: number): void {
    const { grid } = this.scene;
    const middle = this.#toPlane(this.middle);
    const quarters = Math.round(degrees / 90);
    for (const figure of this.figures) {
      const { object } = figure;
      const foot = footOf(figure);
      const to = plus(middle, turned(minus(this.#toPlane(foot), middle), degrees));
      const step = minus(this.#onGround ? grid.tileToScreen(to) : to, foot);
      if (!stands(object)) {
        const rotation = tidy((object.rotation + degrees) % 360);
        tx.set(objectRef(object.id), { ...stepped(grid, object, step), rotation });
        continue;
      }
      // Turning may swap a footprint's sides and so shift the position: go from where it now is.
      const now = figureOf(this.scene, object.id) ?? figure;
      const rest = minus(plus(foot, step), footOf(now));
      tx.set(objectRef(object.id), stepped(grid, now.object, rest));
      if (object.type === 'Furniture' && quarters !== this.#quarters) {
        // Furniture's angles count anticlockwise, and the other way in a mirror.
        const { flipX, flipY } = resolveFurniture(object);
        rotateFurniture(tx, object.id, (this.#quarters - quarters) * (flipX === flipY ? 1 : -1));
      }
    }
    this.#quarters = quarters;
  }

  #toPlane(at: ScreenPoint) {
    return this.#onGround ? this.scene.grid.screenToTile(at) : at;
  }
}

export const rotateTool: Tool = {
  hint: () => `Drag around the selection to rotate it · Ctrl: invert snapping to ${SNAP_DEGREES}°`,
  standing: middleMark,
  hover: () => ({ cursor: 'grab' }),
  press(box, pressed) {
    const figures = grabSelection(box, pressed);
    if (figures.length === 0) return undefined;
    const turning = new Turning(box.scene, figures, snapStepsOf(box, pressed));
    const isDrag = dragTest(box, pressed);
    return {
      move(pointer) {
        if (!isDrag(pointer)) return undefined;
        const swept = turning.bearingOf(pointer.at) - turning.bearingOf(pressed.at);
        const step = snaps(box, pointer) ? SNAP_DEGREES : 0.1;
        const degrees = tidy(Math.round((((swept + 540) % 360) - 180) / step) * step);
        box.edit(editName('Rotate', figures), (tx) => turning.apply(tx, degrees));
        const marks = spokeMarks(turning.middle, pointer.at);
        return { marks, cursor: 'grabbing', status: `${degrees}°` };
      },
    };
  },
};
