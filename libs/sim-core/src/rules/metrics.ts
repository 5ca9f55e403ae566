import { InputError } from '../input-error';
import type { BaseEvent } from '../state/state';
import type { World } from '../world';

/** Each has a figure and a heatmap in a playtest. */
export const MAX_METRICS = 64;

/** Adds to one of the match's metrics, and says where. */
export function record(world: World, name: string, amount: number, at: Omit<BaseEvent, 'type'>) {
  const { metrics } = world.state;
  if (!metrics.has(name) && metrics.size === MAX_METRICS)
    throw new InputError(`A match can record ${MAX_METRICS} names, and "${name}" is one more.`);
  metrics.set(name, (metrics.get(name) ?? 0) + amount);
  world.announce({ type: 'record', name, amount, ...at });
}
