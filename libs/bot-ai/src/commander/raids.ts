import { toTicks } from '@isorama/sim-core';
import { centreOf, healthShare, mean } from './army';
import { buildingOf, nameOf, type Council } from './council';
import { marchBetween } from './distances';
import { cheapest, foesAround } from './situation';

/** Keeps one small raid going against the foe's worst guarded building, if harassment is on. */
export function harass(council: Council): void {
  const { briefing, memory, army, situation } = council;
  const { tick, tuning } = briefing;
  const { raid } = memory;
  if (!raid) return launch(council);

  const raiders = army.of('raiders');
  const isHome = marchBetween(briefing, centreOf(raiders), situation.rally) <= tuning.rallyDistance;
  if (raiders.length === 0 || (raid.homeward && (isHome || tick >= raid.endsAt))) {
    army.disband('raiders');
    memory.raid = undefined;
    const pause = tuning.raids.pauseSeconds / (briefing.doctrine.harassment || 1);
    memory.nextRaidAt = tick + toTicks(pause);
    return;
  }

  const isDone = buildingOf(council, raid.building)?.team === briefing.team || tick >= raid.endsAt;
  if (!raid.homeward && (isDone || mean(raiders, healthShare) < tuning.raids.leaveBelow))
    memory.raid = { ...raid, homeward: true, endsAt: tick + toTicks(tuning.raids.limitSeconds) };
  if (memory.raid?.homeward) army.send('raiders', 'withdraw', situation.rally);
}

function launch(council: Council): void {
  const { briefing, memory, army, situation, notes } = council;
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
  notes.push(`Raid ${nameOf(council, target.id)} with ${size}`);
}
