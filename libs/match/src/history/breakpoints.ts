import type { Subject } from '../seats/subject';
import type { TraceEvent } from './events';
import type { Transition } from './trace';

/** A state is a path such as `onDuty.working`, or its parent `onDuty`. What is left out matches all. */
export type Breakpoint = {
  subject?: Subject;
  /** Ids of transitions that also meet it, for a state that is left in the step that enters it. */
  via?: string[];
} & (
  | { kind: 'enter'; mind?: string; state: string }
  | { kind: 'transition'; mind?: string; from?: string; to?: string }
  | { kind: 'death' }
  | { kind: 'link'; /** Its `linkIdOf`. */ link?: string }
);

export interface BreakpointHit {
  breakpoint: Breakpoint;
  tick: number;
  subject: Subject;
  transition?: Transition;
  /** The link that fired, in words. */
  link?: string;
}

const isIn = (name: string, state: string | undefined) =>
  state === undefined || name.split(', ').some((path) => `${path}.`.startsWith(`${state}.`));

function meets({ subject, what }: TraceEvent, breakpoint: Breakpoint): boolean {
  if ((breakpoint.subject ?? subject) !== subject) return false;
  if (breakpoint.kind === 'death') return 'kind' in what && what.kind === 'death';
  if (breakpoint.kind === 'link')
    return 'kind' in what && what.kind === 'link' && (breakpoint.link ?? what.link) === what.link;
  if (!('mind' in what) || (breakpoint.mind ?? what.mind) !== what.mind) return false;
  if (breakpoint.via?.some((id) => what.taken.includes(id))) return true;
  return breakpoint.kind === 'enter'
    ? isIn(what.to, breakpoint.state) && !isIn(what.from, breakpoint.state)
    : isIn(what.from, breakpoint.from) && isIn(what.to, breakpoint.to);
}

/** The first breakpoint that one of a tick's events meets. */
export function findHit(
  breakpoints: readonly Breakpoint[],
  events: readonly TraceEvent[],
): BreakpointHit | undefined {
  for (const breakpoint of breakpoints) {
    const event = events.find((each) => meets(each, breakpoint));
    if (!event) continue;
    const { what, ...moment } = event;
    const link = 'kind' in what && what.kind === 'link' && { link: what.text };
    return {
      breakpoint,
      ...moment,
      ...link,
      ...('mind' in what && { transition: { ...moment, ...what } }),
    };
  }
  return undefined;
}
