import { project } from '../render/camera';
import { brighten, type Rgb } from '../render/color';
import { box, cut, group, move, pair, pitch, repeat, rod, turn } from '../render/model';
import type { Material, Model } from '../render/model';
import { hash } from '../render/noise';
import { BEAM, casement, WOOD } from './buildings';
import type { Surface } from './ground';
import { blocks, stone } from './masonry';
import { COLORS, weathered } from './palette';

// What stands between two floors. All of it fits a floor whose group is raised by `STOREY_PIXELS`.

export const STOREY_PIXELS = 96;
/** The same in tiles. */
export const STOREY = STOREY_PIXELS / -project([0, 0, 1])[1];
/** How far a floor hangs below the height that is walked on. */
export const SLAB = 0.085;
/** Stairs and ramps climb one storey over this many tiles. */
export const FLIGHT_TILES = 3;
const COURSES = 6;
const STEPS_A_TILE = 3;
const PLASTER = weathered(COLORS.cream);

/** A tile of floor with some thickness. It is a little wider than its cell, so that no seam shows. */
export function slab(surface: Surface, edge: Rgb): Model {
  const material: Material = {
    color: ([x, y], normal) => (normal[2] > 0.5 ? brighten(surface(x + 0.5, y + 0.5), 0.94) : edge),
  };
  return box(material, [0, 0, 0], [1.03, 1.03, SLAB], 0);
}

/** One tile of stone stairs that climb toward +x. `part` counts from the bottom. */
export function stairs(part: number): Model {
  const rise = STOREY / (FLIGHT_TILES * STEPS_A_TILE);
  return repeat(STEPS_A_TILE, (step) => {
    const count = part * STEPS_A_TILE + step + 1;
    const x = (step + 0.5) / STEPS_A_TILE - 0.5;
    const depth = 1 / STEPS_A_TILE + 0.006;
    return repeat(count, (course) =>
      box(
        stone(count * 16 + course, 0.2),
        [x, 0, course * rise],
        [depth, 0.94, rise + 0.004],
        0.016,
      ),
    );
  });
}

/** One tile of a plank ramp on trestles that climbs toward +x. */
export function ramp(part: number): Model {
  const rise = STOREY / FLIGHT_TILES;
  const length = Math.hypot(1, rise);
  const boards = repeat(5, (board) => {
    const material = weathered(brighten(COLORS.wood, 0.9 + 0.16 * hash(board, part)));
    return box(material, [((board - 2) * length) / 5, 0, -0.045], [length / 5, 0.94, 0.045], 0.01);
  });
  const stringers = pair((side) => box(BEAM, [0, side * 0.46, -0.1], [length, 0.07, 0.14]));
  const height = (part + 0.85) * rise - 0.08;
  return group(
    move(pitch(group(boards, stringers), -Math.atan(rise)), [0, 0, (part + 0.5) * rise]),
    pair((side) => box(BEAM, [0.35, side * 0.43, 0], [0.09, 0.09, height])),
    part > 0 ? box(BEAM, [0.35, 0, height / 2], [0.06, 0.86, 0.07]) : [],
  );
}

/** It leans on the +x edge of its cell. */
export function ladder(): Model {
  const xAt = (share: number) => 0.24 + 0.22 * share;
  return group(
    pair((side) => rod(WOOD, [xAt(0), side * 0.19, 0], [xAt(1), side * 0.19, STOREY], 0.032)),
    repeat(7, (rung) => {
      const share = (rung + 0.7) / 7.2;
      return rod(
        BEAM,
        [xAt(share), -0.19, share * STOREY],
        [xAt(share), 0.19, share * STOREY],
        0.024,
      );
    }),
  );
}

/** Masonry that fills its tile, up to the floor above. */
export function platformSide(seed: number): Model {
  return pair((side) => move(blocks(1, 0.49, COURSES, seed * 2 + side), [-0.5, side * 0.25, 0]));
}

export function pier(): Model {
  return group(
    box(stone(3), [0, 0, 0], [0.8, 0.8, 0.16], 0.03),
    repeat(4, (course) => box(stone(course), [0, 0, 0.16 + course * 0.2], [0.6, 0.6, 0.2], 0.022)),
    box(stone(7), [0, 0, 0.96], [0.86, 0.86, STOREY - SLAB - 0.96], 0.03),
  );
}

