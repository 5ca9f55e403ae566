import { chartOf, MINDS, type Chart, type Subject } from '@isorama/match';
import { addHeat, type HeatCell, type Moment } from '../heat-cells';
import type { MachineRecord, Sighting } from './watch';

/** A moment at which to look at one unit or commander. */
export interface MindMoment extends Moment {
  subject: Subject;
}

export interface TransitionCount {
  count: number;
  /** How many of those were part of a flap. */
  flaps: number;
  /** Its first flap, or else the first time that it was taken. */
  moment: MindMoment;
}

/** One machine over all matches. States are indexes into its chart's. */
export interface MachineTally {
  /** Left out for a built-in one. */
  chart?: Chart;
  states: Map<number, { ticks: number; moment: MindMoment; heat: Map<number, HeatCell> }>;
  transitions: Map<string, TransitionCount>;
}

export function chartIn({ chart }: MachineTally, id: string): Chart | undefined {
  return chart ?? (Object.hasOwn(MINDS, id) ? chartOf(MINDS[id]) : undefined);
}

export function addMachine(
  all: Map<string, MachineTally>,
  seed: number,
  { id, chart, states, steps }: MachineRecord,
): void {
  const tally: MachineTally = all.get(id) ?? { states: new Map(), transitions: new Map() };
  all.set(id, tally);
  tally.chart ??= chart;
  const momentOf = ([tick, subject]: Sighting) => ({ seed, tick, subject });
  for (const { state, ticks, first, heat } of states) {
    const count = tally.states.get(state) ?? { ticks: 0, moment: momentOf(first), heat: new Map() };
    tally.states.set(state, count);
    count.ticks += ticks;
    addHeat(count.heat, seed, heat);
  }
  for (const { taken, count, first, flaps, firstFlap } of steps) {
    for (const transition of taken) {
      const known = tally.transitions.get(transition) ?? {
        count: 0,
        flaps: 0,
        moment: momentOf(first),
      };
      tally.transitions.set(transition, known);
      if (firstFlap && known.flaps === 0) known.moment = momentOf(firstFlap);
      known.count += count;
      known.flaps += flaps;
    }
  }
}

/** Where the units of a machine were while a part of its chart was active. */
export function heatOfState(tally: MachineTally, id: string, path: string): Map<number, HeatCell> {
  const { states = [] } = chartIn(tally, id) ?? {};
  const isWithin = (name: string) =>
    name.split(', ').some((leaf) => `${leaf}.`.startsWith(`${path}.`));
  const merged = new Map<number, HeatCell>();
  for (const [state, { heat }] of tally.states) {
    for (const [key, cell] of isWithin(states[state]?.name ?? '') ? heat : []) {
      const other = merged.get(key);
      const total = cell.total + (other?.total ?? 0);
      merged.set(key, { ...(other && other.most >= cell.most ? other : cell), total });
    }
  }
  return merged;
}
