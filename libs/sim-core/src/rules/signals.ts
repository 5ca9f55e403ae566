import type { MindEvent } from '../machines/mind';
import type { Signal } from '../state/state';
import type { World } from '../world';

/**
 * Sends an event to the machines of the units `to`, or to all that listen. Signals arrive once a
 * tick, before machines get their `tick`. Gives an id for `cancelSignal`.
 */
export function sendSignal(world: World, event: MindEvent, to?: number[], ticks = 0): number {
  const { signals, tick } = world.state;
  const signal = { id: world.takeId(), dueAt: tick + ticks, event, to };
  signals.splice(signals.findLastIndex(({ dueAt }) => dueAt <= signal.dueAt) + 1, 0, signal);
  return signal.id;
}

export function cancelSignal({ state }: World, id: number): void {
  state.signals = state.signals.filter((signal) => signal.id !== id);
}

/** Takes those that are due. Any that are sent in answer wait for the next tick, so none can loop. */
export function takeDueSignals({ state: { signals, tick } }: World): Signal[] {
  const waiting = signals.findIndex(({ dueAt }) => dueAt > tick);
  return signals.splice(0, waiting < 0 ? signals.length : waiting);
}
