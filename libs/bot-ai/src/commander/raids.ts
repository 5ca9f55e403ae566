import { toTicks } from '@isorama/sim-core';
import { centreOf, healthShare, mean } from './army';
import { buildingOf, nameOf, type Planning } from './planning';
import { marchBetween } from './distances';
import { cheapest, foesAround } from './situation';

/** Keeps one small raid going against the foe's worst guarded building, if harassment is on. */
export function harass(planning: Planning): void {
  const { briefing, memory, army, situation } = planning;
  const { tick, tuning } = briefing;
  const { raid } = memory;
  if (!raid) return launch(planning);

  const raiders = army.of('raiders');
  const isHome = marchBetween(briefing, centreOf(raiders), situation.rally) <= tuning.rallyDistance;
  if (raiders.length === 0 || (raid.homeward && (isHome || tick >= raid.endsAt))) {
    army.disband('raiders');
    memory.raid = undefined;
    const pause = tuning.raids.pauseSeconds / (briefing.doctrine.harassment || 1);
    memory.nextRaidAt = tick + toTicks(pause);
    return;
  }

  const isDone = buildingOf(planning, raid.building)?.team === briefing.team || tick >= raid.endsAt;
  if (!raid.homeward && (isDone || mean(raiders, healthShare) < tuning.raids.leaveBelow))
    memory.raid = { ...raid, homeward: true, endsAt: tick + toTicks(tuning.raids.limitSeconds) };
  if (memory.raid?.homeward) army.send('raiders', 'withdraw', situation.rally);
}

function launch(planning: Planning): void {
  const { briefing, memory, army, situation, notes } = planning;
  const { tick, doctrine, tuning } = briefing;
  const { size, leaveBelow, limitSeconds } = tuning.raids;
  if (doctrine.harassment === 0 || tick < memory.nextRaidAt) return;
  const party = army.of('reserve').filter((soldier) => healthShare(soldier) >= leaveBelow);
  if (party.length < size) return;

  // A hit point of guards weighs as much as a world unit of walking.
  const target = cheapest(
    situation.hostile,
    (building) =>
      foesAround(briefing, building, tuning.guardRange).strength +
      marchBetween(briefing, situation.rally, building),
  );
  if (!target) return;
  army.assign(party.slice(0, size), 'raiders');
  army.send('raiders', 'raid', target);
  memory.raid = { building: target.id, endsAt: tick + toTicks(limitSeconds), homeward: false };
  memory.counters.raids++;
  notes.push(`Raid ${nameOf(planning, target.id)} with ${size}`);
}
