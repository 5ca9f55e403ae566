import { toTicks } from '../config/time';
import type { Point } from '../space/points';
import type { Mark } from '../state/state';
import type { World } from '../world';

export function showMark({ state }: World, { x, y }: Point, team: number, mark: Mark): void {
  state.effects.push({ x, y, team, startedAt: state.tick, ...mark });
}

export function fadeMarks({ state, config }: World): void {
  const startedBy = state.tick - toTicks(config.match.effectSeconds);
  while (state.effects.length > 0 && state.effects[0].startedAt <= startedBy) state.effects.shift();
}
