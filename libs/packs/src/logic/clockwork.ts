import { toTicks } from '@isorama/sim-core';
import type { LevelCounter, LevelTimer } from './level';
import { emit } from './signals';
import type { Firing, LogicWorld } from './world';

// Timers and counters.

export function actOnTimer({ state }: LogicWorld, timer: LevelTimer, action: string): void {
  if (action === 'stop') state.timers.delete(timer.key);
  else if (action === 'start')
    state.timers.set(timer.key, state.tick + Math.max(1, toTicks(timer.seconds)));
}

export function runTimers(world: LogicWorld): void {
  const { timers, tick } = world.state;
  for (const [key, dueAt] of timers) {
    const entry = dueAt <= tick ? world.board.nodes.get(key) : undefined;
    if (entry?.class !== 'Timer') continue;
    actOnTimer(world, entry.node, entry.node.repeat ? 'start' : 'stop');
    emit(world, entry.node, 'done');
  }
}

/** The count at which a counter is done. */
export const goalOf = (
  { board }: Pick<LogicWorld, 'board'>,
  { key, count }: LevelCounter,
): number => count ?? Math.max(1, board.countLinksTo(key, 'add'));

export function actOnCounter(
  world: LogicWorld,
  counter: LevelCounter,
  action: string,
  { times, by }: Firing,
): void {
  const { counts } = world.state;
  const { key, repeat } = counter;
  const before = counts.get(key) ?? 0;
  if (action === 'reset') counts.delete(key);
  if (action === 'subtract') counts.set(key, Math.max(0, before - times));
  if (action !== 'add') return;
  const [goal, after] = [goalOf(world, counter), before + times];
  counts.set(key, repeat ? after % goal : after);
  const done = repeat ? Math.floor(after / goal) : Number(before < goal && after >= goal);
  if (done > 0) emit(world, counter, 'done', by, done);
}
