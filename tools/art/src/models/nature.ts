import { brighten, mix, ramp } from '../render/color';
import { ball, box, cone, cut, group, move, repeat, rod, scale, turn } from '../render/model';
import type { Material, Model, Vec } from '../render/model';
import { hash, solidNoise, tileNoise } from '../render/noise';
import { COLORS, matte, weathered, type ColorName } from './palette';

/** The `index`th of a spiral of points that never line up. */
export function around(index: number, radius: number, z = 0): Vec {
  return [Math.cos(index * 2.4) * radius, Math.sin(index * 2.4) * radius, z];
}

function foliage(dark: ColorName, light: ColorName, depth: number, cells: number): Material {
  return {
    lumps: { depth, cells },
    color: ([x, y, z], normal) => {
      const sunny = ramp(-0.3, 1.3, normal[2] + solidNoise(x, y, z, 14) - 0.5);
      return mix(COLORS[dark], COLORS[light], sunny);
    },
  };
}

function boulder(seed: number, size: number, mossy = 0.4): Model {
  let stone = box(weathered(COLORS.rock, mossy), [0, 0, -0.45], [1, 1, 1.4], 0.1);
  for (let facet = 0; facet < 16; facet++) {
    const normal = around(facet + seed, 1, hash(facet, seed) * 1.7 - 0.15);
    stone = cut(stone, normal, 0.4 + 0.1 * hash(seed, facet, 1) + 0.05 * normal[2]);
  }
  return scale(turn(stone, seed), size);
}

/** A boulder that fills a tile, with small ones at its foot. */
export function rocks(seed: number, mossy?: number): Model {
  return group(
    boulder(seed, 0.8 + 0.2 * hash(seed), mossy),
    repeat(3, (index) =>
      move(boulder(seed + index + 9, 0.38 - index * 0.08, mossy), around(index + seed, 0.36)),
    ),
  );
}

export function pebbles(seed: number): Model {
  return repeat(4, (index) =>
    move(boulder(seed + index, 0.17 - index * 0.03, 0), around(index + seed, 0.12 + index * 0.07)),
  );
}

export function broadleaf(seed: number, dark: ColorName, light: ColorName): Model {
  const leaves = foliage(dark, light, 0.075, 11);
  const bark = weathered(COLORS.bark);
  return group(
    cone(bark, [0, 0, 0], 1.1, 0.11, 0.07),
    repeat(4, (root) => rod(bark, [0, 0, 0.2], around(root + seed, 0.22, -0.02), 0.07, 0.04)),
    repeat(3, (bough) => rod(bark, [0, 0, 0.55], around(bough + seed, 0.35, 1.05), 0.055, 0.03)),
    ball(leaves, [0, 0, 1.35], 0.52),
    repeat(13, (clump) => {
      const rise = clump / 12;
      const centre = around(
        clump + seed * 3,
        0.46 * Math.sqrt(1.05 - rise * rise),
        1.05 + rise * 0.68,
      );
      const radius = 0.28 + 0.1 * hash(clump, seed);
      return ball(leaves, centre, [radius, radius, radius * 0.85]);
    }),
  );
}

export function conifer(seed: number, tiers: number): Model {
  const needles = foliage('pine', 'moss', 0.06, 13);
  return group(
    cone(weathered(COLORS.bark), [0, 0, 0], 0.6, 0.1, 0.07),
    repeat(tiers, (tier) => {
      const radius = 0.26 + (tiers - 1 - tier) * 0.105;
      return cone(needles, around(tier + seed, 0.02, 0.35 + tier * 0.34), 0.66, radius, 0.03);
    }),
  );
}

export function bush(seed: number, berries?: ColorName): Model {
  const leaves = foliage('pine', 'grass', 0.05, 16);
  return group(
    ball(leaves, [0, 0, 0.2], 0.3),
    repeat(5, (clump) =>
      ball(leaves, around(clump + seed, 0.22, 0.12), 0.18 + 0.06 * hash(clump, seed)),
    ),
    berries
      ? repeat(14, (berry) =>
          ball(matte(berries), around(berry, 0.08 + berry * 0.02, 0.48 - berry * 0.016), 0.028),
        )
      : [],
  );
}

function blades(color: ColorName, seed: number, height: number): Model {
  return repeat(6, (blade) => {
    const tip = around(blade + seed, 0.09, height * (0.6 + 0.4 * hash(blade, seed)));
    return rod(matte(color), around(blade + seed, 0.025), tip, 0.02, 0.005);
  });
}

/** Places `count` things loosely within a tile. */
function scatter(seed: number, count: number, make: (index: number) => Model): Model {
  return repeat(count, (index) =>
    move(make(index), around(index + seed, 0.1 + 0.3 * hash(index, seed))),
  );
}

export function tufts(seed: number): Model {
  return scatter(seed, 3, (index) => blades('lime', seed + index, 0.19));
}

export function flowers(seed: number, color: ColorName): Model {
  return scatter(seed, 7, (index) => {
    const height = 0.09 + 0.07 * hash(index, seed);
    return group(
      cone(matte('moss'), [0, 0, 0], height, 0.012),
      ball(matte(color), [0, 0, height], [0.045, 0.045, 0.022]),
      ball(matte('gold'), [0, 0, height + 0.015], 0.016),
    );
  });
}

export function reeds(seed: number): Model {
  return scatter(seed, 4, (index) =>
    group(
      blades('moss', index, 0.42),
      cone(matte('moss'), [0, 0, 0], 0.45, 0.01),
      ball(matte('bark'), [0, 0, 0.46], [0.022, 0.022, 0.06]),
    ),
  );
}

export function lilies(seed: number): Model {
  return group(
    scatter(seed, 4, (index) => cone(matte('grass'), [0, 0, 0], 0.012, 0.12 - index * 0.015)),
    ball(matte('pink'), around(seed, 0.1 + 0.3 * hash(0, seed), 0.04), 0.045),
  );
}

export function mushrooms(seed: number): Model {
  return scatter(seed, 3, (index) =>
    scale(
      group(
        cone(matte('cream'), [0, 0, 0], 0.1, 0.028),
        cut(ball(matte('red'), [0, 0, 0.09], 0.075), [0, 0, -1], 0),
      ),
      1.2 - index * 0.25,
    ),
  );
}

export function stump(): Model {
  return group(
    cone(weathered(COLORS.bark, 0.4), [0, 0, 0], 0.24, 0.24, 0.17),
    cone(weathered(COLORS.sand), [0, 0, 0.23], 0.02, 0.14),
  );
}

/** The earth under the edge of a map. */
export function soil(depth: number): Model {
  const earth: Material = {
    color: ([x, y, z]) => {
      const wave = z + 0.14 * tileNoise(x, y, 3) + 0.06 * tileNoise(x, y, 11);
      const layers = mix(COLORS.bark, COLORS.dirt, 0.25 + 0.5 * ramp(0.3, 0.36, wave));
      const color = mix(layers, COLORS.moss, ramp(depth - 0.03, depth, wave));
      return brighten(color, 0.92 + 0.2 * solidNoise(x, y, z, 16));
    },
  };
  return box(earth, [0, 0, 0], [1.02, 1.02, depth], 0);
}
