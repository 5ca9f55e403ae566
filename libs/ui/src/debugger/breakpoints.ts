import type { Breakpoint, Subject } from '@isorama/match';
import type { Mind } from '@isorama/sim-core';
import { shortName } from '../minds/explain';
import { describeMachine, flatten } from '../statechart/describe';

// A chart knows states and transitions by id, and a breakpoint knows states by path.

const pathOf = ({ machine }: Mind, id: string) => machine.getStateNodeById(id).path.join('.');

const isWithin = (path: string, outer = '') => outer === '' || `${path}.`.startsWith(`${outer}.`);

function transitionsOf(mind: Mind) {
  return flatten(describeMachine(mind.machine))
    .flatMap(({ transitions }) => transitions)
    .filter(({ targets }) => targets.length > 0)
    .map(({ id, source, targets }) => ({
      id,
      from: pathOf(mind, source),
      to: pathOf(mind, targets[0]),
    }));
}

/** The path of every state of a mind, parents included. */
export function statePathsOf(mind: Mind): string[] {
  const [, ...states] = flatten(describeMachine(mind.machine));
  return states.map(({ id }) => pathOf(mind, id));
}

/** The breakpoint that a click on a chart's state or transition label stands for. */
export function breakpointAt(mind: Mind, ids: string[], subject?: Subject): Breakpoint {
  const scope = { mind: mind.machine.id, subject };
  const clicked = transitionsOf(mind).filter(({ id }) => ids.includes(id));
  if (clicked.length === 0) return { ...scope, kind: 'enter', state: pathOf(mind, ids[0]) };
  const from = statePathsOf(mind).findLast((path) => clicked.every((t) => isWithin(t.from, path)));
  return { ...scope, kind: 'transition', from, to: clicked[0].to };
}

/** The parts of a chart that a breakpoint marks. */
export function chartIdsOf(breakpoint: Breakpoint, mind: Mind): string[] {
  if (breakpoint.kind === 'death' || breakpoint.mind !== mind.machine.id) return [];
  if (breakpoint.kind === 'enter') {
    return flatten(describeMachine(mind.machine))
      .map(({ id }) => id)
      .filter((id) => pathOf(mind, id) === breakpoint.state);
  }
  return transitionsOf(mind)
    .filter(({ from, to }) => isWithin(from, breakpoint.from) && isWithin(to, breakpoint.to))
    .map(({ id }) => id);
}

/** What it waits for, without whom: "enters chasing". */
export function describeBreakpoint(breakpoint: Breakpoint): string {
  if (breakpoint.kind === 'death') return 'dies';
  if (breakpoint.kind === 'enter') return `enters ${shortName(breakpoint.state)}`;
  const { from = 'any state', to = 'any state' } = breakpoint;
  return `goes from ${shortName(from)} to ${shortName(to)}`;
}
