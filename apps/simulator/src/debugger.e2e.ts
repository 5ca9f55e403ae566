import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'vitest';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();

const litStates = (page: Page) =>
  page.locator('.chart-state[data-lit] .chart-title').allTextContents();

test('a breakpoint is hit, and the timeline leads back to its reason', async () => {
  const { page, button, tab, tick, hash, notice, pausedAt, field, seriousFindings } = await open(
    'scenario=survival&tick=60',
  );
  await tab('Breakpoints');
  await page.getByLabel('Add a breakpoint').selectOption('Any enemy enters chasing');
  await tab('Transitions');
  await page.getByLabel('Speed').selectOption('Max');
  await button('Resume').click();
  await notice.getByText(/Breakpoint: Monster \d+ went from idle to chasing/).waitFor();
  const [hitTick, hitHash] = [await tick(), await hash()];
  expect(await field('State')).toBe('chasing');
  await expect.poll(() => litStates(page)).toEqual(['chasing']);

  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const { x, y, width } = (await timeline.boundingBox())!;
  await page.mouse.move(x + width - 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 20, y + 10, { steps: 4 });
  await page.mouse.up();
  await pausedAt(0);

  const row = page.getByRole('list', { name: 'Transitions' }).getByRole('button');
  expect(await row.innerText()).toMatch(
    /idle → chasing.*\[foeInSight\] since foeInSight, not pastLeash/s,
  );
  await row.click();
  await pausedAt(hitTick);
  expect(await hash()).toBe(hitHash);
  expect(await page.locator('.chart-transition[data-lit]').textContent()).toContain('[foeInSight]');
  const changed = page.locator('.sensor-list [data-changed] .sensor-name');
  expect(await changed.allTextContents()).toContain('foeInSight');
  expect(await seriousFindings()).toEqual([]);

  await timeline.press('ArrowLeft');
  await pausedAt(hitTick - 1);
  expect(await litStates(page)).toEqual(['idle']);

  // A click on the chart breaks for this unit alone.
  await tab(/Breakpoints/);
  await button('Remove the breakpoint').click();
  await page
    .getByRole('button', { name: /Break on .*\[foeInSight\]/ })
    .first()
    .click();
  expect(await page.getByRole('list', { name: 'Breakpoints' }).innerText()).toMatch(
    /^Monster \d+ goes from idle to chasing/,
  );
  await button('Resume').click();
  await notice.getByText('Breakpoint').waitFor();
  expect(await tick()).toBe(hitTick);

  await page.getByLabel('Add a breakpoint').selectOption('Any unit dies');
  await button('Resume').click();
  await notice.getByText(/Breakpoint: Monster \d+ died/).waitFor();
});

test('a change in the past starts a branch, and a mere visit does not', async () => {
  const { page, button, tick, hash, pause, pausedAt } = await open('scenario=survival&tick=900');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const straight = await hash();
  await timeline.press('Home');
  await pausedAt(0);
  await timeline.press('End');
  await pausedAt(900);
  expect(await hash()).toBe(straight);

  await timeline.press('PageDown');
  await pausedAt(300);
  await page.getByRole('switch', { name: 'Navigation' }).click();
  await expect.poll(() => timeline.getAttribute('aria-valuemax')).toBe('300');
  await page.getByLabel('Speed').selectOption('8×');
  await button('Resume').click();
  await expect.poll(tick).toBeGreaterThan(400);
  await pause();
  const unchanged = cliResult('run', 'survival', '--ticks', `${await tick()}`);
  expect(await hash()).not.toBe(unchanged.hash);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button('Save replay').click(),
  ]);
  expect(cliResult('replay', await download.path(), '--verify').hash).toBe(await hash());
});

test('a dropped replay plays as it was recorded, and a bad one is refused by name', async () => {
  const file = join(folder, 'duel.json');
  const recorded = cliResult('run', 'duel', '--ticks', '700', '--record', file);
  const text = readFileSync(file, 'utf8');
  const { page, button, hash, notice, pausedAt } = await open('scenario=survival&tick=30');

  async function drop(name: string, content: string) {
    const dataTransfer = await page.evaluateHandle(
      ([name, content]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], name));
        return transfer;
      },
      [name, content],
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  }

  const replay = JSON.parse(text);
  const faults = [
    ['cut.json', text.slice(0, 500), 'cut.json is damaged'],
    ['new.json', JSON.stringify({ ...replay, format: 9 }), 'new.json has replay format 9'],
    ['idle.json', JSON.stringify({ ...replay, commands: [] }), 'between ticks 0 and'],
    ['notes.txt', 'hello', 'notes.txt is not an Isorama replay'],
  ];
  for (const [name, content, message] of faults) {
    await drop(name, content);
    await notice.getByText(message).waitFor();
  }
  await pausedAt(30);

  await drop('duel.json', text);
  await pausedAt(0);
  await button('Go to the end').click();
  await pausedAt(recorded.ticks);
  expect(await hash()).toBe(recorded.hash);
});

test('the kiter’s chart opens whole at 1280×800, and the hash shows at 1024 pixels', async () => {
  const { page, button } = await open('scenario=duel&tick=200');
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  await page.getByTestId('hash').waitFor();
  await button('Next unit').click();
  const chart = page.getByRole('group', { name: 'Statechart of kiter' });
  const liesIn = async (inner, outer) => {
    const [a, b] = [await inner.boundingBox(), await outer.boundingBox()];
    return [
      a.x - b.x,
      a.y - b.y,
      b.x + b.width - a.x - a.width,
      b.y + b.height - a.y - a.height,
    ].every((gap) => gap > -1);
  };
  expect(await liesIn(chart.locator('> g'), chart)).toBe(true);
  await page.setViewportSize({ width: 1024, height: 700 });
  expect(await liesIn(page.getByTestId('hash'), page.locator('.transport-time'))).toBe(true);
});
