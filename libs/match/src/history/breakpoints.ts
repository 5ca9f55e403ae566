import { memoOf } from '@isorama/sim-core';
import type { Match } from '../match';
import type { Subject } from '../seats/subject';
import { describeChange, type Transition } from './trace';

/** A state is a path such as `onDuty.working`, or its parent `onDuty`. What is left out matches all. */
export type Breakpoint = { subject?: Subject } & (
  | { kind: 'enter'; mind?: string; state: string }
  | { kind: 'transition'; mind?: string; from?: string; to?: string }
  | { kind: 'death' }
);

export interface BreakpointHit {
  breakpoint: Breakpoint;
  tick: number;
  subject: Subject;
  transition?: Transition;
}

const isIn = (name: string, state: string | undefined) =>
  state === undefined || name.split(', ').some((path) => `${path}.`.startsWith(`${state}.`));

/** The first breakpoint that the tick which has just run has met. */
export function findHit(
  breakpoints: readonly Breakpoint[],
  { tick, changes, sim }: Match,
): BreakpointHit | undefined {
  for (const breakpoint of breakpoints) {
    const concerns = (subject: Subject) => (breakpoint.subject ?? subject) === subject;
    if (breakpoint.kind === 'death') {
      const death = sim.observation.events.find(
        ({ type, unit }) => type === 'death' && concerns(unit),
      );
      if (death) return { breakpoint, tick, subject: death.unit };
      continue;
    }
    const change = changes.find(({ subject, mind, from, to }) => {
      if (!concerns(subject) || (breakpoint.mind ?? mind.machine.id) !== mind.machine.id)
        return false;
      const { names } = memoOf(mind);
      return breakpoint.kind === 'enter'
        ? isIn(names[to], breakpoint.state) && !isIn(names[from], breakpoint.state)
        : isIn(names[from], breakpoint.from) && isIn(names[to], breakpoint.to);
    });
    if (change)
      return {
        breakpoint,
        tick,
        subject: change.subject,
        transition: describeChange({ tick, ...change }),
      };
  }
  return undefined;
}
