import type { Sim } from '@isorama/packs';

/** A living unit, as `Sim.forEachUnit` tells of it. */
export interface SampledUnit {
  id: number;
  slot: number;
  x: number;
  y: number;
  stride: number;
  isGoing: boolean;
  floor: number;
}

/** Takes samples of all the living. Each reuses the list and the objects of the last. */
export function samplerOf(sim: Sim): () => readonly SampledUnit[] {
  const units: SampledUnit[] = [];
  let count = 0;
  const visit: Parameters<Sim['forEachUnit']>[0] = (id, slot, x, y, stride, isGoing, floor) => {
    if (count === units.length) units.push({ id, slot, x, y, stride, isGoing, floor });
    const unit = units[count++];
    unit.id = id;
    unit.slot = slot;
    unit.x = x;
    unit.y = y;
    unit.stride = stride;
    unit.isGoing = isGoing;
    unit.floor = floor;
  };
  return () => {
    count = 0;
    sim.forEachUnit(visit);
    while (units.length > count) units.pop();
    return units;
  };
}
