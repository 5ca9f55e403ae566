import { applyMission, MAX_TICKS, type MatchSetup } from '@isorama/match';
import { overrideConfig, resolveConfig, type Level } from '@isorama/packs';
import { InputError, type ConfigOverrides } from '@isorama/sim-core';
import { readSettings } from '../disk/input';
import { sourceOf } from './built-in';

import { warnOfOverruled } from './overruled';

export interface ScenarioOptions {
  ticks: number;
  config?: string;
  mission?: string;
  set?: [path: string, value: string][];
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

/** Runs `work`, and opens the message of any fault in the input with where it came from. */
export function blaming<Result>(source: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${source}: ${error.message}`) : error;
  }
}

/** The level, with the scene's settings, then the mission's, the file's and those of `--set`. */
export async function loadScenario(
  scenario: string,
  options: ScenarioOptions,
): Promise<MatchSetup> {
  if (options.ticks > MAX_TICKS)
    throw new InputError(`--ticks can be ${MAX_TICKS} at most, which is a day of play.`);
  const scene = await loadLevel(scenario);
  const mission = options.mission && (await readSettings(options.mission));
  const level = mission ? blaming(`${options.mission}`, () => applyMission(scene, mission)) : scene;
  let config = blaming(scenario, () => resolveConfig(level.preset, level.config));
  const apply = (source: string, changes: ConfigOverrides) => {
    config = blaming(source, () => overrideConfig(config, changes));
  };
  if (options.config) apply(options.config, await readSettings(options.config));
  if (options.set) apply('--set', Object.fromEntries(options.set));
  warnOfOverruled(level, options.set ?? []);
  return { level, config };
}
