import type { BuildingKind } from '@isorama/packs/level';
import { brighten } from '../render/color';
import { ball, box, cone, cut, group, move, pair, repeat, rod, roll, turn } from '../render/model';
import type { Material, Model, Vec } from '../render/model';
import { hash } from '../render/noise';
import { blocks, stone } from './masonry';
import { COLORS, glossy, glowing, matte, TEAM, weathered, type ColorName } from './palette';

export const WOOD = weathered(COLORS.wood);
export const BEAM = weathered(COLORS.bark);

/** A prism with its ridge along x. */
function gable(material: Material, foot: Vec, size: Vec): Model {
  const [, width, height] = size;
  const distance = (width * height) / 4 / Math.hypot(height, width / 2);
  return [-1, 1].reduce(
    (prism, side) => cut(prism, [0, side * height, width / 2], distance),
    box(material, foot, size),
  );
}

/** Rows of shingles that fall at 40° from a ridge along x at the origin. */
function roof(shingle: (seed: number) => Material, length: number, rows: number): Model {
  const columns = Math.round(length / 0.22);
  const slope = repeat(rows * columns, (index) => {
    const [row, column] = [Math.floor(index / columns), index % columns];
    const tile = roll(box(shingle(index), [0, 0, 0], [length / columns, 0.23, 0.04]), -0.14);
    return move(tile, [((column + 0.5) / columns - 0.5) * length, 0.1 + row * 0.19, 0]);
  });
  const span = rows * 0.19;
  const bargeboards = pair((end) =>
    box(BEAM, [(end * length) / 2, span / 2, -0.07], [0.05, span, 0.12]),
  );
  return group(
    repeat(2, (side) => turn(roll(group(slope, bargeboards), 0.7), side * Math.PI)),
    rod(BEAM, [-length / 2 - 0.02, 0, 0.03], [length / 2 + 0.02, 0, 0.03], 0.05),
  );
}

/** A lit window in a wall that faces +y. */
export function casement(foot: Vec): Model {
  return move(
    group(
      box(BEAM, [0, 0, 0], [0.3, 0.05, 0.32]),
      pair((side) => box(glowing('gold'), [side * 0.06, 0.01, 0.05], [0.09, 0.045, 0.22], 0.004)),
    ),
    foot,
  );
}

/** A door in a wall that faces +y. */
function door(foot: Vec, height: number): Model {
  return move(
    group(
      box(BEAM, [0, 0, 0], [0.42, 0.05, height + 0.05]),
      repeat(3, (board) => box(WOOD, [(board - 1) * 0.105, 0.015, 0], [0.1, 0.05, height])),
      ball(glossy('gold'), [0.1, 0.05, height / 2], 0.022),
    ),
    foot,
  );
}

export function flag(cloth: Material, height: number): Model {
  return group(
    cone(glossy('steel'), [0, 0, 0], height, 0.02),
    ball(glossy('gold'), [0, 0, height], 0.04),
    repeat(4, (fold) => {
      const strip = turn(
        box(cloth, [0, 0, 0], [0.11, 0.02, 0.26 - fold * 0.025], 0.008),
        fold % 2 ? -0.35 : 0.35,
      );
      return move(strip, [0.06 + fold * 0.095, 0, height - 0.32]);
    }),
  );
}

export function crate(size: number): Model {
  const edge = size / 2 - 0.025;
  return group(
    repeat(3, (board) =>
      box(WOOD, [0, 0, (board * size) / 3], [size - 0.03, size - 0.03, size / 3], 0.012),
    ),
    pair((x) => pair((y) => box(BEAM, [x * edge, y * edge, 0], [0.06, 0.06, size + 0.01]))),
    pair((y) => box(BEAM, [0, y * edge, size - 0.04], [size, 0.06, 0.05])),
  );
}

export function barrel(body: Material = WOOD): Model {
  return group(
    cone(body, [0, 0, 0], 0.23, 0.15, 0.185),
    cone(body, [0, 0, 0.21], 0.23, 0.185, 0.15),
    pair((side) => cone(glossy('slate'), [0, 0, 0.205 + side * 0.11], 0.035, 0.18)),
    cone(BEAM, [0, 0, 0.43], 0.014, 0.12),
  );
}

