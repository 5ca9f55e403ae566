import { repoRoot } from '@isorama/harness';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { overviewOn } from '../../../libs/galaxy-view/src/galaxy.testkit';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();
const released = (name: string) => join(repoRoot, `libs/match/released/0.1.0/${name}.replay`);

function record(scenario: string, ticks: number) {
  const file = join(folder, 'recorded.replay');
  return { file, ...cliResult('run', scenario, '--ticks', `${ticks}`, '--record', file) };
}

async function openReplay(file: string) {
  const driver = await open('scenario=survival&tick=1');
  await driver.page.locator('input[type=file]').setInputFiles(file);
  await driver.pausedAt(0);
  const timeline = driver.page.getByRole('slider', { name: 'Timeline' });
  return {
    ...driver,
    timeline,
    end: async () => Number(await timeline.getAttribute('aria-valuemax')),
  };
}

test.each([
  ['format 2', () => record('duel', 700).file],
  ['format 1', () => released('duel')],
])('a duel of %s has its heroes’ charts, and a breakpoint on one fires', async (_, fileOf) => {
  const { page, button, notice, tab, field, seriousFindings } = await openReplay(fileOf());
  await page.getByRole('group', { name: 'Statechart of brawler' }).waitFor();
  await tab(/Breakpoints/);
  await page.getByLabel('Add a breakpoint').selectOption('Any kiter enters retreating');
  await button('Resume').click();
  await notice.getByText(/Breakpoint: .* to retreating/).waitFor();
  expect(await field('State')).toBe('feet.retreating');
  await tab('Transitions');
  await page
    .getByRole('list', { name: 'Transitions' })
    .getByText('[tooCloseOnBeat]')
    .first()
    .waitFor();
  expect(await seriousFindings()).toEqual([]);
});

test('a replay of other rules shows its film and its commanders, and says what differs', async () => {
  const { page, button, notice, hash, pausedAt } = await openReplay(released('skirmish'));
  await notice.getByText('it has rules version 1').waitFor();
  await button('Go to the end').click();
  await pausedAt(4200);
  expect(await hash()).toBe(cliResult('replay', released('skirmish'), '--verify').hash);
  expect(await button('Branch here').isDisabled()).toBe(true);
  await page.getByRole('complementary').getByRole('button', { name: 'Commander 1' }).last().click();
  await page.getByRole('group', { name: 'Statechart of commander' }).waitFor();
});

test('a stray key changes nothing, and a branch asks before it runs scripts', async () => {
  const { page, button, timeline, stage, end, hash, pausedAt, tick } = await openReplay(
    record('scout', 900).file,
  );
  await timeline.press('PageUp');
  await pausedAt(600);
  expect(await hash()).toBe(cliResult('run', 'scout', '--ticks', '600').hash);
  await stage.press('d');
  await button('Branch here').click();
  await button('Cancel').click();
  expect([await tick(), await end(), await button('Take over').isDisabled()]).toEqual([
    600,
    900,
    true,
  ]);

  await button('Branch here').click();
  await button('Run them and branch').click();
  await expect.poll(end).toBe(600);
  await page.getByLabel('Speed').selectOption('8×');
  await button('Resume').click();
  await expect.poll(tick).toBeGreaterThan(900);
});

test('a galaxy keeps its systems, names and ships after its world and art are changed', async () => {
  const world = join(folder, 'galaxy.world');
  const { file } = record(world, 60);
  writeFileSync(world, readFileSync(world, 'utf8').replace('Haven', 'Port Nova'));
  for (const replay of [released('galaxy'), file]) {
    if (replay === file) renameSync(join(folder, 'art/decks.png'), join(folder, 'floors.png'));
    const { page, notice } = await openReplay(replay);
    expect((await overviewOn(page).shown()).systemLabels.length).toBeGreaterThan(5);
    await page.getByRole('listitem').filter({ hasText: 'Kestrel' }).getByText('At Haven').waitFor();
    expect(await notice.locator('.hud-problem').count()).toBe(0);
  }
});
