import { move, turn, type Model, type Vec } from '../render/model';
import { range } from './sheet';
import { prop, type TerrainSet, type Tile } from './tileset';

/** The step to the next tile after each quarter turn from +x. */
const STEPS: Vec[] = [
  [1, 0, 0],
  [0, 1, 0],
  [-1, 0, 0],
  [0, -1, 0],
];

export const quarterTurn = (model: Model, quarters = 1) => turn(model, (quarters * Math.PI) / 2);

export interface WallStyle {
  name: string;
  /** One tile of straight wall along x. */
  run: Model;
  junction(quarters: number[]): Model;
}

/** Each tile has only its own stretch of the wall's shadow, so that no two overlap. */
function wallTile(style: WallStyle, name: string, model: Model, quarters: number[]): Tile {
  const neighbours = quarters.flatMap((quarter) =>
    move(quarterTurn(style.run, quarter), STEPS[quarter]),
  );
  const isOwn = ([x, y]: Vec) =>
    quarters.every((quarter) => x * STEPS[quarter][0] + y * STEPS[quarter][1] < 0.5);
  const id = [3, 0, 1, 2].flatMap((quarter) => [Number(quarters.includes(quarter)), 0]);
  return {
    ...prop(name, 'solid', model, { neighbours, keep: (point, part) => !!part || isOwn(point) }),
    wang: quarters.length > 0 ? { set: style.name, id } : undefined,
  };
}

/** Another look for a straight stretch, along x and along y. */
export function wallVariant(
  style: WallStyle,
  name: string,
  run: Model,
  probability: number,
): Tile[] {
  return ['x', 'y'].map((axis, quarter) => ({
    ...wallTile(style, `${name} ${axis}`, quarterTurn(run, quarter), [quarter, quarter + 2]),
    probability,
  }));
}

/** A tile for each of the sixteen ways that a wall can meet its neighbours. */
export function wallTiles(style: WallStyle): Tile[] {
  return range(16, (bits) => {
    const quarters = [0, 1, 2, 3].filter((quarter) => bits & (1 << quarter));
    const straight = quarters.length === 2 && quarters[1] - quarters[0] === 2;
    const model = straight ? quarterTurn(style.run, quarters[0]) : style.junction(quarters);
    return wallTile(style, style.name, model, quarters);
  });
}

export function wallTerrain({ name }: WallStyle): TerrainSet {
  return { name, type: 'edge', colors: [{ name, color: '#aebacb' }] };
}
