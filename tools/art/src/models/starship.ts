import { brighten, mix, ramp } from '../render/color';
import { ball, box, cone, cut, group, move, pair, repeat, rod, scale, turn } from '../render/model';
import type { Material, Model } from '../render/model';
import { hash } from '../render/noise';
import { Picture } from '../render/picture';
import { bush } from './nature';
import { COLORS, glossy, glowing, matte, type ColorName } from './palette';

/** Low enough to see a room over. Only the far side of a ship gets the tall one. */
export const LOW_WALL = 0.46;
export const TALL_WALL = 1.3;
const PANEL: Material = { color: mix(COLORS.steel, COLORS.white, 0.7), gloss: 0.1 };

/** A bulkhead along x between two places. */
function bulkhead(from: number, to: number, height: number): Model {
  const [x, length] = [(from + to) / 2, to - from + 0.012];
  return group(
    box(matte('navy'), [x, 0, 0], [length, 0.5, 0.09], 0.008),
    box(glowing('cyan'), [x, 0, 0.09], [length, 0.39, 0.025], 0.002),
    box(PANEL, [x, 0, 0.115], [length - 0.02, 0.42, height - 0.17], 0.02),
    box(matte('slate'), [x, 0, height - 0.06], [length, 0.46, 0.06], 0.008),
  );
}

const STARRY_GLASS: Material = {
  glow: true,
  color: ([x, y, z]) => {
    const star = hash(Math.round((x - y) * 40), Math.round(z * 50)) > 0.985;
    const sky = mix(COLORS.ink, COLORS.blue, 0.45 * ramp(1.15, 0.4, z));
    return star ? COLORS.white : sky;
  },
};

export function bulkheadRun(height: number, fitting?: 'window' | 'screen'): Model {
  const frame = box(glossy('navy'), [0, 0, 0.48], [0.88, 0.45, 0.66], 0.02);
  const glass = (material: Material) => box(material, [0, 0, 0.53], [0.78, 0.46, 0.56], 0.004);
  const readout = repeat(6, (line) => {
    const length = 0.2 + 0.45 * hash(line);
    return box(
      glowing(line % 3 ? 'cyan' : 'orange'),
      [length / 2 - 0.33, 0, 0.58 + line * 0.08],
      [length, 0.47, 0.03],
      0.002,
    );
  });
  return group(
    bulkhead(-0.5, 0.5, height),
    fitting === 'window' ? group(frame, glass(STARRY_GLASS)) : [],
    fitting === 'screen' ? group(frame, glass(glowing('ink')), readout) : [],
    !fitting && height > LOW_WALL
      ? box(matte('orange'), [0, 0, 0.78], [0.98, 0.43, 0.07], 0.002)
      : [],
  );
}

/** The post where bulkheads end or meet, with a stub toward each of `quarters`. */
export function bulkheadPost(height: number, quarters: number[]): Model {
  return group(
    box(matte('navy'), [0, 0, 0], [0.62, 0.62, 0.1], 0.02),
    box(glossy('steel'), [0, 0, 0.05], [0.56, 0.56, height - 0.02], 0.04),
    box(matte('slate'), [0, 0, height], [0.44, 0.44, 0.05], 0.02),
    box(glowing('cyan'), [0, 0, height + 0.04], [0.14, 0.14, 0.015]),
    ...quarters.map((quarter) => turn(bulkhead(0.26, 0.5, height), (quarter * Math.PI) / 2)),
  );
}

/** A doorway in a wall along x. With one of its two `jambs`, it is half of a wide one. */
export function doorway(jambs: number[], closed = false): Model {
  const light = glowing(closed ? 'red' : 'cyan');
  return group(
    box(glossy('steel'), [0, 0, 1.2], [1.01, 0.16, 0.1], 0.008),
    box(light, [0, 0, 1.23], [1.01, 0.17, 0.03], 0.002),
    ...jambs.map((side) =>
      group(
        box(glossy('steel'), [side * 0.44, 0, 0], [0.12, 0.24, 1.32], 0.025),
        box(matte('orange'), [side * 0.44, 0, 0.6], [0.13, 0.25, 0.16]),
      ),
    ),
    closed ? pair((side) => box(PANEL, [side * 0.2, 0, 0], [0.39, 0.08, 1.2])) : [],
  );
}

export function reactor(frame: number): Model {
  const core: Material = {
    glow: true,
    color: ([, , z]) =>
      mix(
        COLORS.blue,
        mix(COLORS.cyan, COLORS.white, 0.4),
        0.65 + 0.35 * Math.sin(z * 14 - (frame * Math.PI) / 2),
      ),
  };
  return group(
    cone(glossy('navy'), [0, 0, 0], 0.12, 0.5),
    cone(glossy('steel'), [0, 0, 0.12], 0.2, 0.44, 0.32),
    cone(core, [0, 0, 0.3], 0.95, 0.23),
    repeat(2, (ring) => cone(glossy('slate'), [0, 0, 0.58 + ring * 0.32], 0.05, 0.29)),
    repeat(4, (strut) =>
      turn(box(glossy('white'), [0.31, 0, 0.2], [0.07, 0.09, 1.1], 0.02), (strut * Math.PI) / 2),
    ),
    cone(glossy('steel'), [0, 0, 1.24], 0.14, 0.38, 0.3),
    cone(glowing('cyan'), [0, 0, 1.38], 0.015, 0.14),
  );
}

