import { toTicks } from '../config/time';
import { floorOf } from '../level';
import type { WorldPoint } from '../space/points';
import type { Mark } from '../state/state';
import type { World } from '../world';

export function showMark({ state }: World, at: WorldPoint, team: number, mark: Mark): void {
  state.effects.push({ x: at.x, y: at.y, team, startedAt: state.tick, ...mark, ...floorOf(at) });
}

export function fadeMarks({ state, config }: World): void {
  const startedBy = state.tick - toTicks(config.match.effectSeconds);
  while (state.effects.length > 0 && state.effects[0].startedAt <= startedBy) state.effects.shift();
}
