import type { Breakpoint, Chart, Subject } from '@isorama/match';
import { statesIn } from '@isorama/sim-core';
import { shortName, transitionsOf } from '../minds/explain';

// A chart knows states and transitions by id, and a breakpoint knows states by path.

const stateOf = ({ root }: Chart, id: string) => statesIn(root).find((state) => state.id === id);

/** A history state stands for its parent. */
function pathOf(chart: Chart, id: string): string {
  const { path = '', type } = stateOf(chart, id) ?? {};
  return type === 'history' ? path.split('.').slice(0, -1).join('.') : path;
}

const isWithin = (path: string, outer = '') => outer === '' || `${path}.`.startsWith(`${outer}.`);

function movesOf(chart: Chart) {
  return transitionsOf(chart)
    .filter(({ targets }) => targets.length > 0)
    .map(({ id, source, targets }) => ({
      id,
      from: pathOf(chart, source),
      to: pathOf(chart, targets[0]),
    }));
}

/** The path of every state of a chart, parents included. */
export function statePathsOf({ root }: Chart): string[] {
  const states = root.children.flatMap(statesIn).filter(({ type }) => type !== 'history');
  return states.map(({ path }) => path);
}

/** Whether a machine may leave a state in the step that enters it, so that no tick shows it there. */
function isPassedThrough({ root }: Chart, path: string): boolean {
  const state = statesIn(root).find((each) => each.path === path);
  if (!state) return false;
  const raises = state.entry.some((action) => action.startsWith('raise'));
  return (
    raises ||
    state.type === 'final' ||
    state.transitions.some(({ trigger }) => trigger === 'always')
  );
}

export function breakpointOnEntering(chart: Chart, state: string, subject?: Subject): Breakpoint {
  const ways = movesOf(chart).filter(({ from, to }) => to === state && from !== state);
  const via = isPassedThrough(chart, state) ? ways.map(({ id }) => id) : undefined;
  return { mind: chart.id, subject, kind: 'enter', state, via };
}

/** The breakpoint that a click on a chart's state or transition label stands for. */
export function breakpointAt(chart: Chart, ids: string[], subject?: Subject): Breakpoint {
  const clicked = movesOf(chart).filter(({ id }) => ids.includes(id));
  if (clicked.length === 0) return breakpointOnEntering(chart, pathOf(chart, ids[0]), subject);
  const from = statePathsOf(chart).findLast((path) => clicked.every((t) => isWithin(t.from, path)));
  const { to } = clicked[0];
  const isBrief = [from ?? '', to].some((path) => isPassedThrough(chart, path));
  return { mind: chart.id, subject, kind: 'transition', from, to, via: isBrief ? ids : undefined };
}

/** The parts of a chart that a breakpoint marks. */
export function chartIdsOf(breakpoint: Breakpoint, chart: Chart): string[] {
  if (breakpoint.kind === 'death' || breakpoint.kind === 'link') return [];
  if (breakpoint.mind !== chart.id) return [];
  const marked =
    breakpoint.kind === 'enter'
      ? statesIn(chart.root).filter(({ path }) => path === breakpoint.state)
      : movesOf(chart).filter(
          ({ from, to }) => isWithin(from, breakpoint.from) && isWithin(to, breakpoint.to),
        );
  return marked.map(({ id }) => id);
}

/** What it waits for, without whom: "enters chasing". */
export function describeBreakpoint(breakpoint: Breakpoint): string {
  if (breakpoint.kind === 'death') return 'dies';
  if (breakpoint.kind === 'link') return 'fires';
  if (breakpoint.kind === 'enter') return `enters ${shortName(breakpoint.state)}`;
  const { from = 'any state', to = 'any state' } = breakpoint;
  return `goes from ${shortName(from)} to ${shortName(to)}`;
}
