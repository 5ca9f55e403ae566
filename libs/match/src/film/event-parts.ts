import type { TraceEvent } from '../history/events';
import { eventsSchema } from './format';
import { pack, unpack, type Part } from './packing';
import { rounded } from './records';

export function packEvents(events: readonly TraceEvent[]): Part {
  const kinds: TraceEvent['what'][] = [];
  const indexes = new Map<unknown, number>();
  const what = events.map(({ what: exact }) => {
    const kind =
      'health' in exact
        ? { health: rounded(exact.health, 10), mana: rounded(exact.mana, 10) }
        : exact;
    // Equal steps are one object.
    const key = 'mind' in kind ? kind : JSON.stringify(kind);
    if (!indexes.has(key)) indexes.set(key, kinds.push(kind) - 1);
    return indexes.get(key);
  });
  return pack({
    ticks: events.map(({ tick }, index) => tick - (events[index - 1]?.tick ?? 0)),
    subjects: events.map(({ subject }) => subject),
    what,
    kinds,
  });
}

export function unpackEvents(part: Part, subject: string): TraceEvent[] {
  const { ticks, subjects, what, kinds } = unpack(part, eventsSchema, subject);
  let tick = 0;
  return ticks.map((later, index) => ({
    tick: (tick += later),
    subject: subjects[index],
    what: kinds[what[index]],
  }));
}
