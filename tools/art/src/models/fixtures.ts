import { ball, box, cone, group, move, pair, pitch, repeat, rod, turn } from '../render/model';
import type { Model } from '../render/model';
import { stone } from './masonry';
import { COLORS, glossy, glowing, matte, TEAM, TEAM_DARK, weathered } from './palette';

// Doors, switches and exits. A door faces +x, and fills `length` of the y axis. Its leaves join
// from cell to cell, and a post stands at each end of the whole.

const LEAF_HEIGHT = 0.84;
const PLANKS = 6;

export const doorSill = (length: number): Model =>
  group(
    box(stone(4, 0), [0, 0, 0], [0.36, length, 0.025], 0.008),
    box(matte('ink'), [0, 0, 0.02], [0.1, length, 0.008], 0.002),
  );

export function doorLeaf(length: number, isLocked: boolean): Model {
  const band = isLocked ? TEAM_DARK : glossy('slate');
  const plank = (index: number) =>
    box(
      weathered(index % 2 ? COLORS.wood : COLORS.dirt),
      [0, ((index + 0.5) / PLANKS - 0.5) * length, 0.02],
      [0.12, length / PLANKS + 0.002, LEAF_HEIGHT],
      0.012,
    );
  const padlock = (side: number) =>
    group(
      box(TEAM, [side * 0.1, 0, 0.27], [0.08, 0.3, 0.25], 0.025),
      pair((leg) =>
        rod(glossy('white'), [side * 0.1, leg * 0.085, 0.5], [side * 0.1, leg * 0.07, 0.63], 0.026),
      ),
      rod(glossy('white'), [side * 0.1, -0.08, 0.63], [side * 0.1, 0.08, 0.63], 0.026),
      ball(matte('ink'), [side * 0.135, 0, 0.42], [0.015, 0.038, 0.038]),
      box(matte('ink'), [side * 0.135, 0, 0.32], [0.02, 0.03, 0.09], 0.004),
    );
  return group(
    doorSill(length),
    repeat(PLANKS, plank),
    ...[0.13, 0.7].map((z) => box(band, [0, 0, z], [0.15, length, 0.08], 0.008)),
    isLocked ? pair(padlock) : [],
  );
}

export const doorPost = (): Model =>
  group(
    repeat(5, (course) =>
      box(stone(course + 2, 0.2), [0, 0, course * 0.19], [0.3, 0.22, 0.19], 0.02),
    ),
    box(stone(9, 0.2), [0, 0, 0.95], [0.36, 0.28, 0.07], 0.02),
  );

/** It leans one way while it is off, and the other with its knob lit while it is on. */
export function lever(isOn: boolean): Model {
  const light = isOn ? glowing('lime') : glossy('red');
  const handle = group(
    rod(glossy('steel'), [0, 0, 0], [0, 0, 0.4], 0.028),
    ball(light, [0, 0, 0.44], 0.08),
  );
  return turn(
    group(
      box(stone(3, 0), [0, 0, 0], [0.5, 0.38, 0.1], 0.025),
      pair((side) => box(glossy('slate'), [0, side * 0.085, 0.1], [0.34, 0.08, 0.1], 0.03)),
      move(pitch(handle, isOn ? 0.65 : -0.65), [0, 0, 0.12]),
    ),
    -Math.PI / 4,
  );
}

/** A pad that lies flat, so that a unit can stand anywhere on it. */
export const exitPad = (): Model =>
  group(
    cone(stone(5, 0), [0, 0, 0], 0.04, 0.47),
    ...[0.38, 0.31, 0.21, 0.14].map((radius, ring) =>
      cone(ring % 2 ? matte('navy') : glowing('cyan'), [0, 0, 0.02], 0.026 + ring * 0.003, radius),
    ),
    cone(glowing('white'), [0, 0, 0.02], 0.04, 0.07),
  );