/** A table that shows a planet, whose moons go round in four frames. */
export function starChart(frame: number): Model {
  const globe: Material = {
    glow: true,
    color: ([, , z], normal) =>
      brighten(
        mix(COLORS.blue, COLORS.cyan, 0.55 + 0.45 * Math.sin(z * 70)),
        0.9 + 0.2 * normal[1],
      ),
  };
  return group(
    cone(glossy('navy'), [0, 0, 0], 0.28, 0.36, 0.3),
    cone(glossy('white'), [0, 0, 0.28], 0.1, 0.42, 0.49),
    cone(glowing('cyan'), [0, 0, 0.375], 0.012, 0.41),
    cone(glowing('navy'), [0, 0, 0.38], 0.012, 0.38),
    ball(globe, [0, 0, 0.74], 0.2),
    repeat(4, (moon) =>
      turn(ball(glowing('gold'), [0.33, 0, 0.72], 0.03), ((moon + frame / 4) * Math.PI) / 2),
    ),
  );
}

export function container(color: ColorName, size: number): Model {
  return scale(
    group(
      box(glossy(color), [0, 0, 0], [0.96, 0.96, 0.8], 0.07),
      pair((side) => box(matte('navy'), [side * 0.28, 0, 0], [0.1, 1, 0.82], 0.03)),
      box(matte('white'), [0.47, 0, 0.35], [0.04, 0.4, 0.2]),
    ),
    size,
  );
}

export function lockers(): Model {
  return repeat(3, (index) =>
    move(
      group(
        box(glossy('water'), [0, 0, 0], [0.4, 0.3, 1], 0.02),
        box(glossy('white'), [0.19, 0, 0.08], [0.04, 0.24, 0.86]),
        box(glowing(index === 1 ? 'orange' : 'cyan'), [0.21, 0, 0.74], [0.01, 0.12, 0.04]),
      ),
      [-0.22, (index - 1) * 0.31, 0],
    ),
  );
}

export function planter(): Model {
  return group(
    cone(glossy('white'), [0, 0, 0], 0.3, 0.2, 0.28),
    move(scale(bush(2, 'pink'), 0.85), [0, 0, 0.33]),
  );
}

/** An engine that lies along x, with its nozzle toward +x. */
export function thruster(frame: number): Model {
  const along = (material: Material, from: number, to: number, radius: number, head = radius) =>
    rod(material, [from, 0, 0.3], [to, 0, 0.3], radius, head);
  return group(
    along(glossy('steel'), -0.5, 0.1, 0.44),
    along(matte('orange'), -0.3, -0.2, 0.45),
    along(glossy('navy'), 0.1, 0.4, 0.3, 0.4),
    along(glowing('blue'), 0.39, 0.42, 0.35),
    along(glowing('cyan'), 0.4, 1.15 + 0.2 * hash(frame), 0.27, 0.01),
  );
}

/** Outer plating that fills a tile. A `corner` piece is the half toward +x and +y. */
export function plating(color: ColorName, corner: boolean): Model {
  const plate = box(matte(color), [0, 0, 0], [1, 1, 0.14], 0.02);
  return corner ? cut(plate, [-1, -1, 0], 0) : plate;
}

export function hullSide(depth: number): Model {
  return group(
    box(matte('slate'), [0, 0, depth - 0.3], [1.01, 1.01, 0.3], 0.012),
    box(matte('orange'), [0, 0, depth - 0.2], [1.02, 1.02, 0.06], 0.002),
    box(matte('navy'), [0, 0, 0], [0.96, 0.96, depth - 0.3], 0.03),
    box(glowing('gold'), [0, 0, 0.1], [0.97, 0.2, 0.05], 0.002),
    box(glowing('gold'), [0, 0, 0.1], [0.2, 0.97, 0.05], 0.002),
  );
}

/** A square of night sky that repeats, on a clear ground. */
export function drawStars(): Picture {
  const sky = new Picture(768, 768);
  for (let star = 0; star < 260; star++) {
    const [x, y] = [0, 1].map((axis) => 4 + Math.floor(hash(star, axis) * (sky.width - 8)));
    const radius = 1.1 + 2.2 * hash(star, 2) ** 6;
    const color = [COLORS.white, COLORS.cyan, COLORS.cream][star % 3];
    for (let dy = -3; dy <= 3; dy++) {
      for (let dx = -3; dx <= 3; dx++) {
        sky.set(
          x + dx,
          y + dy,
          color,
          ramp(radius, 0, Math.hypot(dx, dy)) * (0.4 + 0.6 * hash(star, 3)),
        );
      }
    }
  }
  return sky;
}
