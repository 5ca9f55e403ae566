import type { Rgb } from './color';

// A model is a list of convex parts, measured in tiles. It stands on the origin, with z up, and
// faces +x. On screen, +x is down-right and +y is down-left.

export type Vec = readonly [number, number, number];

export interface Material {
  color: Rgb | ((point: Vec, normal: Vec) => Rgb);
  /** It goes to the mask, to be multiplied by a team's colour. */
  tint?: boolean;
  /** It ignores the light. */
  glow?: boolean;
  gloss?: number;
  /** The depth of the lumps on its surface, and how many there are along a tile. */
  lumps?: { depth: number; cells: number };
}

/** Removes all that is further than `distance` along the unit vector `normal`. */
export interface Cut {
  normal: Vec;
  distance: number;
}

export interface Part {
  shape: 'box' | 'ball' | 'cone';
  material: Material;
  centre: Vec;
  axes: readonly [Vec, Vec, Vec];
  /** Half its size along each of its axes. */
  half: Vec;
  bevel: number;
  /** A cone's radii at its foot and its head. */
  radii: readonly [number, number];
  cuts: readonly Cut[];
}

export type Model = readonly Part[];

export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const times = (a: Vec, factor: number): Vec => [a[0] * factor, a[1] * factor, a[2] * factor];
export const plus = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const unit = (a: Vec): Vec => times(a, 1 / Math.sqrt(dot(a, a)));

function part(
  shape: Part['shape'],
  material: Material,
  centre: Vec,
  half: Vec,
  bevel = 0,
  radii: Part['radii'] = [0, 0],
): Model {
  const axes: Part['axes'] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  return [{ shape, material, centre, axes, half, bevel, radii, cuts: [] }];
}

/** A box that stands on `foot`, the middle of its underside. */
export function box(material: Material, foot: Vec, size: Vec, bevel = 0.015): Model {
  const half = times(size, 0.5);
  return part('box', material, plus(foot, [0, 0, half[2]]), half, Math.min(bevel, ...half));
}

export function ball(material: Material, centre: Vec, radius: number | Vec): Model {
  const half: Vec = typeof radius === 'number' ? [radius, radius, radius] : radius;
  return part('ball', material, centre, half);
}

/** An upright cylinder, or a cone if its `head` radius differs. */
export function cone(
  material: Material,
  foot: Vec,
  height: number,
  radius: number,
  head = radius,
): Model {
  const widest = Math.max(radius, head);
  const half: Vec = [widest, widest, height / 2];
  const bevel = Math.min(0.012, height / 2);
  return part('cone', material, plus(foot, [0, 0, height / 2]), half, bevel, [radius, head]);
}

/** A cylinder or cone between two points. */
export function rod(material: Material, from: Vec, to: Vec, radius: number, head = radius): Model {
  const [x, y, z] = plus(to, times(from, -1));
  const upright = cone(material, [0, 0, 0], Math.hypot(x, y, z), radius, head);
  return move(turn(pitch(upright, Math.atan2(Math.hypot(x, y), z)), Math.atan2(y, x)), from);
}

/** Slices each part, keeping what is within `distance` of its centre along `normal`. */
export function cut(model: Model, normal: Vec, distance: number): Model {
  const slice = { normal: unit(normal), distance };
  return model.map((each) => ({ ...each, cuts: [...each.cuts, slice] }));
}

export function group(...models: Model[]): Model {
  return models.flat();
}

export function repeat(count: number, make: (index: number) => Model): Model {
  return Array.from({ length: count }, (_, index) => make(index)).flat();
}

/** One copy for each side, which `make` gets as −1 and 1. */
export function pair(make: (side: number) => Model): Model {
  return group(make(-1), make(1));
}

export function move(model: Model, by: Vec): Model {
  return model.map((each) => ({ ...each, centre: plus(each.centre, by) }));
}

export function scale(model: Model, factor: number): Model {
  return model.map((each) => ({
    ...each,
    centre: times(each.centre, factor),
    half: times(each.half, factor),
    bevel: each.bevel * factor,
    radii: [each.radii[0] * factor, each.radii[1] * factor],
    cuts: each.cuts.map(({ normal, distance }) => ({ normal, distance: distance * factor })),
  }));
}

function rotation(from: number, toward: number) {
  return (model: Model, radians: number): Model => {
    const spin = (vector: Vec): Vec => {
      const spun: [number, number, number] = [...vector];
      spun[from] = vector[from] * Math.cos(radians) - vector[toward] * Math.sin(radians);
      spun[toward] = vector[from] * Math.sin(radians) + vector[toward] * Math.cos(radians);
      return spun;
    };
    return model.map((each) => ({
      ...each,
      centre: spin(each.centre),
      axes: [spin(each.axes[0]), spin(each.axes[1]), spin(each.axes[2])],
    }));
  };
}

/** About the origin: from +x toward +y. */
export const turn = rotation(0, 1);
/** About the origin: the top leans toward +x. */
export const pitch = rotation(2, 0);
/** About the origin: the top leans toward +y. */
export const roll = rotation(2, 1);
