import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pixelsOf, pressOnLayout } from '@isorama/harness';
import { SCENARIOS } from '@isorama/match';
import type { Locator } from 'playwright';
import { expect, test } from 'vitest';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();

/** A blank or half-drawn stage has a few hundred at most. */
async function coloursOn(stage: Locator): Promise<number> {
  const { data } = await pixelsOf(stage);
  return new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size;
}

test.each(Object.keys(SCENARIOS))('%s is drawn, and has the hash that Node gives', async (name) => {
  // The dungeon's player would have left for the next scene.
  const ticks = { horde: 240, dungeon: 600 }[name] ?? 900;
  const node = cliResult('run', name, '--seed', 'ünï 7', '--ticks', `${ticks}`);
  const { hash, stage } = await open(`scenario=${name}&seed=ünï+7&tick=${node.ticks}`);
  expect(await hash()).toBe(node.hash);
  await expect.poll(() => coloursOn(stage)).toBeGreaterThan(5000);
});

test('it steps, runs at full speed and pauses, by keyboard, on the course that Node takes', async () => {
  const { page, tick, hash, pausedAt, stage, seriousFindings } = await open('tick=0');
  expect(await seriousFindings()).toEqual([]);
  await stage.focus();
  await page.keyboard.type('.');
  // The same key on a Russian keyboard.
  await pressOnLayout(page, [], 'ю', 'Period');
  await pausedAt(2);
  await page.getByLabel('Speed').selectOption('Max');
  await page.keyboard.press('Space');
  await expect.poll(tick).toBeGreaterThan(1200);
  await page.keyboard.press('Space');
  const reached = await hash();
  const scene = join(folder, 'scenes/arena.tmj');
  expect(reached).toBe(cliResult('run', scene, '--ticks', `${await tick()}`).hash);
});

test('a setting takes effect at once, and goes into the address', async () => {
  const { page, button, tab, hash, pausedAt, field, seriousFindings } = await open(
    'scenario=survival&set=enemies.count=0&tick=0',
  );
  await page.getByRole('switch', { name: 'Combat' }).click();
  await page.getByLabel('Monsters to spawn').fill('7');
  await button('Spawn').click();
  await button('Step').click();
  await pausedAt(1);
  expect(await field('Units')).toBe('8');

  await tab('Settings');
  await page.getByLabel('Filter settings').fill('player.speed');
  await page.getByLabel('player.speed', { exact: true }).fill('250');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.url()).toContain('set=player.speed=250');
  expect(await seriousFindings()).toEqual([]);
  await button('Step').click();
  await tab('Unit');
  await expect.poll(() => field('Speed')).toBe('250 u/s');

  await open(`${new URL(page.url()).search.slice(1)}&tick=300`);
  const settings = ['enemies.count=0', 'player.speed=250', 'survivor.systems.combat=false'];
  const options = settings.flatMap((setting) => ['--set', setting]);
  expect(await hash()).toBe(cliResult('run', 'survival', '--ticks', '300', ...options).hash);
});

test('a person takes over, plays and hands back, and that replays', async () => {
  const { page, stage, button, tab, field, notice, pause, hash } = await open(
    'scenario=survival&set=enemies.count=0&set=terrain.density=0&set=player.manaRegen=0&tick=0',
  );
  await tab('Unit');
  await stage.hover();
  // With the focus where a choice leaves it, D must move and not pick Duel.
  await page.getByLabel('Scenario').focus();
  await page.keyboard.down('d');
  await page.getByRole('img', { name: 'Pressed: d' }).waitFor();
  // Right on the screen is +x and −y on the ground.
  await expect.poll(() => field('Tile')).toMatch(/^\d\d+\.\d, -\d\d+\.\d$/);
  await page.keyboard.up('d');

  const mana = () => page.getByRole('meter', { name: 'Mana' }).getAttribute('aria-valuenow');
  await page.keyboard.press('q');
  await expect.poll(mana).toBe('440');
  await page.mouse.down();
  await expect.poll(async () => Number(await mana())).toBeLessThan(440);
  await page.mouse.up();
  expect(await notice.innerText()).toContain('hand back');

  await page.keyboard.press('Escape');
  await page.getByRole('group', { name: 'Survivor bot' }).waitFor();
  await pause();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Save replay').click(),
  ]);
  expect(download.suggestedFilename()).toBe('survival-1.replay');
  expect(cliResult('replay', await download.path(), '--verify').hash).toBe(await hash());
});

