import type { Chart, Subject, SubjectHistory, TimelineMark } from '@isorama/match';
import { shortName } from '../minds/explain';
import { stateColor } from '../minds/state-colors';

/** A stay in one state. It lasts until the next one's tick. */
export interface Stay {
  tick: number;
  state: string;
  color: string;
  reason?: string;
}

export interface Plot {
  name: string;
  color: string;
  max: number;
  ticks: number[];
  values: number[];
}

/** One row of the timeline. */
export interface Lane {
  /** Whose states and marks these are. */
  subject?: Subject;
  stays?: Stay[];
  /** The tick at which the last stay ends, if the unit is gone. */
  until?: number;
  marks?: TimelineMark[];
  plots?: Plot[];
}

export const laneHeightOf = ({ plots }: Lane) => (plots ? 32 : 26);

export function staysOf(
  { transitions, born }: SubjectHistory,
  chart: Chart | undefined,
): Stay[] | undefined {
  if (!chart) return undefined;
  const names = chart.states.map(({ name }) => name);
  const stay = (tick: number, name: string, reason?: string) => ({
    tick,
    reason,
    state: shortName(name),
    color: stateColor(name, names.indexOf(name)),
  });
  const first = transitions[0]?.from ?? chart.start;
  return [stay(born, first), ...transitions.map(({ tick, to, reason }) => stay(tick, to, reason))];
}

export function plotsOf(
  { samples, born }: SubjectHistory,
  full: { health?: number; mana?: number },
): Plot[] {
  const plot = (name: string, color: string, recorded: number[], most = 0): Plot => {
    const max = recorded.reduce((a, b) => Math.max(a, b), most);
    // A unit that has never been hit has no samples.
    return {
      name,
      color,
      max,
      ticks: [born, ...samples.tick],
      values: [recorded[0] ?? max, ...recorded],
    };
  };
  return [
    plot('Mana', '#6cabff', samples.mana, full.mana),
    plot('Health', '#5fd396', samples.health, full.health),
  ].filter(({ max }) => max > 0);
}

/** The indexes of the samples that shape a plot: the lowest and the highest in each pixel. */
export function outlineOf(
  { ticks, values }: Pick<Plot, 'ticks' | 'values'>,
  xOf: (tick: number) => number,
): number[] {
  const kept: number[] = [];
  for (let index = 0; index < ticks.length;) {
    const pixel = Math.floor(xOf(ticks[index]));
    let [low, high] = [index, index];
    for (index++; index < ticks.length && xOf(ticks[index]) < pixel + 1; index++) {
      if (values[index] < values[low]) low = index;
      if (values[index] > values[high]) high = index;
    }
    kept.push(Math.min(low, high));
    if (low !== high) kept.push(Math.max(low, high));
  }
  return kept;
}

const textOfMark = ({ kind, text }: TimelineMark) =>
  kind === 'signal' || kind === 'record' ? `${kind} ${text}` : text;

/** What a lane holds at a tick, in words. A mark counts within `slack` ticks. */
export function describeAt({ stays, marks, plots }: Lane, tick: number, slack: number): string {
  const stay = stays?.findLast((each) => each.tick <= tick);
  const near = marks?.filter((mark) => Math.abs(mark.tick - tick) <= slack) ?? [];
  const values = (plots ?? []).flatMap(({ name, ticks, values }) => {
    const value = values[ticks.findLastIndex((at) => at <= tick)];
    return value === undefined ? [] : `${name} ${Math.round(value)}`;
  });
  return [
    ...(stay ? [stay.reason ? `${stay.state} (${stay.reason})` : stay.state] : []),
    ...[...new Set(near.map(textOfMark))].slice(0, 3),
    ...values.reverse(),
  ].join(' · ');
}