/** Along the +x edge of its cell. */
export function rail(): Model {
  return group(
    pair((side) => box(BEAM, [0.46, side * 0.25, 0], [0.06, 0.06, 0.36])),
    box(WOOD, [0.46, 0, 0.33], [0.07, 1.004, 0.05], 0.008),
    box(WOOD, [0.46, 0, 0.16], [0.035, 1.004, 0.04], 0.008),
  );
}

/** One tile along x of a stone wall that is a storey high. */
export function stoneRun(seed: number): Model {
  return move(blocks(1, 0.46, COURSES, seed), [-0.5, 0, 0]);
}

export function stoneCorner(quarters: number[]): Model {
  const height = (STOREY - SLAB) / COURSES;
  const course = (seed: number, x: number, length: number, width: number) =>
    repeat(COURSES, (row) =>
      box(stone(seed + row), [x, 0, row * height], [length, width, height], 0.022),
    );
  return group(
    course(0, 0, 0.6, 0.6),
    ...quarters.map((quarter) =>
      turn(course(quarter * 9, 0.39, 0.224, 0.47), (quarter * Math.PI) / 2),
    ),
  );
}

/** Plaster between timbers, from x = `from` to the edge of the tile. */
function framed(from: number): Model {
  const [length, height] = [0.504 - from, STOREY - SLAB];
  const middle = from + length / 2;
  return group(
    box(PLASTER, [middle, 0, 0], [length, 0.4, height - 0.02], 0),
    ...[0, height - 0.1].map((z) => box(BEAM, [middle, 0, z], [length, 0.46, 0.1], 0.006)),
    box(BEAM, [0.47, 0, 0], [0.066, 0.45, height], 0.006),
  );
}

export function timberRun(isBraced: boolean): Model {
  const brace = (side: number) =>
    rod(BEAM, [-0.42, side * 0.19, 0.08], [0.42, side * 0.19, 1.05], 0.04);
  return group(framed(0), turn(framed(0), Math.PI), isBraced ? pair(brace) : []);
}

export function timberCorner(quarters: number[]): Model {
  return group(
    box(PLASTER, [0, 0, 0], [0.4, 0.4, STOREY - SLAB - 0.02], 0),
    ...[0, STOREY - SLAB - 0.1].map((z) => box(BEAM, [0, 0, z], [0.46, 0.46, 0.1], 0.006)),
    pair((x) => pair((y) => box(BEAM, [x * 0.18, y * 0.18, 0], [0.11, 0.11, STOREY - SLAB]))),
    ...quarters.map((quarter) => turn(framed(0.19), (quarter * Math.PI) / 2)),
  );
}

/** A run of wall with a lit window on each face. */
export function windowed(run: Model): Model {
  return group(
    run,
    repeat(2, (side) => turn(casement([0, 0.235, 0.45]), side * Math.PI)),
  );
}

/** One tile of a roof with a flat top, which falls away toward each of `quarters`. */
export function hipRoof(quarters: number[]): Model {
  const rows = 5;
  return repeat(rows, (row) => {
    const falls = (quarter: number) => (quarters.includes(quarter) ? row * 0.19 - 0.04 : -0.006);
    const [right, front, left, back] = [0, 1, 2, 3].map(falls);
    const size = [1 - right - left, 1 - front - back, 0.125] as const;
    const tone = ([x, y]: readonly number[]) =>
      0.76 + 0.2 * hash(Math.floor((x + 1) * 5 + row / 2), Math.floor((y + 1) * 5 + row / 2), row);
    const tiles: Material = { color: (point) => brighten(COLORS.clay, tone(point)) };
    const layer = box(tiles, [(left - right) / 2, (back - front) / 2, row * 0.12 - 0.005], size, 0);
    return quarters.reduce((model, quarter) => {
      const [x, y] = [Math.cos((quarter * Math.PI) / 2), Math.sin((quarter * Math.PI) / 2)];
      return cut(model, [x * 0.45, y * 0.45, 0.893], (size[quarter % 2] / 2) * 0.45 - 0.025);
    }, layer);
  });
}
