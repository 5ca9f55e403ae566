import { brighten } from '../render/color';
import { ball, box, cone, cut, group, move, pair, repeat, rod, turn } from '../render/model';
import type { Material, Model } from '../render/model';
import { hash } from '../render/noise';
import { COLORS, glowing, matte, weathered } from './palette';

const COURSE = 0.19;

/** Dressed stone, a little lighter or darker for each seed. */
export function stone(seed: number, mossy = 0.36): Material {
  return weathered(brighten(COLORS.stone, 0.88 + 0.2 * hash(seed, 5)), mossy);
}

/** Courses of blocks in a running bond, from x = 0 to `length`. */
export function blocks(length: number, width: number, courses: number, seed: number): Model {
  return repeat(courses, (course) => {
    const joints = course % 2 ? [0, 0.5, 1] : [0, 0.25, 0.75, 1];
    return repeat(joints.length - 1, (index) => {
      const [from, to] = [joints[index] * length, joints[index + 1] * length];
      const id = seed * 64 + course * 4 + index;
      const size = [to - from + 0.004, width + 0.03 * hash(id), COURSE + 0.004] as const;
      return box(stone(id), [(from + to) / 2, 0, course * COURSE], size, 0.022);
    });
  });
}

/** A block of wall that fills its tile. */
export function wallBlock(seed: number): Model {
  return pair((side) => move(blocks(1, 0.49, 3, seed * 2 + side), [-0.5, side * 0.25, 0]));
}

/** A straight stretch of wall along x, one tile long. */
export function wallRun(seed: number, courses = 4): Model {
  return move(blocks(1, 0.46, courses, seed), [-0.5, 0, 0]);
}

/** The pier where walls end or meet, with a stub of wall toward each of `quarters`. */
export function wallPier(quarters: number[]): Model {
  return group(
    repeat(5, (course) => box(stone(course), [0, 0, course * COURSE], [0.64, 0.64, COURSE], 0.022)),
    box(stone(9), [0, 0, 5 * COURSE], [0.74, 0.74, 0.09], 0.025),
    ...quarters.map((quarter) =>
      turn(
        repeat(4, (course) =>
          box(
            stone(course + quarter * 9),
            [0.39, 0, course * COURSE],
            [0.224, 0.47, COURSE],
            0.022,
          ),
        ),
        (quarter * Math.PI) / 2,
      ),
    ),
  );
}

/** A stretch of wall along x that has lost much of its upper courses. */
export function ruinedRun(seed: number): Model {
  return wallRun(seed).filter(
    ({ centre: [x, , z] }) => z < 0.2 + 1.3 * Math.abs(x + 0.1 * seed - 0.15),
  );
}

export function pillar(drums: number, broken: boolean): Model {
  const top = 0.2 + drums * 0.3;
  const drum = (index: number) => {
    const { color } = stone(index, 0.3);
    const fluted: Material = {
      color: (point, normal) =>
        brighten(
          typeof color === 'function' ? color(point, normal) : color,
          1.04 + 0.06 * Math.cos(Math.atan2(point[1], point[0]) * 14),
        ),
    };
    return cone(fluted, [0, 0, 0.2 + index * 0.3], 0.3, 0.24 - index * 0.008);
  };
  return group(
    box(stone(1), [0, 0, 0], [0.74, 0.74, 0.13], 0.025),
    cone(stone(2), [0, 0, 0.13], 0.08, 0.32, 0.28),
    repeat(drums, drum),
    broken
      ? cut(drum(drums), [0.5, 0.3, 1], -0.02)
      : group(
          cone(stone(3), [0, 0, top], 0.1, 0.23, 0.3),
          box(stone(4), [0, 0, top + 0.1], [0.62, 0.62, 0.12], 0.025),
        ),
  );
}

/** Tongues of flame at one of four moments. */
function flames(frame: number): Model {
  return repeat(5, (tongue) => {
    const [x, y] = [Math.cos(tongue * 1.57) * 0.07, Math.sin(tongue * 1.57) * 0.07];
    const height = 0.16 + 0.14 * hash(tongue, frame);
    return tongue < 4
      ? rod(
          glowing(tongue < 2 ? 'gold' : 'orange'),
          [x, y, 0],
          [x * 0.6, y * 0.6, height],
          0.07,
          0.004,
        )
      : rod(glowing('orange'), [0, 0, 0], [0.03 * (frame - 1.5), 0, height + 0.14], 0.1, 0.004);
  });
}

export function brazier(frame: number): Model {
  return group(
    box(stone(2), [0, 0, 0], [0.42, 0.42, 0.1]),
    cone(stone(3), [0, 0, 0.1], 0.36, 0.14, 0.11),
    cone(matte('navy'), [0, 0, 0.46], 0.13, 0.12, 0.24),
    move(flames(frame), [0, 0, 0.58]),
  );
}

export function well(): Model {
  const wood = weathered(COLORS.wood);
  return group(
    repeat(20, (index) =>
      turn(
        box(stone(index), [0.33, 0, index < 10 ? 0 : 0.15], [0.14, 0.23, 0.15], 0.025),
        (index + (index < 10 ? 0 : 0.5)) * 0.2 * Math.PI,
      ),
    ),
    cone(matte('water'), [0, 0, 0], 0.2, 0.3),
    pair((side) => box(wood, [0, side * 0.34, 0.3], [0.06, 0.06, 0.6])),
    rod(wood, [0, -0.4, 0.8], [0, 0.4, 0.8], 0.04),
    rod(matte('cream'), [0, 0, 0.8], [0, 0, 0.55], 0.012),
    cone(matte('bark'), [0, 0, 0.42], 0.13, 0.06, 0.08),
    ball(matte('cream'), [0, 0, 0.8], [0.055, 0.1, 0.055]),
  );
}
