import { Budget } from '@isorama/bot-ai';
import { RunningGame, textOf, type GameHost } from '@isorama/game/running';
import * as simCore from '@isorama/packs/with-kernel';
import {
  createRandom,
  InputError,
  messageOf,
  type GameDescription,
  type GameSource,
} from '@isorama/sim-core';
import { surroundingsFor } from './globals';
import { addMarks, MARK, Origins } from './origins';
import { Program, textOfPlace, type Place } from './program';
import { supplyByName } from './supply';

/** Far above any real tick, and under a second of an endless loop. */
export const GAME_STEPS = 20_000_000;
const LOG_STEPS = 1000;

/** A fault in a game's code. It ends its own match, and nothing else. */
export class GameError extends InputError {
  constructor(
    readonly place: Place,
    cause: string,
  ) {
    super(`${textOfPlace(place)}: ${cause}`);
  }
}

export interface GameListeners {
  /** Hears what the game writes with `console.log`. */
  onLog?(text: string): void;
  /** Is told the game's first file as its code begins to run, and nothing as it ends. */
  onTurn?(path?: string): void;
}

/** A game that is ready for one match. Each tick of that match must be run through `run`. */
export interface LoadedGame {
  /** `blamed` is the place for an error that tells of none. */
  run<Result>(work: () => Result, blamed?: Place): Result;
  running: RunningGame;
}

const programs = new WeakMap<GameSource, Program>();

const supply = (name: string) =>
  name === 'isorama/sim-core' ? simCore : supplyByName(name, 'A game');

/**
 * Runs a game's files afresh, so that no two matches share their variables.
 * @throws GameError that names the file, and the line if there is one.
 */
export function loadGame(
  source: GameSource,
  seed: string,
  listeners: GameListeners = {},
): LoadedGame {
  const program = programs.get(source) ?? new Program(source.sources, source.imports);
  programs.set(source, program);
  return runGame(program, source.entry, seed, listeners);
}

/** Runs a game's files only to learn where each of its objects is written. @throws GameError */
export function loadMarkedGame({ entry, sources, imports }: GameSource) {
  const [program, origins] = [new Program(sources, imports, true, addMarks), new Origins()];
  const { running } = runGame(program, entry, '', {}, { [MARK]: origins.mark });
  return { running, origins, placeAt: (line: number) => program.placeAt(line) };
}

function runGame(
  program: Program,
  entry: string,
  seed: string,
  { onLog, onTurn }: GameListeners,
  moreGlobals?: object,
): LoadedGame {
  const budget = new Budget('Do some of the work on each tick, or end the loop.');

  function run<Result>(work: () => Result, blamed?: Place): Result {
    budget.reset(GAME_STEPS);
    onTurn?.(entry);
    try {
      const result = work();
      // The game's code may have caught it.
      if (budget.overrun) throw budget.overrun;
      return result;
    } catch (thrown) {
      const error: unknown = budget.overrun ?? thrown;
      const told = budget.overrun ? program.placeAt(budget.overrun.line) : program.placeOf(error);
      // An error of ours with no line in the game is about the scene, or a command.
      const place =
        told ?? blamed ?? (error instanceof InputError ? undefined : program.placeAt(budget.line));
      const isPlain = error instanceof InputError || (error as Error | undefined)?.name === 'Error';
      throw place ? new GameError(place, isPlain ? messageOf(error) : String(error)) : error;
    } finally {
      onTurn?.();
    }
  }

  let running: RunningGame | undefined;
  const beforeMatch = createRandom(`game/${seed}`);
  const surroundings = surroundingsFor({
    subject: 'A game',
    advice: {
      clock: 'Use world.tick and world.after.',
      random: 'Use world.random.',
      wait: 'Use world.after.',
    },
    random: () => running?.random() ?? beforeMatch(),
    log(...values) {
      budget.spend(LOG_STEPS);
      onLog?.(values.map((value) => (typeof value === 'string' ? value : textOf(value))).join(' '));
    },
    budget,
    supply,
  });
  surroundings.globals = { ...surroundings.globals, ...moreGlobals };
  const host = { run, spend: (steps: number) => budget.spend(steps) };
  const load = () => (running = new RunningGame(program.run(entry, surroundings).default, host));
  return { running: run(load, { file: entry, line: 0 }), run };
}

/** A game that has been imported as any other code is. Nothing watches its loops or its clocks. */
export function adoptGame(game: unknown): LoadedGame {
  const host: GameHost = { run: (work) => work(), spend() {} };
  return { running: new RunningGame(game, host), run: host.run };
}

/** What a game defines. This runs its code. @throws GameError */
export function describeGame(source: GameSource): GameDescription {
  return loadGame(source, '').running.description;
}
