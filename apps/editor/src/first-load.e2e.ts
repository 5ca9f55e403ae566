import { repoRoot } from '@isorama/harness';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** An option of sucrase, whose name outlasts minifying. */
const COMPILER = 'disableESTransforms';

test('the page starts without the compiler of scripts', () => {
  const built = join(repoRoot, 'dist/editor');
  const page = readFileSync(join(built, 'index.html'), 'utf8');
  const holders = readdirSync(join(built, 'assets')).filter(
    (name) =>
      name.endsWith('.js') && readFileSync(join(built, 'assets', name), 'utf8').includes(COMPILER),
  );
  expect(holders).not.toEqual([]);
  expect(holders.filter((name) => page.includes(name))).toEqual([]);
});
