import { TICKS_PER_SECOND, toTicks } from '@isorama/sim-core';
import { centreOf, nearestFirst, strengthOf } from './army';
import { buildingOf, type Council } from './council';
import { wholeOf } from './doctrine';
import type { BehaviourName } from './machine';
import { harass } from './raids';
import { quarryNear } from './situation';

function defend({ briefing, army, situation: { threat } }: Council): void {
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

function retreat({ army, situation }: Council): void {
  army.send('force', 'withdraw', situation.rally);
}

/** Soldiers a second: production over the base time, and a share more for each further building. */
export function productionRate({ briefing, situation: { owned, base } }: Council): number {
  const { tuning, doctrine } = briefing;
  const bonuses = { barracks: tuning.barracksBonus, depot: tuning.depotBonus };
  const boost = owned.reduce((sum, each) => sum + (each === base ? 1 : bonuses[each.kind]), 0);
  return base ? (doctrine.production * boost) / tuning.soldierSeconds : 0;
}

/** How many more soldiers the team may have. */
export function roomOf({ briefing: { troops, team, soldiers }, situation }: Council): number {
  let size = situation.owned.reduce((sum, { queued }) => sum + queued, 0);
  for (let index = 0; index < troops.count; index++) if (troops.team[index] === team) size++;
  return Math.max(0, soldiers.limit - size);
}

function produce(council: Council): void {
  const { briefing, memory, situation, commands } = council;
  const besieged = situation.threat?.building;
  const barracks = besieged?.kind === 'barracks' ? besieged : situation.base;
  if (!barracks) return;
  memory.credit += (productionRate(council) * briefing.interval) / TICKS_PER_SECOND;
  const earned = wholeOf(memory.credit);
  memory.credit -= earned;
  for (let left = Math.min(earned, roomOf(council)); left > 0; left--)
    commands.push({ type: 'produce', team: briefing.team, building: barracks.id });
}

function attack(council: Council): void {
  const { briefing, memory, army, situation } = council;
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
    buildingOf(council, objective.building) ?? quarryNear(briefing, centreOf(army.of('force')));
  if (goal) army.send('force', 'advance', goal);
  // Those left behind must not stay where a finished defence has taken them.
  army.disband('guard');
  gather(council);
}

function gather(council: Council): void {
  const { army, situation } = council;
  army.assign(army.of(undefined), 'reserve');
  army.send('reserve', 'advance', situation.rally);
  harass(council);
}

/** The work that the machine's phases name. */
export const BEHAVIOURS: Record<BehaviourName, (council: Council) => void> = {
  defend,
  retreat,
  production: produce,
  attack,
  gather,
};
