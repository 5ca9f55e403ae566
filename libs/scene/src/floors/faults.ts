import { FLOORS } from '@isorama/sim-core/level';
import { about, aboutLayer } from '../check/findings';
import type { Placement } from '../instances/placements';
import type { Problem } from '../scene/problem';

/** The floors that cannot be played: those with a bad number, and those that an instance puts out of range. */
export function floorFaults(placements: readonly Placement[]): Problem[] {
  const [{ scene: open }] = placements;
  return placements.flatMap(({ scene, visible, floor, instance, parent }): Problem[] => {
    if (!visible) return [];
    const faults = scene.floors.faults.map(({ group, message }) => {
      const { layer, ...finding } = aboutLayer(group)('bad-property', message);
      return { ...finding, file: scene.path, ...(scene === open && { layer }) };
    });
    const { least, most } = FLOORS;
    const far = scene.floors.all.find(
      ({ number }) => floor + number < least || floor + number > most,
    );
    if (!far || !instance || !parent) return faults;
    const message = `it is on floor ${floor}, so floor ${far.number} of its scene would be floor ${floor + far.number}, and floors go from ${least} to ${most}`;
    return [...faults, { ...about(instance, parent, 'floor-limit', message), file: open.path }];
  });
}
