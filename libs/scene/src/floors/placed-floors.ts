import type { ScreenPoint } from '../geometry/grid';
import type { Placement } from '../instances/placements';
import type { Layer } from '../model/types';
import type { SceneFloor } from './floors';

// What an instance brings in is on the instance's floor, plus its own floor in its own scene.

/** Floor 0 is left out, as everywhere. */
export const onFloor = <Place extends object>(
  place: Place,
  floor: number | undefined,
): Place & { floor?: number } => (floor ? { ...place, floor } : place);

export const floorOfLayer = (placement: Placement, layer: Pick<Layer, 'id'> | undefined): number =>
  placement.floor + placement.scene.floors.ofLayer(layer);

/** `id` is that of an object of the placement's own scene. */
export const floorOfObject = (placement: Placement, id: number): number =>
  placement.floor + placement.scene.floors.ofObject(id);

/**
 * The open scene's floors, with those that only its instances have, lowest first. The latter have
 * no `groups`, since theirs are in other files.
 */
export function floorsInPlay(placements: readonly Placement[]): SceneFloor[] {
  const floors = new Map(placements[0].scene.floors.all.map((floor) => [floor.number, floor]));
  for (const placement of placements) {
    for (const { number: own, name, offset } of placement.visible
      ? placement.scene.floors.all
      : []) {
      const number = placement.floor + own;
      if (floors.has(number)) continue;
      const { x, y } = liftOf(placement);
      floors.set(number, {
        number,
        name,
        groups: [],
        offset: { x: x + offset.x, y: y + offset.y },
      });
    }
  }
  return [...floors.values()].sort((a, b) => a.number - b.number);
}

/** The height on screen of the floor that an instance stands on. */
export function liftOf({ instance, parent }: Placement): ScreenPoint {
  if (!instance || !parent) return { x: 0, y: 0 };
  const { scene } = parent;
  const [outer, own] = [liftOf(parent), scene.floors.offsetOf(scene.layerOf(instance.id))];
  return { x: outer.x + own.x, y: outer.y + own.y };
}
