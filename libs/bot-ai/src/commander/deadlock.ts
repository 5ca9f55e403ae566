import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import { marchTo, mean, strengthOf } from './army';
import { productionRate, roomOf } from './behaviours';
import { buildingOf, type Planning } from './planning';
import type { Phase } from './machine';
import { SQUADS, type Squad } from './memory';

/** The squad that each phase is waiting on. Idle waits on none, so it is never a deadlock. */
const WAITS_ON: Partial<Record<Phase, Squad>> = {
  gathering: 'reserve',
  attacking: 'force',
  expanding: 'force',
  retreating: 'force',
  defending: 'guard',
};

/**
 * Counts the decisions in a row with no progress. A squad makes progress when it grows, heals,
 * walks, climbs, fights or captures, and the reserve also while more soldiers are on their way.
 */
export function trackProgress(phase: Phase, planning: Planning): void {
  const { briefing, memory, army } = planning;
  const { tick, interval, tuning, soldiers } = briefing;
  const squad = WAITS_ON[phase];
  if (!squad) return;

  const members = army.of(squad);
  const post = army.postOf(squad);
  const objective = buildingOf(planning, memory.objective?.building);
  const last = memory.pulse;
  const now = (memory.pulse = {
    health: strengthOf(members),
    distance: post ? mean(members, marchTo(briefing, post)) : 0,
    capture: objective?.captor === briefing.team ? objective.capture : 0,
  });
  const foughtSince = tick - interval - toTicks(soldiers.attackSeconds);
  const progressed =
    now.health > last.health ||
    now.capture > last.capture ||
    Math.abs(now.distance - last.distance) > (tuning.progressSpeed * interval) / TICKS_PER_SECOND ||
    members.some(({ struckAt, onStairs }) => onStairs || struckAt >= foughtSince) ||
    (squad === 'reserve' && productionRate(planning) > 0 && roomOf(planning) > 0);
  memory.stalledCycles = progressed ? 0 : memory.stalledCycles + 1;
}

export function deadlockOf({ briefing: { tick, tuning }, memory }: Planning) {
  return {
    overdue: tick - memory.enteredAt >= toTicks(tuning.phaseLimitSeconds),
    stalled: memory.stalledCycles >= tuning.stallCycles,
  };
}

/** Clears every assignment, and avoids for a while the building that led here. */
export function recover(planning: Planning): void {
  const { briefing, memory, army, situation, notes } = planning;
  const { tick, tuning } = briefing;
  const { stalled } = deadlockOf(planning);
  const cause = situation.threat?.building.id ?? (stalled ? memory.objective?.building : undefined);
  if (cause) memory.shunned = { ...memory.shunned, [cause]: tick + toTicks(tuning.shunSeconds) };
  army.disband(...SQUADS);
  memory.objective = memory.raid = undefined;
  memory.counters.recoveries++;
  notes.push(
    stalled
      ? `Deadlock: no progress in ${tuning.stallCycles} decisions`
      : `Deadlock: ${tuning.phaseLimitSeconds} s in one phase`,
  );
}