test('a click selects the unit under it, and a drag or an arrow lets the camera roam', async () => {
  const { page, stage, button } = await open('scenario=survival&tick=0');
  const { x, y, width, height } = (await stage.boundingBox())!;
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const following = () => button('Follow Survivor').getAttribute('aria-pressed');
  expect(await following()).toBe('true');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(following).toBe('false');
  await page.keyboard.press('Home');
  await expect.poll(following).toBe('true');
  await page.mouse.move(middleX, middleY);
  await page.mouse.down();
  await page.mouse.move(middleX + 200, middleY + 60, { steps: 2 });
  await page.mouse.up();
  expect(await following()).toBe('false');
  await page.mouse.click(middleX + 200, middleY + 40);
  expect(await page.getByRole('group', { name: 'Unit inspector' }).innerText()).toContain(
    'Survivor 1',
  );
});

test('a mission is chosen from the project, plays as in Node, and is named if it is wrong', async () => {
  const mission = 'missions/border-raid.json';
  writeFileSync(
    join(folder, 'missions/typo.json'),
    '{ "ai_setups": [{ "id": "red", "strategy": "rushr" }] }',
  );
  const { page, hash } = await open(`scenario=skirmish&mission=${mission}&tick=300`);
  const options = ['--ticks', '300', '--mission', join(folder, mission)];
  expect(await hash()).toBe(cliResult('run', 'skirmish', ...options).hash);

  const picker = page.getByRole('combobox', { name: 'Mission' });
  await picker.selectOption('typo');
  expect(await page.getByRole('alert').innerText()).toMatch(
    /missions\/typo.json: ai_setups.0.strategy.*rushr/,
  );
  await picker.selectOption('border-raid');
  await page.getByRole('group', { name: 'red (highlands)' }).waitFor();
  expect(page.url()).toContain(`?scenario=skirmish&seed=1&mission=${mission}`);
});

test('what cannot be played is named, and the picker still works', async () => {
  writeFileSync(join(folder, 'cut short.tmj'), '{ "type": "map", "layers": [');
  const { page, button } = await open('scenario=survival&set=enemies.cuont=5');
  const alert = () => page.getByRole('alert').innerText();
  expect(await alert()).toContain('Did you mean "enemies.count"?');
  await page.getByLabel('Scenario').selectOption('cut short.tmj');
  await expect.poll(alert).toContain('cut short.tmj');
  await page.getByLabel('Scenario').selectOption('Duel');
  await button('Pause').waitFor();
  expect(page.url()).toContain('?scenario=duel&seed=1');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('settings outlast a visit to the start, say when they need a restart, and Space then pauses', async () => {
  const { page, button, tab, tick, pausedAt } = await open('scenario=survival&tick=60');
  await tab('Settings');
  await page.getByLabel('Filter settings').fill('enemies.count');
  await page.getByLabel('enemies.count', { exact: true }).fill('3');
  await page.keyboard.press('Enter');
  const notes = [/the units that are already here stay/, /address no longer gives this match/];
  for (const note of notes) await page.getByText(note).waitFor();
  await button('Step').click();
  await pausedAt(61);
  await button('Go to the start').click();
  await pausedAt(0);

  await button('Restart').click();
  await expect.poll(tick).toBeGreaterThan(70);
  expect(page.url()).toContain('set=enemies.count=3');
  for (const note of notes) expect(await page.getByText(note).count()).toBe(0);
  await page.keyboard.press('Space');
  await page.getByTestId('hash').waitFor();
  expect(await tick()).toBeGreaterThan(70);
});
