import type { Game, RoleType } from '@isorama/game';
import type { Mind } from '@isorama/sim-core';
import {
  mindArena,
  roleArena,
  type Arena,
  type ArenaPlan,
  type Lure,
  type RoleArenaPlan,
} from './arena';
import type { StoryFiles } from './story-files';
import type { Move } from './testing/moves';
import {
  roleOf,
  subjectOf,
  type MachineOptions,
  type RoleSubject,
  type Subject,
} from './testing/subject';

/** A story, for a story file to export. */
export interface Story {
  parameters?: Record<string, unknown>;
}

/** The stories of one machine. Each is also a test. */
export interface Stories<Plan, Sensor extends string = string> {
  /** For the file's default export: the docs page, generated from the machine. */
  parameters: Record<string, unknown>;
  /** The chart, with controls for sensors, signals and the clock. */
  alone(): Story;
  /** The chart beside a running match. The lures are played when the story opens. */
  inArena(description: string, plan: Plan, lures?: readonly Lure[]): Story;
  /** Takes the machine alone through a series of moves, and checks each. */
  telling(description: string, moves: readonly Move<Sensor>[]): Story;
}

export interface RoleStories extends Stories<RoleArenaPlan> {
  /** The Arena that its options plan. */
  arena(): Story;
}

export interface RoleStoryOptions extends MachineOptions {
  /** Its place in the sidebar, as plain text. Default: `Roles/` and its name. */
  title?: string;
  arena?: RoleArenaPlan & { lures?: readonly Lure[] };
}

/** Makes stories for one place: a browser shows them, and Node only checks them. */
export interface Presenter {
  parameters(machine: Subject | undefined, role?: RoleSubject): Record<string, unknown>;
  /** A role may have no machine. */
  alone(machine: Subject | undefined): Story;
  arena(description: string, open: OpenArena, lures: readonly Lure[]): Story;
  telling(description: string, machine: Subject, moves: readonly Move[]): Story;
}

export type OpenArena = (files: StoryFiles) => Promise<Arena>;

export interface Builders {
  /** Makes the stories of a machine that drives the body of a built-in role, or none. */
  mindStories<Sensor extends string>(
    mind: Mind<Sensor>,
    options?: MachineOptions,
  ): Stories<ArenaPlan, Sensor>;
  /** Makes the stories of a game's role. As a file's default export, it gives a docs page, Alone and Arena. */
  roleStories(game: Game, role: string | RoleType, options?: RoleStoryOptions): RoleStories;
}

export function buildersFor(presenter: Presenter): Builders {
  return {
    mindStories(mind, options) {
      const machine = subjectOf(mind, options);
      return {
        parameters: presenter.parameters(machine),
        alone: () => presenter.alone(machine),
        inArena: (description, plan, lures = []) =>
          presenter.arena(description, (files) => mindArena(files, mind, plan), lures),
        telling: (description, moves) => presenter.telling(description, machine, moves),
      };
    },

    roleStories(game, named, options = {}) {
      const role = roleOf(game, named, options);
      const { machine, name } = role;
      const { seed, config, arena = {} } = options;
      const inArena: RoleStories['inArena'] = (description, plan, lures = []) => {
        const open: OpenArena = (files) =>
          roleArena(files, role, { seed, config, ...plan }, options);
        return presenter.arena(description, open, lures);
      };
      return {
        parameters: presenter.parameters(machine, role),
        alone: () => presenter.alone(machine),
        arena: () => inArena('It plays in a match. Drag any unit about.', arena, arena.lures),
        inArena,
        telling(description, moves) {
          if (!machine) throw new Error(`The role "${name}" has no machine to tell of.`);
          return presenter.telling(description, machine, moves);
        },
      };
    },
  };
}
