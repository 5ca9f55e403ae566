import type { Chart } from '@isorama/match';
import { statesIn, type ChartState, type ChartTransition } from '@isorama/sim-core';
import { sum } from '../statistics';
import { chartIn, type MachineTally, type MindMoment } from './tally';

export interface StateCoverage {
  id: string;
  /** Such as `onDuty.walking`. */
  path: string;
  /** Of the time that the machine's units were alive. */
  share: number;
  /** Undefined if it was never entered. */
  moment?: MindMoment;
}

export interface TransitionCoverage {
  id: string;
  /** Such as `idle → chasing [foeInSight]`. */
  text: string;
  count: number;
  flaps: number;
  /** Undefined if it was never taken. */
  moment?: MindMoment;
}

/** What a playtest saw of one machine. */
export interface MachineCoverage {
  id: string;
  chart: Chart;
  states: StateCoverage[];
  transitions: TransitionCoverage[];
}

export function coverageOf(machines: ReadonlyMap<string, MachineTally> = new Map()) {
  return [...machines]
    .flatMap(([id, tally]): MachineCoverage[] => {
      const chart = chartIn(tally, id);
      const hasParts = chart && chart.root.children.length + chart.root.transitions.length > 0;
      return hasParts ? [machineCoverage(chart, tally)] : [];
    })
    .sort((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
}

function machineCoverage(chart: Chart, tally: MachineTally): MachineCoverage {
  const all = statesIn(chart.root);
  const byId = new Map(all.map((state) => [state.id, state]));
  const textOf = ({ source, targets, trigger, guard }: ChartTransition) => {
    const [from, ...to] = [source, ...targets].map((id) => byId.get(id)?.path || chart.id);
    const cause = [trigger !== 'tick' && trigger, guard && `[${guard}]`].filter(Boolean);
    return [from, ...(to.length > 0 ? ['→', to.join(', ')] : []), ...cause].join(' ');
  };
  const declared = all.flatMap(({ transitions }) => transitions);
  const transitions = declared.map((transition) => {
    const { count = 0, flaps = 0, moment } = tally.transitions.get(transition.id) ?? {};
    // One with no target is often taken along with one that flaps, in another region.
    const own = transition.targets.length > 0 ? flaps : 0;
    return { id: transition.id, text: textOf(transition), count, flaps: own, moment };
  });

  const total = sum([...tally.states.values()].map(({ ticks }) => ticks)) || 1;
  const coverState = (state: ChartState): StateCoverage => {
    const { id, path } = state;
    const stays = [...tally.states].flatMap(([index, count]) =>
      chart.states[index]?.active.includes(id) ? count : [],
    );
    // `always` may leave a state in the step that enters it.
    const within = new Set(statesIn(state).map((each) => each.id));
    const passes = declared.flatMap(
      ({ source }, at) => (within.has(source) && transitions[at].moment) || [],
    );
    const [moment] = [...stays.map((stay) => stay.moment), ...passes];
    return { id, path, share: sum(stays.map(({ ticks }) => ticks)) / total, moment };
  };
  const states = all.slice(1).filter(({ type }) => type !== 'history');
  return { id: chart.id, chart, states: states.map(coverState), transitions };
}

/** Such as `1 of 5 states never entered, 2 transitions flap`. */
export function coverageText({ states, transitions }: MachineCoverage): string {
  const lacking = (parts: { moment?: MindMoment }[], words: string) => {
    const { length } = parts.filter(({ moment }) => !moment);
    return length > 0 && `${length} of ${parts.length} ${words}`;
  };
  const flapping = transitions.filter(({ flaps }) => flaps > 0).length;
  const findings = [
    lacking(states, 'states never entered'),
    lacking(transitions, 'transitions never taken'),
    flapping > 0 && `${flapping} flapping`,
  ];
  return findings.filter(Boolean).join(', ') || 'every state and transition was seen';
}
