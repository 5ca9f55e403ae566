import {
  memoOf,
  unpackSensors,
  type MindChange,
  type Observation,
  type SimEvent,
} from '@isorama/sim-core';
import type { Match } from '../match';
import type { Subject } from '../seats/subject';

/** A change of state, and why. `tick` is the first at which the new state shows. */
export interface Transition {
  tick: number;
  subject: Subject;
  /** The machine's id. */
  mind: string;
  from: string;
  to: string;
  /** The guards that passed, or `after` and the delay that ran out. */
  reason: string;
  /** What it sensed; null when a delay ran out. */
  sensors: Record<string, boolean> | null;
}

export interface TimelineMark {
  tick: number;
  kind: 'cast' | 'death' | 'order';
  subject: Subject;
  text: string;
}

export interface SubjectHistory {
  /** The tick on which it appeared, and the one on which it or its corpse was removed. */
  born: number;
  gone?: number;
  transitions: Transition[];
  marks: TimelineMark[];
  samples: { tick: number[]; health: number[]; mana: number[] };
}

/** Past this many entries of one kind, the older half is dropped. */
const MAX_TRACE_ENTRIES = 250_000;
const SAMPLE_TICKS = 15;

interface Sample {
  tick: number;
  subject: Subject;
  health: number;
  mana: number;
}

type Change = MindChange & { tick: number; subject: Subject };

export function describeChange({ tick, subject, mind, from, to, sensors }: Change): Transition {
  const memo = memoOf(mind);
  return {
    tick,
    subject,
    mind: mind.machine.id,
    from: memo.names[from],
    to: memo.names[to],
    reason: memo.reasonFor(from, sensors),
    sensors: sensors === null ? null : unpackSensors(mind, sensors),
  };
}

/** What every unit did over a match, so that one can be chosen after the fact. */
export class Trace {
  private changes: Change[] = [];
  private marks: TimelineMark[] = [];
  private samples: Sample[] = [];
  private lives: { tick: number; subject: Subject; type: 'born' | 'gone' }[] = [];

  /** Notes the tick that has just run. */
  record({ tick, changes, orders, sim: { observation } }: Match): void {
    const sample = (subject: Subject) => {
      const health = observation.unit(subject)?.health ?? 0;
      this.samples.push({ tick, subject, health, mana: observation.gear(subject)?.mana ?? 0 });
    };
    for (const change of changes) this.changes.push({ tick, ...change });
    for (const order of orders) this.marks.push({ tick, kind: 'order', ...order });
    for (const event of observation.events) this.note(tick, event, observation);
    // Only driven units regain anything by default. The others change only when they are hit.
    if (tick % SAMPLE_TICKS === 1) observation.drivenIds().forEach(sample);

    for (const list of [this.changes, this.marks, this.samples, this.lives]) {
      if (list.length > MAX_TRACE_ENTRIES) list.splice(0, MAX_TRACE_ENTRIES / 2);
    }
  }

  dropAfter(tick: number): void {
    const isKept = (entry: { tick: number }) => entry.tick <= tick;
    this.changes = this.changes.filter(isKept);
    this.marks = this.marks.filter(isKept);
    this.samples = this.samples.filter(isKept);
    this.lives = this.lives.filter(isKept);
  }

  /** The match's marks, thinned evenly to at most `limit` of each kind. */
  allMarks(limit: number): TimelineMark[] {
    return (['cast', 'death', 'order'] as const).flatMap((kind) => {
      const marks = this.marks.filter((mark) => mark.kind === kind);
      const every = Math.ceil(marks.length / limit);
      return marks.filter((_, index) => index % every === 0);
    });
  }

  historyOf(subject: Subject): SubjectHistory {
    const isOwn = (entry: { subject: Subject }) => entry.subject === subject;
    const samples = this.samples.filter(isOwn);
    const when = (type: string) =>
      this.lives.find((entry) => isOwn(entry) && entry.type === type)?.tick;
    return {
      born: when('born') ?? 0,
      gone: when('gone'),
      transitions: this.changes.filter(isOwn).map(describeChange),
      marks: this.marks.filter(isOwn),
      samples: {
        tick: samples.map(({ tick }) => tick),
        health: samples.map(({ health }) => health),
        mana: samples.map(({ mana }) => mana),
      },
    };
  }

  private note(tick: number, event: SimEvent, observation: Observation): void {
    const subject = event.unit;
    switch (event.type) {
      case 'cast':
        this.marks.push({ tick, kind: 'cast', subject, text: event.ability });
        break;
      case 'death':
        this.marks.push({ tick, kind: 'death', subject, text: `Unit ${subject} died` });
        break;
      case 'born':
      case 'gone':
        this.lives.push({ tick, subject, type: event.type });
        break;
      case 'hit':
        if (event.left > 0 && observation.gear(subject)) break;
        this.samples.push(
          { tick: tick - 1, subject, health: event.left + event.amount, mana: 0 },
          { tick, subject, health: event.left, mana: 0 },
        );
    }
  }
}
