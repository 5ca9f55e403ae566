import { allLayers, compileLevel, type TileLayer } from '@isorama/scene';
import { CELL_KINDS, gridsOf } from '@isorama/sim-core/level';
import { readyArt } from '../nodes/floor-art';
import { blankHand, type Hand } from '../tools/gestures.testkit';

/** 12 × 12 cells of grass, with nothing in hand. `withArt` lets the tools find the starter art's. */
export async function lawn(withArt = true): Promise<Hand> {
  const hand = (await blankHand()).stamp([1]).press('F').click([0, 0]);
  hand.box.choose('select', { ink: undefined });
  if (withArt) await readyArt(hand.box);
  return hand;
}

/** The same, with a platform from 2,2 to 5,5. */
export async function terrace(): Promise<Hand> {
  const hand = await lawn();
  return hand
    .press('P')
    .drag([
      [2, 2],
      [5, 5],
    ])
    .press('Q');
}

const MARKS = { open: '.', slow: '~', solid: '#', gap: ' ' };

/** Some cells of a row, as a match would get them. */
export function rowOn({ scene }: Hand, floor: number, y: number, length = 12): string {
  const { grid } = gridsOf(compileLevel(scene)).find((one) => one.floor === floor)!;
  return Array.from({ length }, (_, x) => {
    const [column, row] = [x - grid.x, y - grid.y];
    const isInside = column >= 0 && row >= 0 && column < grid.width && row < grid.height;
    return MARKS[isInside ? CELL_KINDS[grid.cells[row * grid.width + column]] : 'gap'];
  }).join('');
}

export const flightsOf = ({ scene }: Hand) =>
  (compileLevel(scene).stairs ?? []).map(({ from, to }) =>
    [from, to].map(({ x, y, floor = 0 }) => [Math.floor(x), Math.floor(y), floor]),
  );

export const tileLayer = ({ scene }: Hand, name: string, floor: number) =>
  allLayers(scene.map).find(
    (layer) => layer.name === name && scene.floors.ofLayer(layer) === floor,
  ) as TileLayer;
