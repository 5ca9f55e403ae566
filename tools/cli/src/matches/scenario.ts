import { applyMission, MAX_TICKS } from '@isorama/match';
import { settingsOf, type Level, type SimConfig } from '@isorama/packs';
import { InputError, type ConfigOverrides, type GameDescription } from '@isorama/sim-core';
import { readSettings } from '../disk/input';
import { sourceOf } from './built-in';
import { warnOfOverruled } from './overruled';

export interface ScenarioOptions {
  ticks: number;
  config?: string;
  mission?: string;
  set?: [path: string, value: string][];
}

export interface LoadedScenario {
  level: Level;
  config: SimConfig;
  /** What its project's game defines, if it has one. */
  game?: GameDescription;
}

export async function loadLevel(scenario: string): Promise<Level> {
  const source = sourceOf(scenario);
  return typeof source === 'string' ? (await import('../maps/level')).levelIn(source) : source;
}

/** What a replay of it is drawn from, if it has a file. */
export async function loadScenery(scenario: string): Promise<unknown> {
  const source = sourceOf(scenario);
  return typeof source === 'string' ? (await import('../maps/level')).sceneryIn(source) : undefined;
}

/** Throws again, with a fault in the input opened by where it came from. */
export function blame(source: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
}

/** Runs `work`, and blames `source` for any fault in the input. */
export function blaming<Result>(source: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    blame(source, error);
  }
}

/** The level, with the scene's settings, then the mission's, the file's and those of `--set`. */
export async function loadScenario(
  scenario: string,
  options: ScenarioOptions,
): Promise<LoadedScenario> {
  if (options.ticks > MAX_TICKS)
    throw new InputError(`--ticks can be ${MAX_TICKS} at most, which is a day of play.`);
  const scene = await loadLevel(scenario);
  const mission = options.mission && (await readSettings(options.mission));
  const level = mission ? blaming(`${options.mission}`, () => applyMission(scene, mission)) : scene;
  const game = level.game && (await (await import('./guarded-game')).describeGuarded(level.game));
  const settings = settingsOf(game);
  let config = blaming(scenario, () => settings.resolve(level.preset, level.config));
  const apply = (source: string, changes: ConfigOverrides) => {
    config = blaming(source, () => settings.override(config, changes));
  };
  if (options.config) apply(options.config, await readSettings(options.config));
  if (options.set) apply('--set', Object.fromEntries(options.set));
  warnOfOverruled(level, options.set ?? [], game);
  return { level, config, game };
}
