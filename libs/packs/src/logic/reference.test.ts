import { repoRoot } from '@isorama/harness';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { TERMINALS } from './vocabulary';

const listed = (parts) =>
  Object.entries(parts)
    .map(([name, help]) => `\`${name}\`: ${help}`)
    .join('<br>');

test('the manual lists every signal and action (run Vitest with -u to rewrite it)', async () => {
  const path = join(repoRoot, 'docs/logic.md');
  const rows = Object.entries(TERMINALS).map(
    ([name, { signals, actions }]) => `| ${name} | ${listed(signals)} | ${listed(actions)} |`,
  );
  const page = readFileSync(path, 'utf8').replace(
    /(?<=<!-- Generated.*-->)[^]*(?=<!-- End)/,
    () => `\n\n${['| Node | Signals | Actions |', '|-|-|-|', ...rows].join('\n')}\n\n`,
  );
  await expect(
    await format(page, { ...(await resolveConfig(path)), filepath: path }),
  ).toMatchFileSnapshot(path);
});
