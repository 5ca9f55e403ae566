import type { MatchSetup } from '@isorama/match';

/** All that the process of a match may hold. 800,000 units on the largest map take a third of it. */
export const MEMORY_MB = 2048;

/** The processor time that one step may take: a script's turn, or the rest of a tick. */
export interface TimeLimits {
  turnMs: number;
  tickMs: number;
}

/** The limits for a match up to these sizes. Past each, they grow in proportion. */
const USUAL = { turnMs: 10_000, tickMs: 60_000, cells: 250_000, units: 1000, steps: 10_000_000 };

export function timeLimitsOf({ level, config }: MatchSetup): TimeLimits {
  const excess = (amount: number, usual: number) => Math.max(1, amount / usual);
  const units = level.spawners.reduce((sum, { count = 0 }) => sum + count, level.units.length);
  const size = excess(level.grid?.cells.length ?? 0, USUAL.cells) * excess(units, USUAL.units);
  const steps = Number(Object(config?.scouts).stepBudget) || 0;
  return {
    turnMs: USUAL.turnMs * size * excess(steps, USUAL.steps),
    tickMs: USUAL.tickMs * size,
  };
}
