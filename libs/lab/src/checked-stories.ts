import { Match, stepOf, type Subject } from '@isorama/match';
import { scaled, toTicks } from '@isorama/sim-core';
import { foeIn, subjectIn, type Arena, type Lure, type Sight } from './arena';
import type { Presenter, Story } from './stories';
import type { StoryFiles } from './story-files';
import { isWithin } from './testing/moves';
import { TestedMachine } from './testing/tested-machine';

/** A story as Node has it. `check` throws if it does not pass. */
export interface CheckedStory extends Story {
  check(files: StoryFiles): Promise<void> | void;
}

const PATIENCE_SECONDS = 60;
/** An Arena with no lures must still play for this long. */
const LEAST_TICKS = toTicks(5);

/** Runs an arena's match as fast as it goes, and puts the foe where a story would drag it. */
function playLures(arena: Arena, lures: readonly Lure[]): void {
  const match = new Match(arena.setup, arena.options);
  const { sim } = match;
  const sight = (): Sight => ({
    frame: sim.frame(),
    names: new Map([...sim.placed()].map(([id, { name }]) => [id, name])),
  });
  let subject: Subject | undefined;

  function stateNow(): string | undefined {
    if (subject === undefined) return undefined;
    const running = sim.mindOf(subject) ?? new Map(match.controllers()).get(subject)?.mind?.();
    return running?.memo.names[running.memory.state];
  }
  function runUntil(isDone: () => boolean, fault: () => string): void {
    for (const end = match.tick + toTicks(PATIENCE_SECONDS); ;) {
      const when = match.over ? 'when the match ended' : `after ${PATIENCE_SECONDS} seconds`;
      if (match.over || match.tick === end)
        throw new Error(`${fault()} ${when}, at tick ${match.tick}.`);
      match.step();
      subject = subjectIn(arena, sight(), subject);
      if (isDone()) return;
    }
  }

  try {
    subject = subjectIn(arena, sight());
    const isThere = () => subject !== undefined;
    if (!isThere()) runUntil(isThere, () => `No ${arena.role} had come`);
    for (const [index, { foeTo, state }] of lures.entries()) {
      if (foeTo) {
        const unit = foeIn(arena, sight(), subject).id;
        match.send({ type: 'teleport', unit, ...scaled(foeTo, arena.setup.level.tileUnits) });
      }
      // A state may be entered and left within one tick.
      const entered = () =>
        match.changes.flatMap((change) => (change.subject === subject ? stepOf(change).to : []));
      runUntil(
        () => [...entered(), stateNow() ?? ''].some((name) => isWithin(name, state)),
        () => `Lure ${index + 1}: it had not entered ${state}, and was in ${stateNow() ?? 'none'},`,
      );
    }
    match.run(LEAST_TICKS);
  } finally {
    match.dispose();
  }
}

const checking = (check: CheckedStory['check']): CheckedStory => ({ check });

export const checkedStories: Presenter = {
  parameters: () => ({}),
  alone: (machine) => checking(() => void (machine && new TestedMachine(machine).advance())),
  arena: (_, open, lures) => checking(async (files) => playLures(await open(files), lures)),
  telling: (_, machine, moves) => checking(() => void new TestedMachine(machine).play(moves)),
};
