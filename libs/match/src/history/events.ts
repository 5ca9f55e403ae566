import type { Observation, SimEvent } from '@isorama/packs';
import { stepOf, type MindStep } from '../charts/chart';
import type { Match } from '../match';
import { linkIdOf } from '../seats/circuit';
import type { Subject } from '../seats/subject';

export const MARK_KINDS = ['cast', 'death', 'order', 'signal', 'record', 'link'] as const;

export interface Mark {
  kind: (typeof MARK_KINDS)[number];
  text: string;
  /** For the kind `link`: its `linkIdOf`. */
  link?: string;
}

/** Something that the debugger shows of a subject. `tick` is the first at which it shows. */
export interface TraceEvent {
  tick: number;
  subject: Subject;
  what: MindStep | Mark | { life: 'born' | 'gone' } | { health: number; mana: number };
}

const SAMPLE_TICKS = 15;

/** Those of the tick that has just run. */
export function eventsOf({ tick, changes, orders, sim: { observation } }: Match): TraceEvent[] {
  const events: TraceEvent[] = [];
  for (const change of changes)
    events.push({ tick, subject: change.subject, what: stepOf(change) });
  for (const { subject, text } of orders)
    events.push({ tick, subject, what: { kind: 'order', text } });
  for (const event of observation.events) note(events, event, observation);
  // Only driven units regain anything by default. The others change only when they are hit.
  for (const subject of tick % SAMPLE_TICKS === 1 ? observation.drivenIds() : []) {
    const health = observation.unit(subject)?.health ?? 0;
    events.push({ tick, subject, what: { health, mana: observation.gear(subject)?.mana ?? 0 } });
  }
  return events;
}

function note(events: TraceEvent[], event: SimEvent, observation: Observation): void {
  const { tick } = observation;
  const subject = event.unit;
  switch (event.type) {
    case 'cast':
      events.push({ tick, subject, what: { kind: 'cast', text: event.ability } });
      break;
    case 'log':
      events.push({ tick, subject, what: { kind: 'order', text: event.text } });
      break;
    case 'signal':
    case 'record':
      events.push({ tick, subject, what: { kind: event.type, text: event.name } });
      break;
    case 'link':
      events.push({
        tick,
        subject,
        what: { kind: 'link', text: event.text, link: linkIdOf(event) },
      });
      break;
    case 'death':
      events.push({ tick, subject, what: { kind: 'death', text: `Unit ${subject} died` } });
      break;
    case 'born':
    case 'gone':
      events.push({ tick, subject, what: { life: event.type } });
      break;
    case 'hit':
      if (event.left > 0 && observation.gear(subject)) break;
      events.push(
        { tick: tick - 1, subject, what: { health: event.left + event.amount, mana: 0 } },
        { tick, subject, what: { health: event.left, mana: 0 } },
      );
  }
}
