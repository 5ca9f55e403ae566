import { commanderDelays } from '@isorama/bot-ai';
import { ROLE_DELAYS, type SimConfig } from '@isorama/packs';
import { toTicks, type DelaySettings } from '@isorama/sim-core';
import type { Chart } from './chart';

/** By name, the ticks of each delay, or the least and the most that are drawn for it. */
export type DelayTicks = Readonly<Record<string, number | readonly [number, number]>>;

const FROM_SETTINGS: DelaySettings<SimConfig> = { ...ROLE_DELAYS, ...commanderDelays };

/** A chart's named delays, in a match with these settings. Those that its own code works out are left out. */
export function delaysIn(config: SimConfig, { ownDelays = {} }: Chart): DelayTicks {
  const usual = Object.entries(FROM_SETTINGS).map(([name, secondsIn]) => {
    const seconds = secondsIn(config);
    return [name, typeof seconds === 'number' ? toTicks(seconds) : seconds.map(toTicks)];
  });
  const all = Object.entries({ ...Object.fromEntries(usual), ...ownDelays });
  return Object.fromEntries(all.filter(([, ticks]) => ticks !== null)) as DelayTicks;
}
