import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { applyMission, SCENARIOS, type MatchSetup } from '@isorama/match';
import {
  InputError,
  overrideConfig,
  pickName,
  resolveConfig,
  type ConfigOverrides,
  type Level,
} from '@isorama/sim-core';
import { packaged } from '../server/package-files';
import { readJsonObject } from './json-file';
import { warnOfOverruled } from './overruled';

export interface ScenarioOptions {
  config?: string;
  mission?: string;
  set?: [path: string, value: string][];
}

async function levelInFile(path: string): Promise<Level> {
  const [{ compile, compileFile, isWorldPath }, { diskFiles, openSceneFile, toProjectPath }] =
    await Promise.all([import('@isorama/scene'), import('../maps/open')]);
  if (isWorldPath(path)) return compileFile(diskFiles, toProjectPath(path));
  return compile(await openSceneFile(path));
}

/**
 * The built-in scenario that is meant, or undefined for a file. A built-in name wins over a file of
 * the same name, which `./name` can still reach.
 */
export function builtInName(scenario: string): string | undefined {
  const isBuiltIn = Object.hasOwn(SCENARIOS, scenario.toLowerCase());
  if (!isBuiltIn && (extname(scenario) !== '' || existsSync(scenario))) return undefined;
  return pickName('The scenario is not a file, so it', scenario, Object.keys(SCENARIOS));
}

export async function loadLevel(scenario: string): Promise<Level> {
  const name = builtInName(scenario);
  if (name === undefined) return levelInFile(scenario);
  const found = SCENARIOS[name];
  return 'level' in found ? found.level : levelInFile(packaged(`examples/${found.scene}`));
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
  const scene = await loadLevel(scenario);
  const mission = options.mission && (await readJsonObject(options.mission));
  const level = mission ? blaming(`${options.mission}`, () => applyMission(scene, mission)) : scene;
  let config = blaming(scenario, () => resolveConfig(level.preset, level.config));
  const apply = (source: string, changes: ConfigOverrides) => {
    config = blaming(source, () => overrideConfig(config, changes));
  };
  if (options.config) apply(options.config, await readJsonObject(options.config));
  if (options.set) apply('--set', Object.fromEntries(options.set));
  warnOfOverruled(level, options.set ?? []);
  return { level, config };
}
