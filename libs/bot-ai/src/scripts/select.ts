import { pickName } from '@isorama/sim-core';
import type { ActionEvent, BotEvent, Selected, Selection, Sense } from './api';
import { idsOf, listOf, wrongArgument } from './arguments';
import { secondsIn, ticksIn, Waiting } from './waits';

const ACTION_EVENTS: readonly ActionEvent[] = ['move', 'fire', 'turn', 'reload'];
const SENSES: readonly Sense[] = ['visible', 'movement', 'audible'];
const EVENTS: readonly BotEvent[] = [...ACTION_EVENTS, ...SENSES];

/** What `select` needs to know, at whatever tick it is asked. */
export interface Feeds {
  tick(): number;
  senses(sense: Sense, id: number): boolean;
  /** Whether such an action has ended, for one who has been waiting since `tick`. */
  takeEvent(event: ActionEvent, tick: number): boolean;
}

function checkKeys(subject: string, given: object, keys: readonly string[]): void {
  if (typeof given !== 'object' || given === null || Symbol.iterator in given)
    throw wrongArgument(subject, given, `an object with any of: ${keys.join(', ')}`);
  const unknown = Object.keys(given).find((key) => !keys.includes(key));
  if (unknown) throw new TypeError(`${subject} has "${unknown}", but takes: ${keys.join(', ')}.`);
}

export function select(selection: Selection, feeds: Feeds): Waiting<Selected> {
  checkKeys('The selection', selection, ['events', ...SENSES, 'timeout']);
  const asked = listOf('events', selection.events ?? []).map((event) =>
    pickName('An event', String(event), EVENTS),
  );
  const actions = ACTION_EVENTS.filter((event) => asked.includes(event));
  const beliefs = SENSES.flatMap((sense) => {
    const belief = selection[sense];
    if (!belief && !asked.includes(sense)) return [];
    if (!belief) throw new TypeError(`The event "${sense}" needs ${sense}: { watch, believed }.`);
    checkKeys(sense, belief, ['watch', 'believed']);
    const watch = idsOf(`${sense}.watch`, belief.watch);
    return { sense, watch, believed: new Set(idsOf(`${sense}.believed`, belief.believed ?? [])) };
  });
  const limit = ticksIn('The timeout', selection.timeout ?? Infinity);
  const began = feeds.tick();

  const awaited = [...actions, ...beliefs.map(({ sense }) => sense)].map((event) => `"${event}"`);
  if (limit < Infinity) awaited.push(`tick ${began + limit}`);

  return new Waiting(awaited.join(' or ') || 'nothing, for ever', () => {
    const events: BotEvent[] = actions.filter((event) => feeds.takeEvent(event, began));
    const changed: Selected['changed'] = { visible: [], movement: [], audible: [] };
    for (const { sense, watch, believed } of beliefs) {
      changed[sense] = watch.filter((id) => feeds.senses(sense, id) !== believed.has(id));
      if (changed[sense].length > 0) events.push(sense);
    }
    const ticks = feeds.tick() - began;
    if (events.length === 0 && ticks < limit) return undefined;
    return { value: { events, changed, seconds: secondsIn(ticks) } };
  });
}
