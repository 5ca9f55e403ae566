import type { PickupKind } from '@isorama/packs/level';
import {
  ball,
  box,
  cone,
  cut,
  group,
  move,
  pair,
  pitch,
  repeat,
  rod,
  turn,
  type Model,
} from '../render/model';
import { glossy, glowing, matte, TEAM } from './palette';

/** Lifts a model off the ground and turns its +x side to the camera. */
const shown = (model: Model, height: number) => move(turn(model, Math.PI / 4), [0, 0, height]);

export const PICKUPS: Record<PickupKind, Model> = {
  health: group(
    box(glossy('red'), [0, 0, 0.04], [0.34, 0.3, 0.2], 0.04),
    box(glossy('white'), [0, 0, 0.1], [0.35, 0.31, 0.05]),
    box(matte('white'), [0, 0, 0.23], [0.22, 0.075, 0.02]),
    box(matte('white'), [0, 0, 0.23], [0.075, 0.22, 0.02]),
  ),
  mana: group(
    ball(glossy('blue'), [0, 0, 0.19], 0.15),
    ball(glowing('cyan'), [0.06, 0.09, 0.26], 0.035),
    cone(glossy('white'), [0, 0, 0.31], 0.1, 0.05),
    cone(matte('wood'), [0, 0, 0.41], 0.05, 0.04, 0.05),
  ),
  ammo: group(
    box(glossy('pine'), [0, 0, 0.02], [0.2, 0.38, 0.15], 0.02),
    repeat(3, (round) => {
      const y = (round - 1) * 0.11;
      return group(
        cone(glossy('gold'), [0, y, 0.15], 0.14, 0.045),
        cone(glossy('orange'), [0, y, 0.29], 0.09, 0.042, 0.01),
      );
    }),
  ),
  weapon: shown(
    group(
      box(glossy('steel'), [0, 0, 0.1], [0.07, 0.36, 0.11], 0.02),
      box(glowing('cyan'), [0, -0.04, 0.14], [0.08, 0.2, 0.03]),
      rod(glossy('navy'), [0, -0.15, 0.16], [0, -0.33, 0.16], 0.028),
      box(matte('orange'), [0, 0.23, 0.05], [0.06, 0.14, 0.14], 0.02),
      box(matte('navy'), [0, 0.04, 0], [0.05, 0.06, 0.12]),
    ),
    0.1,
  ),
  armour: shown(
    pitch(
      group(
        [-1, 1].reduce(
          (plate, side) => cut(plate, [0, side, -0.9], 0.13),
          box(glossy('steel'), [0, 0, 0], [0.06, 0.34, 0.4], 0.03),
        ),
        box(glossy('blue'), [0.03, 0, 0.08], [0.03, 0.07, 0.28]),
        box(glossy('blue'), [0.03, 0, 0.23], [0.03, 0.26, 0.07]),
      ),
      -0.35,
    ),
    0.07,
  ),
  item: shown(
    group(
      repeat(10, (bead) => {
        const [from, to] = [bead, bead + 1].map((step): [number, number, number] => {
          const angle = (step * Math.PI) / 5;
          return [0, 0.17 + 0.1 * Math.cos(angle), 0.13 + 0.1 * Math.sin(angle)];
        });
        return rod(TEAM, from, to, 0.03);
      }),
      rod(TEAM, [0, 0.07, 0.13], [0, -0.28, 0.13], 0.03),
      repeat(2, (tooth) => box(TEAM, [0, -0.25 + tooth * 0.1, 0.01], [0.05, 0.05, 0.12])),
    ),
    0.14,
  ),
  gold: group(
    pair((side) =>
      repeat(3 + side, (coin) =>
        cone(
          glossy('gold'),
          [side * 0.08, -side * 0.08 + (coin % 2) * 0.015, coin * 0.055],
          0.048,
          0.1,
        ),
      ),
    ),
    cone(glossy('gold'), [0.12, 0.12, 0], 0.048, 0.1),
  ),
};
