import { toTicks } from '../config/time';
import type { World } from '../world';
import { hasMoreToCome } from './spawning';

/** Settles the match, unless it is settled already. A null winner is a draw. */
export function decide({ state, config }: World, winner: number | null): void {
  if (state.endsAt !== 0 || !config.match.endsOnWin) return;
  state.winner = winner;
  state.endsAt = state.tick + 1 + toTicks(config.match.lingerSeconds);
}

/** Ends the match with this tick, as a game's own rule does. It overrules a result that is lingering. */
export function endMatch({ state }: World, ending: string, winner: number | null): void {
  if (state.ending !== null) return;
  Object.assign(state, { ending, winner, endsAt: state.tick + 1 });
}

/** Undefined for a team that takes no part. Unless a pack says, a unit will do, alive or yet to return. */
function isInPlay(world: World, team: number): boolean | undefined {
  const { state, census } = world;
  for (const ask of world.rules.hooks.isInPlay) {
    const verdict = ask(world, team);
    if (verdict !== undefined) return verdict;
  }
  if (!state.teams[team].hadUnits) return undefined;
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
  for (let team = 0; team < state.teams.length; team++) {
    const plays = config.teams[team].contends ? isInPlay(world, team) : undefined;
    if (plays !== undefined) contenders++;
    if (!plays) continue;
    inPlay++;
    last = team;
  }
  if (contenders > 1 && inPlay <= 1) decide(world, last);

  const limit = toTicks(config.match.limitSeconds);
  if (state.endsAt === 0 && limit > 0 && state.tick + 1 >= limit) state.endsAt = state.tick + 1;
}
