import type { Breakpoint, Chart, Subject } from '@isorama/match';
import { statesIn } from '@isorama/sim-core';
import { shortName, transitionsOf } from '../minds/explain';

// A chart knows states and transitions by id, and a breakpoint knows states by path.

const pathOf = ({ root }: Chart, id: string) =>
  statesIn(root).find((state) => state.id === id)?.path ?? '';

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
  return root.children.flatMap(statesIn).map(({ path }) => path);
}

/** The breakpoint that a click on a chart's state or transition label stands for. */
export function breakpointAt(chart: Chart, ids: string[], subject?: Subject): Breakpoint {
  const scope = { mind: chart.id, subject };
  const clicked = movesOf(chart).filter(({ id }) => ids.includes(id));
  if (clicked.length === 0) return { ...scope, kind: 'enter', state: pathOf(chart, ids[0]) };
  const from = statePathsOf(chart).findLast((path) => clicked.every((t) => isWithin(t.from, path)));
  return { ...scope, kind: 'transition', from, to: clicked[0].to };
}

/** The parts of a chart that a breakpoint marks. */
export function chartIdsOf(breakpoint: Breakpoint, chart: Chart): string[] {
  if (breakpoint.kind === 'death' || breakpoint.mind !== chart.id) return [];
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
  if (breakpoint.kind === 'enter') return `enters ${shortName(breakpoint.state)}`;
  const { from = 'any state', to = 'any state' } = breakpoint;
  return `goes from ${shortName(from)} to ${shortName(to)}`;
}
