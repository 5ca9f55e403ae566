import { repoRoot } from '@isorama/harness';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

// Each is told by a name that outlasts minifying.
test.each([
  ['the compiler of scripts', 'disableESTransforms'],
  ['the manual’s Markdown', 'walkTokens'],
  ['the manual’s search', 'boostDocument'],
])('the page starts without %s', (_, mark) => {
  const built = join(repoRoot, 'dist/editor');
  const page = readFileSync(join(built, 'index.html'), 'utf8');
  const holders = readdirSync(join(built, 'assets')).filter(
    (name) =>
      name.endsWith('.js') && readFileSync(join(built, 'assets', name), 'utf8').includes(mark),
  );
  expect(holders).not.toEqual([]);
  expect(holders.filter((name) => page.includes(name))).toEqual([]);
});
