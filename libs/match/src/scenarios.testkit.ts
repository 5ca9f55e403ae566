import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { repoRoot } from '@isorama/harness/files';
import { compileFile } from '@isorama/scene';
import { SCENARIOS } from './scenarios';

export async function scenarioLevel(name) {
  const { level, scene } = SCENARIOS[name];
  const files = { read: (path) => readFile(join(repoRoot, 'examples', path)) };
  return level ?? compileFile(files, scene);
}

/** Every scenario, with the horde made small enough to play many times over. */
export const quickScenarios = () =>
  Promise.all(
    Object.keys(SCENARIOS).map(async (name) => ({
      name,
      setup: {
        level: await scenarioLevel(name),
        config: name === 'horde' ? { 'enemies.count': 300 } : {},
      },
    })),
  );