/** A timbered cottage, two tiles each way. */
export function cottage(roofColor: ColorName): Model {
  const plaster = weathered(COLORS.cream);
  const shingle = (seed: number) => ({
    color: brighten(COLORS[roofColor], 0.88 + 0.2 * hash(seed)),
  });
  return group(
    repeat(4, (side) =>
      turn(move(blocks(1.64, 0.2, 1, side), [-0.82, 0.72, 0]), (side * Math.PI) / 2),
    ),
    box(plaster, [0, 0, 0], [1.54, 1.54, 1.05]),
    gable(plaster, [0, 0, 1.04], [1.54, 1.54, 0.64]),
    pair((x) => pair((y) => box(BEAM, [x * 0.75, y * 0.75, 0.19], [0.1, 0.1, 0.85]))),
    box(BEAM, [0, 0, 0.98], [1.6, 1.58, 0.08]),
    box(BEAM, [0.76, 0, 1.04], [0.06, 0.08, 0.6]),
    move(roof(shingle, 1.84, 6), [0, 0, 1.72]),
    door([-0.3, 0.81, 0], 0.76),
    casement([0.35, 0.77, 0.42]),
    turn(
      pair((side) => casement([side * 0.33, 0.77, 0.45])),
      -Math.PI / 2,
    ),
    repeat(4, (course) =>
      box(stone(course, 0), [-0.45, 0.3, 1.35 + course * 0.15], [0.26, 0.26, 0.15], 0.02),
    ),
    box(matte('ink'), [-0.45, 0.3, 1.94], [0.16, 0.16, 0.02]),
  );
}

export function tower(): Model {
  return group(
    repeat(9, (course) =>
      box(
        stone(course, 0.3),
        [0, 0, course * 0.19],
        [0.9 - course * 0.015, 0.9 - course * 0.015, 0.19],
        0.022,
      ),
    ),
    box(stone(4), [0, 0, 1.7], [0.98, 0.98, 0.14], 0.025),
    repeat(4, (side) =>
      turn(
        group(
          box(stone(side), [0.37, 0.37, 1.84], [0.24, 0.24, 0.2], 0.02),
          box(stone(side + 4), [0.4, 0, 1.84], [0.17, 0.22, 0.14], 0.02),
          box(matte('ink'), [0.39, 0, 1.05], [0.05, 0.09, 0.3]),
        ),
        (side * Math.PI) / 2,
      ),
    ),
  );
}

export function tent(cloth: ColorName): Model {
  return group(
    gable(weathered(COLORS[cloth]), [0, 0, 0], [0.9, 0.98, 0.72]),
    gable(matte('ink'), [0.01, 0, 0], [0.9, 0.4, 0.5]),
    pair((end) => cone(WOOD, [end * 0.46, 0, 0], 0.82, 0.022)),
    rod(WOOD, [-0.5, 0, 0.72], [0.5, 0, 0.72], 0.022),
  );
}

/** A fence along x, one tile long. */
export function fence(): Model {
  return pair((side) =>
    group(
      box(WOOD, [side * 0.25, 0, 0], [0.08, 0.08, 0.46], 0.02),
      box(WOOD, [0, 0.04, 0.24 + side * 0.09], [1, 0.035, 0.07]),
    ),
  );
}

export const BUILDINGS: Record<BuildingKind, Model> = {
  barracks: group(
    box(stone(1, 0), [0, 0, 0], [1.16, 1.1, 0.07], 0.025),
    repeat(4, (side) =>
      turn(move(blocks(0.92, 0.18, 4, side), [-0.46, 0.36, 0.05]), (side * Math.PI) / 2),
    ),
    gable(weathered(COLORS.cream), [0, 0, 0.8], [0.9, 0.92, 0.42]),
    move(
      roof((seed) => ({ tint: true, color: brighten([1, 1, 1], 0.7 + 0.16 * hash(seed)) }), 1.1, 4),
      [0, 0, 1.26],
    ),
    door([0, 0.46, 0.07], 0.52),
    box(TEAM, [0.47, 0, 0.28], [0.03, 0.32, 0.56]),
    ball(glossy('gold'), [0.485, 0, 0.6], [0.015, 0.08, 0.08]),
    move(turn(flag(TEAM, 0.68), -Math.PI / 4), [-0.3, 0, 1.25]),
  ),
  depot: group(
    box(stone(2, 0), [0, 0, 0], [1.1, 1.1, 0.07], 0.025),
    cone(glossy('steel'), [-0.17, -0.17, 0.07], 0.8, 0.33),
    repeat(2, (band) => cone(TEAM, [-0.17, -0.17, 0.3 + band * 0.3], 0.12, 0.345)),
    cone(TEAM, [-0.17, -0.17, 0.87], 0.26, 0.39, 0.05),
    move(crate(0.34), [0.3, 0.3, 0.07]),
    move(barrel(TEAM), [-0.2, 0.35, 0.07]),
    move(crate(0.26), [0.36, -0.14, 0.07]),
    move(turn(flag(TEAM, 0.48), -Math.PI / 4), [-0.17, -0.17, 1.1]),
  ),
};
