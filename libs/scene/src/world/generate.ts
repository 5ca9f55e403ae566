import { InputError } from '@isorama/sim-core/error';
import seedrandom from 'seedrandom';
import type { Point } from '../model/plane';
import { starNames } from './star-names';

type Random = () => number;

/** Draws points in the unit disc. `cover` is roughly how much of the disc they fall on. */
interface Shape {
  cover: number;
  sampler(random: Random): () => Point;
}

const TURN = 2 * Math.PI;
const polar = (radius: number, angle: number) => ({
  x: radius * Math.cos(angle),
  y: radius * Math.sin(angle),
});
/** Bell-shaped, from −1 to 1. */
const bell = (random: Random) => (random() + random() + random()) / 1.5 - 1;
const near = ({ x, y }: Point, reach: number, random: Random) => ({
  x: x + reach * bell(random),
  y: y + reach * bell(random),
});

const SHAPES = {
  spiral: {
    cover: 0.42,
    sampler(random) {
      const [arms, start] = [2 + Math.floor(random() * 2), random() * TURN];
      return () => {
        const out = random() ** 0.8;
        const angle = start + (Math.floor(random() * arms) / arms + (1.7 / arms) * out) * TURN;
        return near(polar(0.92 * out, angle), 0.26 - 0.15 * Math.sqrt(out), random);
      };
    },
  },
  disc: {
    cover: 0.8,
    sampler: (random) => () => polar(random() ** 0.7, random() * TURN),
  },
  ring: {
    cover: 0.45,
    sampler: (random) => () => polar(0.74 + 0.26 * bell(random), random() * TURN),
  },
  clusters: {
    cover: 0.3,
    sampler(random) {
      const around = 4 + Math.floor(random() * 3);
      const centres = Array.from({ length: around + 1 }, (_, index) =>
        polar(index === 0 ? 0 : 0.58 + 0.14 * random(), ((index + 0.3 * random()) / around) * TURN),
      );
      return () => near(centres[Math.floor(random() * centres.length)], 0.26, random);
    },
  },
} satisfies Record<string, Shape>;

/** The least distance between two systems' middles, in widths of a system. */
const SPACINGS = { sparse: 12, normal: 7, dense: 4 };

export type GalaxyShape = keyof typeof SHAPES;
export type GalaxyDensity = keyof typeof SPACINGS;
export const GALAXY_SHAPES = Object.keys(SHAPES) as GalaxyShape[];
export const GALAXY_DENSITIES = Object.keys(SPACINGS) as GalaxyDensity[];
/** A world's file is read as JSON, which is held to a million records. */
export const MAX_GENERATED_SYSTEMS = 500_000;

export interface GalaxyOptions {
  seed: string;
  shape: GalaxyShape;
  count: number;
  density: GalaxyDensity;
  /** The longer side of the largest scene. */
  systemPx: number;
}

/** A square from 0, 0. No two stars are nearer than `spacingPx`, and none is in the margin. */
export interface Galaxy {
  stars: (Point & { name: string })[];
  sidePx: number;
  spacingPx: number;
  marginPx: number;
}

/** The ground that a star has to itself, on average, in squares of the spacing. */
const ROOM = 3;
const MISSES_BEFORE_GROWING = 200;
const GROWTH = 1.1;

/** The same options always give the same galaxy. */
export function generateGalaxy({ seed, shape, count, density, systemPx }: GalaxyOptions): Galaxy {
  if (!Number.isInteger(count) || count < 1 || count > MAX_GENERATED_SYSTEMS) {
    throw new InputError(`A galaxy has from 1 to ${MAX_GENERATED_SYSTEMS} systems, not ${count}.`);
  }
  const { points, radius } = scatter(SHAPES[shape], count, seedrandom.xorwow(`places/${seed}`));
  const spacingPx = Math.ceil(SPACINGS[density] * Math.max(systemPx, 1));
  const marginPx = 2 * spacingPx;
  // Rounding to whole pixels can bring two stars nearer, by less than this adds.
  const scale = spacingPx + 3;
  const middle = Math.ceil(radius * scale + systemPx / 2) + marginPx + 1;
  const names = starNames(count, seedrandom.xorwow(`names/${seed}`));
  const stars = points.map(({ x, y }, index) => ({
    name: names[index],
    x: Math.round(middle + x * scale),
    y: Math.round(middle + y * scale),
  }));
  return { stars, sidePx: 2 * middle, spacingPx, marginPx };
}

/** Throws darts until `count` lie at least 1 apart. When the shape is full, it all grows. */
function scatter({ cover, sampler }: Shape, count: number, random: Random) {
  const sample = sampler(random);
  let radius = Math.sqrt((count * ROOM) / (cover * Math.PI));
  let points: Point[] = [];
  // A cell this small holds one point at most.
  const cells = new Map<number, Point>();
  const cellOf = ({ x, y }: Point) =>
    Math.floor(x * Math.SQRT2) * 16_384 + Math.floor(y * Math.SQRT2);
  const isFree = (point: Point) => {
    const cell = cellOf(point);
    for (let index = 0; index < 25; index++) {
      const other = cells.get(cell + (Math.floor(index / 5) - 2) * 16_384 + (index % 5) - 2);
      if (other && (other.x - point.x) ** 2 + (other.y - point.y) ** 2 < 1) return false;
    }
    return true;
  };

  for (let misses = 0; points.length < count;) {
    const { x, y } = sample();
    const point = { x: x * radius, y: y * radius };
    if (x * x + y * y <= 1 && isFree(point)) {
      points.push(point);
      cells.set(cellOf(point), point);
      misses = 0;
    } else if (++misses === MISSES_BEFORE_GROWING) {
      misses = 0;
      radius *= GROWTH;
      points = points.map(({ x, y }) => ({ x: x * GROWTH, y: y * GROWTH }));
      cells.clear();
      for (const moved of points) cells.set(cellOf(moved), moved);
    }
  }
  return { points, radius };
}
