import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import { centreOf, nearestFirst, strengthOf } from './army';
import { buildingOf, type Planning } from './planning';
import { wholeOf } from './doctrine';
import type { BehaviourName } from './machine';
import { harass } from './raids';
import { quarryNear } from './situation';

function defend({ briefing, army, situation: { threat } }: Planning): void {
  if (!threat) return;
  const { tuning, doctrine } = briefing;
  // Only a barracks is worth calling back a force for.
  const free = army.of(
    undefined,
    'reserve',
    threat.building.kind === 'barracks' ? 'force' : undefined,
  );
  let lacking =
    threat.strength * tuning.guardOdds * doctrine.defense - strengthOf(army.of('guard'));
  for (const soldier of lacking > 0 ? nearestFirst(briefing, free, threat.at) : []) {
    army.assign([soldier], 'guard');
    if ((lacking -= soldier.health) <= 0) break;
  }
  army.send('guard', 'advance', threat.at);
}

function retreat({ army, situation }: Planning): void {
  army.send('force', 'withdraw', situation.rally);
}

/** Soldiers a second: production over the base time, and a share more for each further building. */
export function productionRate({ briefing, situation: { owned, base } }: Planning): number {
  const { tuning, doctrine } = briefing;
  const bonuses = { barracks: tuning.barracksBonus, depot: tuning.depotBonus };
  const boost = owned.reduce((sum, each) => sum + (each === base ? 1 : bonuses[each.kind]), 0);
  return base ? (doctrine.production * boost) / tuning.soldierSeconds : 0;
}

/** How many more soldiers the team may have. */
export function roomOf({ briefing: { troops, team, soldiers }, situation }: Planning): number {
  let size = situation.owned.reduce((sum, { queued }) => sum + queued, 0);
  for (let index = 0; index < troops.count; index++) if (troops.team[index] === team) size++;
  return Math.max(0, soldiers.limit - size);
}

function produce(planning: Planning): void {
  const { briefing, memory, situation, commands } = planning;
  const besieged = situation.threat?.building;
  const barracks = besieged?.kind === 'barracks' ? besieged : situation.base;
  if (!barracks) return;
  memory.credit += (productionRate(planning) * briefing.interval) / TICKS_PER_SECOND;
  const earned = wholeOf(memory.credit);
  memory.credit -= earned;
  for (let left = Math.min(earned, roomOf(planning)); left > 0; left--)
    commands.push({ type: 'produce', team: briefing.team, building: barracks.id });
}

function attack(planning: Planning): void {
  const { briefing, memory, army, situation } = planning;
  const { objective } = memory;
  if (!objective) return;
  const joinTicks = toTicks(briefing.tuning.joinSeconds * briefing.doctrine.aggression);
  if (objective.assault && briefing.tick - objective.startedAt < joinTicks) {
    army.assign(
      situation.fit.filter(({ squad }) => squad === undefined),
      'force',
    );
  }
  const goal =
    buildingOf(planning, objective.building) ?? quarryNear(briefing, centreOf(army.of('force')));
  if (goal) army.send('force', 'advance', goal);
  // Those left behind must not stay where a finished defence has taken them.
  army.disband('guard');
  gather(planning);
}

function gather(planning: Planning): void {
  const { army, situation } = planning;
  army.assign(army.of(undefined), 'reserve');
  army.send('reserve', 'advance', situation.rally);
  harass(planning);
}

/** The work that the machine's phases name. */
export const BEHAVIOURS: Record<BehaviourName, (planning: Planning) => void> = {
  defend,
  retreat,
  production: produce,
  attack,
  gather,
};
