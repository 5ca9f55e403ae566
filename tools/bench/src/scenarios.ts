import { Match, SCENARIOS, type MatchOptions, type MatchSetup } from '@isorama/match';
import { repoRoot } from '@isorama/harness/files';
import { compileFile } from '@isorama/scene';
import type { Level } from '@isorama/packs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export async function levelOf(name: string): Promise<Level> {
  const scenario = SCENARIOS[name];
  if ('level' in scenario) return scenario.level;
  const files = { read: (path: string) => readFile(join(repoRoot, 'examples', path)) };
  return compileFile(files, scenario.scene);
}

export async function matchOf(
  name: string,
  setup: Omit<MatchSetup, 'level'> = {},
  options?: MatchOptions,
): Promise<Match> {
  return new Match({ level: await levelOf(name), ...setup }, options);
}
