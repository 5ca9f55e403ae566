import { toTicks } from '../config/schema';
import type { World } from '../world';
import { hasMoreToCome } from './spawning';

/** Settles the match, unless it is settled already. A null winner is a draw. */
export function decide({ state, config }: World, winner: number | null): void {
  if (state.endsAt !== 0 || !config.match.endsOnWin) return;
  state.winner = winner;
  state.endsAt = state.tick + 1 + toTicks(config.match.lingerSeconds);
}

/** A team that began with buildings needs one. For any other a unit will do, alive or yet to return. */
function isInPlay(world: World, team: number): boolean {
  const { state, census } = world;
  if (state.buildings.some((building) => building.team === team)) return true;
  if (state.teams[team].hadBuildings) return false;
  return (
    census.sizeOf(team) > 0 ||
    state.spawners.some((spawner) => spawner.team === team && hasMoreToCome(world, spawner))
  );
}

export function judge(world: World): void {
  const { state, config } = world;
  if (state.endsAt !== 0) return;
  let contenders = 0;
  let inPlay = 0;
  let last: number | null = null;
  state.teams.forEach(({ hadUnits, hadBuildings }, team) => {
    if (!config.teams[team].contends || !(hadUnits || hadBuildings)) return;
    contenders++;
    if (!isInPlay(world, team)) return;
    inPlay++;
    last = team;
  });
  if (contenders > 1 && inPlay <= 1) decide(world, last);

  const limit = toTicks(config.match.limitSeconds);
  if (state.endsAt === 0 && limit > 0 && state.tick + 1 >= limit) state.endsAt = state.tick + 1;
}
