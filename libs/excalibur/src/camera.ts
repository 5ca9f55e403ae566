import type { Composition } from '@isorama/render-iso/in-engine';
import { startingViewOf } from '@isorama/scene';
import { vec, type Resolution, type Vector } from 'excalibur';
import type { Sight } from './sight';
import { unitPosition } from './view/sightings';

/** About this many tiles' widths span a screen of any size, around a player. */
const TILES_ACROSS = 9;

/** Where a unit is in the world, if it is in the frame. */
export function worldPosOf(
  id: number | null,
  sight: Sight,
  { ground, heights }: Composition,
): Vector | undefined {
  const { units } = sight.frame;
  const index = id === null ? -1 : units.id.subarray(0, units.count).indexOf(id);
  if (index < 0) return undefined;
  const at = unitPosition(sight, index);
  const { x, y } = heights.raise(ground.toScreen(at), at.elevation);
  return vec(x, y);
}

/** Whole numbers keep pixel art even. */
const evenZoom = (zoom: number) =>
  zoom >= 1 ? Math.round(zoom) : Math.max(0.25, Math.round(zoom * 4) / 4);

/** Looks at the player, or else as the scene's Camera does, or else at all of the map. */
export function startingCamera(
  { width, height }: Resolution,
  composition: Composition,
  sight: Sight,
): { pos: Vector; zoom: number } {
  const { scene, grid, heights } = composition;
  const own = scene && startingViewOf(scene);
  const player = worldPosOf(sight.frame.player, sight, composition);
  const all = composition.bounds();
  const middle = own
    ? heights.raise(grid.tileToScreen(own.at), own.at.floor)
    : { x: all.x + all.width / 2, y: all.y + all.height / 2 };
  const suited =
    player && scene
      ? evenZoom(Math.sqrt(width * height) / (scene.map.tileWidth * TILES_ACROSS))
      : Math.min(width / all.width, height / all.height);
  return {
    pos: player ?? vec(middle.x, middle.y),
    zoom: own?.zoom ?? (Number.isFinite(suited) ? suited : 1),
  };
}
