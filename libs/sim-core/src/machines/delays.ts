import { toTicks } from '../config/time';
import { between } from '../state/random';
import type { World } from '../world';

/** By name, how the settings give each delay of a machine: as seconds, or as a range to draw from. */
export type DelaySettings<Config> = Record<
  string,
  (config: Config) => number | readonly [least: number, most: number]
>;

/** The `delays` of a behaviour. Ranges are drawn from a stream of the match's random numbers. */
export function delaysFrom<W extends World>(settings: DelaySettings<W['config']>, stream: string) {
  const delays = Object.entries(settings).map(([name, secondsIn]) => {
    const ticksIn = (world: W) => {
      const seconds = secondsIn(world.config);
      return toTicks(
        typeof seconds === 'number' ? seconds : between(world.random(stream), ...seconds),
      );
    };
    return [name, ticksIn] as const;
  });
  return Object.fromEntries(delays);
}
