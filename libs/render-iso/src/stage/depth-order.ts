import type { Point } from '@isorama/scene';
import type { Composition, Shot } from '../composition';
import { DEPTH_STEPS } from '../sprites/depth-sort';
import { FLOOR_DEPTH, ROOF_DEPTH } from '../sprites/depths';
import { Field, SPRITE_WORDS, SpriteList, type Hit } from '../sprites/sprite-list';

export interface DepthEntry {
  hit: Hit;
  /** The world point on the ground that has its depth, under the middle of its picture. */
  at: Point;
  /** In tiles, with its Z-bias. */
  depth: number;
}

/** A thing with several depths, such as a chair with two layers, has an entry for each. */
export function depthOrderOf(composition: Composition, shot: Shot): DepthEntry[] {
  const list = new SpriteList([]);
  composition.compose(list, shot);
  const { depthPixels } = composition.projection;
  const { stack, heights } = composition;
  const entries: DepthEntry[] = [];
  const listed = new Map<Hit, Set<number>>();
  for (const [from, to] of list.sorted) {
    for (const index of list.order.subarray(from, to)) {
      const hit = list.hits?.[index];
      const depth = list.keys[index] / DEPTH_STEPS;
      if (!hit || depth <= FLOOR_DEPTH || depth >= ROOF_DEPTH) continue;
      // The parts of a sprite that a floor has cut lie apart in the order.
      const depths = listed.get(hit) ?? new Set();
      if (depths.has(depth)) continue;
      listed.set(hit, depths.add(depth));
      const sprite = list.floats.subarray(index * SPRITE_WORDS);
      const x = list.originX + sprite[Field.x] + (sprite[Field.acrossX] + sprite[Field.downX]) / 2;
      const lift = heights.offsetAt(stack?.floorOfSprite(index)).y;
      entries.push({ hit, at: { x, y: depth * depthPixels + lift }, depth });
    }
  }
  return entries;
}
