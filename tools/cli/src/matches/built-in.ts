import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { SCENARIOS } from '@isorama/match';
import type { Level } from '@isorama/packs';
import { pickName } from '@isorama/sim-core';
import { packaged } from '../server/package-files';

/**
 * The built-in scenario that is meant, or undefined for a file. A built-in name wins over a file of
 * the same name, which `./name` can still reach.
 */
export function builtInName(scenario: string): string | undefined {
  const isBuiltIn = Object.hasOwn(SCENARIOS, scenario.toLowerCase());
  if (!isBuiltIn && (extname(scenario) !== '' || existsSync(scenario))) return undefined;
  return pickName('The scenario is not a file, so it', scenario, Object.keys(SCENARIOS));
}

/** The file that a scenario is in, or the level of one that has none. */
export function sourceOf(scenario: string): string | Level {
  const name = builtInName(scenario);
  if (name === undefined) return scenario;
  const found = SCENARIOS[name];
  return 'level' in found ? found.level : packaged(`examples/${found.scene}`);
}
