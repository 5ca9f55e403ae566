import { type DelayTicks } from '@isorama/match';
import type { ChartTransition } from '@isorama/sim-core';

/** A line of a label. The kind picks its colour. */
export interface ChartLine {
  kind: 'event' | 'guard' | 'action';
  text: string;
  /** For actions, each one's own text. */
  items?: readonly string[];
}

/**
 * The label of a transition, in the usual `event [guard] / actions` order. Every guard of a mind
 * is tried on `tick`, so that word is left out before one.
 */
export function linesOf(
  transition: Pick<ChartTransition, 'trigger' | 'guard' | 'actions' | 'rank' | 'note'>,
  delayTicks: DelayTicks = {},
): ChartLine[] {
  const { trigger, guard, actions, rank, note } = transition;
  const ticks = delayTicks[trigger.replace(/^after /, '')];
  const event = [
    rank && `${rank}.`,
    !(guard && trigger === 'tick') && trigger,
    ticks !== undefined && `(${[...new Set([ticks].flat())].join('–')} ticks)`,
    note && `(${note})`,
  ];
  const lines: ChartLine[] = [
    { kind: 'event', text: event.filter(Boolean).join(' ') },
    { kind: 'guard', text: guard ? `[${guard}]` : '' },
    { kind: 'action', text: actions.length ? `/ ${actions.join(', ')}` : '', items: actions },
  ];
  return lines.filter(({ text }) => text);
}

export type { DelayTicks };
