import { animationsOf } from '../rules/animations';
import type { World } from '../world';
import type { CoreFrame } from './frame';

/** Gives each name the next number, the first time that it is asked for. */
function numbering(names: string[]): (name: string) => number {
  const numbers = new Map(names.map((name, index) => [name, index]));
  return (name) => {
    if (!numbers.has(name)) numbers.set(name, names.push(name) - 1);
    return numbers.get(name) ?? 0;
  };
}

/** Gives units the looks that their nodes, or their spawners' nodes, name. */
export function frameLooks(world: World, frame: CoreFrame, indexes: Int32Array): void {
  const { state, units, slotOfId } = world;
  const looks = [...frame.looks];
  const numberOf = numbering(looks);
  const bySpawner = new Map<number, number>();
  for (const { id, node } of state.spawners) if (node.look) bySpawner.set(id, numberOf(node.look));
  for (let slot = 0; bySpawner.size > 0 && slot < units.size; slot++) {
    const look = bySpawner.get(units.spawner[slot]);
    if (look !== undefined && indexes[slot] >= 0) frame.units.look[indexes[slot]] = look;
  }
  for (const [id, { look }] of state.placed) {
    const slot = look ? slotOfId.get(id) : undefined;
    if (look && slot !== undefined) frame.units.look[indexes[slot]] = numberOf(look);
  }
  frame.looks = looks;
}

/** Of a unit's played animation and its state's, the later one shows. */
export function frameAnimations(world: World, frame: CoreFrame, indexes: Int32Array): void {
  const { state, units, slotOfId, roles } = world;
  if (state.animating.size === 0) return;
  const byRole = roles.map((_, role) => {
    const memo = world.memoOfRole(role);
    return memo && animationsOf(memo);
  });
  const names = [...new Set(['', ...byRole.flatMap((names) => names ?? [])])];
  const numberOf = numbering(names);
  const view = frame.units;
  view.animationSince = new Int32Array(view.count);
  view.stateAnimation = new Uint16Array(view.count);
  for (const [id, { played, playedAt = 0, chosenAt = 0 }] of state.animating) {
    const slot = slotOfId.get(id) ?? 0;
    const isAlive = units.health[slot] > 0;
    const isRunning = isAlive && !units.driver[slot];
    const chosen = isRunning ? (byRole[units.role[slot]]?.[units.mindState[slot]] ?? '') : '';
    // A corpse plays only what it was given as it died, or since.
    const earliest = !isAlive ? units.diedAt[slot] : chosen ? chosenAt : 0;
    const isPlayed = played !== undefined && playedAt >= earliest;
    view.animation[indexes[slot]] = numberOf(isPlayed ? played : chosen);
    view.animationSince[indexes[slot]] = isPlayed ? playedAt : chosenAt;
    view.stateAnimation[indexes[slot]] = numberOf(chosen);
  }
  frame.animations = names;
}
