import type { MindMemo } from '../machines/memo';
import type { Animating } from '../state/state';
import type { World } from '../world';

// Which animation a unit has been told to show. It decides nothing, so the hash leaves it out.

const ofMinds = new WeakMap<MindMemo, readonly string[] | undefined>();

/**
 * For each state of a mind, the `meta.animation` of its innermost part that has one, or else ''.
 * Undefined if no state has one.
 */
export function animationsOf(memo: MindMemo): readonly string[] | undefined {
  if (ofMinds.has(memo)) return ofMinds.get(memo);
  const names = memo.states.map(({ nodes }) => {
    const given: unknown[] = nodes.map(({ meta }) => meta?.animation);
    return given.findLast((name) => typeof name === 'string') ?? '';
  });
  ofMinds.set(memo, names.some(Boolean) ? names : undefined);
  return ofMinds.get(memo);
}

/** Starts an animation of a unit's look from its first frame. Null stops it. */
export function playAnimation(world: World, slot: number, name: string | null): void {
  note(world, slot, { played: name ?? undefined, playedAt: world.state.tick });
}

export function noteChosenAnimation(world: World, slot: number): void {
  note(world, slot, { chosenAt: world.state.tick });
}

function note({ state, units }: World, slot: number, change: Animating): void {
  state.animating.set(units.id[slot], { ...state.animating.get(units.id[slot]), ...change });
}
