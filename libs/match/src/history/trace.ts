import type { MindStep } from '../charts/chart';
import type { Subject } from '../seats/subject';
import { MARK_KINDS, type Mark, type TraceEvent } from './events';

interface Moment {
  tick: number;
  subject: Subject;
}

/** A change of state, and why. `tick` is the first at which the new state shows. */
export type Transition = MindStep & Moment;
export type TimelineMark = Mark & Moment;

export interface SubjectHistory {
  /** The tick on which it appeared, and the one on which it or its corpse was removed. */
  born: number;
  gone?: number;
  transitions: Transition[];
  marks: TimelineMark[];
  samples: { tick: number[]; health: number[]; mana: number[] };
}

/** The events whose `what` has this key. */
type EventsWith<Key extends string> = (Moment & {
  what: Extract<TraceEvent['what'], Record<Key, unknown>>;
})[];

const flat = <What>({ what, ...moment }: Moment & { what: What }) => ({ ...moment, ...what });

/** What every unit did over a match, so that one can be chosen after the fact. */
export class Trace {
  private changes: EventsWith<'mind'> = [];
  private marks: EventsWith<'kind'> = [];
  private samples: EventsWith<'health'> = [];
  private lives: EventsWith<'life'> = [];

  /** Past `mostOfAKind` events, the older half of that kind is dropped. */
  constructor(private readonly mostOfAKind = Infinity) {}

  add(events: readonly TraceEvent[]): void {
    const { changes, marks, samples, lives, mostOfAKind } = this;
    for (const event of events) {
      const { what } = event;
      const list: TraceEvent[] =
        'mind' in what ? changes : 'kind' in what ? marks : 'life' in what ? lives : samples;
      if (list.push(event) > mostOfAKind) list.splice(0, mostOfAKind / 2);
    }
  }

  dropAfter(tick: number): void {
    const isKept = (event: Moment) => event.tick <= tick;
    this.changes = this.changes.filter(isKept);
    this.marks = this.marks.filter(isKept);
    this.samples = this.samples.filter(isKept);
    this.lives = this.lives.filter(isKept);
  }

  /** The changes of state and the marks of one tick. */
  eventsAt(tick: number): TraceEvent[] {
    return [this.changes, this.marks].flatMap((list: TraceEvent[]) =>
      list.slice(countBefore(list, tick), countBefore(list, tick + 1)),
    );
  }

  /** The match's marks, thinned evenly to at most `limit` of each kind. */
  allMarks(limit: number): TimelineMark[] {
    return MARK_KINDS.flatMap((kind) => {
      const marks = this.marks.filter(({ what }) => what.kind === kind);
      const every = Math.ceil(marks.length / limit);
      return marks.filter((_, index) => index % every === 0).map(flat);
    });
  }

  historyOf(subject: Subject): SubjectHistory {
    const isOwn = (event: Moment) => event.subject === subject;
    const samples = this.samples.filter(isOwn);
    const when = (life: string) =>
      this.lives.find((event) => isOwn(event) && event.what.life === life)?.tick;
    return {
      born: when('born') ?? 0,
      gone: when('gone'),
      transitions: this.changes.filter(isOwn).map(flat),
      marks: this.marks.filter(isOwn).map(flat),
      samples: {
        tick: samples.map(({ tick }) => tick),
        health: samples.map(({ what }) => what.health),
        mana: samples.map(({ what }) => what.mana),
      },
    };
  }
}

function countBefore(inOrder: readonly Moment[], tick: number): number {
  let [low, high] = [0, inOrder.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (inOrder[middle].tick < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}
