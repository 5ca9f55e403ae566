import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { heist, runQuietly, writeGame } from '../../../../tools/cli/src/matches/game.testkit';
import { projectOf } from '../../../../libs/match/src/code/game.testkit';
import { button, panelOf, tabNamed, tickOf, type, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

test('a game’s endings and records show, open their match, go stale, and tell of its faults', async () => {
  const folder = editors.folder();
  const scene = writeGame(folder);
  runQuietly(['classes', folder]);
  const { page, errors } = await editors.visit((await editors.serve(scene)).url);
  const panel = panelOf(page, 'playtest');
  const card = (name: string) => panel.getByRole('region', { name });
  await tabNamed(page, 'Playtest').click();
  await type(panel.getByLabel('Matches', { exact: true }), '20');
  await button(panel, 'Playtest').click();
  await card('Endings').getByText('20 matches, with').waitFor();
  expect(await card('Endings').textContent()).toMatch(/“escaped”\d+%\d+–\d+%“caught”.*Guard wins/);

  await button(card('Recorded in a match'), /^spotted/).click();
  const title = await card('“spotted”').getByRole('button').first().getAttribute('title');
  const [, seed, tick] = /seed (\d+) at tick (\d+)/.exec(title!)!;
  await card('“spotted”').getByRole('button').first().click();
  await expect.poll(() => tickOf(page)).toBe(Number(tick));
  const alone = runQuietly(['run', scene, '--seed', seed, '--ticks', tick, '--json']);
  const { hash } = JSON.parse(alone.stdout);
  await expect.poll(() => page.getByTestId('hash').textContent()).toContain(hash.slice(0, 8));
  await page.keyboard.press('F8');

  const faulty = `world.state.n = ++count; if (count === 9 && Math.random() < 0.25) null.x;`;
  const code = heist(faulty, 'let count = 0;').replace('default(0.01)', 'default(0.05)');
  writeFileSync(join(folder, 'game/index.ts'), projectOf(code)['game/index.ts']);
  await tabNamed(page, 'Playtest').click();
  await panel.getByText('These results are from before an edit.').waitFor();
  await button(panel, 'Playtest').click();
  await card('Warnings')
    .getByText(/of 20 matches failed/)
    .waitFor();
  expect(await card('Warnings').textContent()).toMatch(
    /^The game keeps state outside its match.*between ticks.*game\/index\.ts:3: TypeError/,
  );
  expect(await card('Since the last run').textContent()).toMatch(/“caught”.*spotted \(recorded\)/);
  expect(errors).toEqual([]);
});
