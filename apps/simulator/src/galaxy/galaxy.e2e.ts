import { join } from 'node:path';
import { pixelsOf } from '@isorama/harness';
import { expect, test } from 'vitest';
import { overviewOn, systemsIn } from '../../../../libs/galaxy-view/src/galaxy.testkit';
import { cliResult, simulatorUnderTest } from '../simulator.testkit';

const { open, folder } = simulatorUnderTest();

const CLEAN = { faded: 0, piled: 0 };
const GALAXY = { ...CLEAN, controls: ['Go to system', 'Show all'], title: '', minimap: false };
const INSIDE = { ...CLEAN, controls: ['Zoom out'], systemLabels: [] };
const only = (...ships: string[]) => ({ ships, shipLabels: ships });

test('a ship is sent, and shows only in the view that it is in, through every zoom', async () => {
  const { page, button, pausedAt, tick, hash, seriousFindings } = await open(
    'scenario=galaxy&set=ships.count=2&set=ships.leaveSeconds=0.1&set=ships.speed=5000&tick=0',
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const { shown, click, drag, pointOf, surface } = overviewOn(page);
  const [home, ...others] = await systemsIn(join(folder, 'galaxy.world'));
  const far = others.find(({ x, y }) => Math.abs(Math.hypot(x - home.x, y - home.y) - 9e5) < 1e5)!;
  const status = page.getByRole('listitem').filter({ hasText: 'Kestrel' });
  const playUntil = async (text: RegExp) => {
    await button('Resume').click();
    await status.getByText(text).waitFor();
    await button('Pause').click();
    await hash();
  };
  const setSpeed = (speed: string) => page.getByLabel('Speed').selectOption(speed);

  const start = await shown();
  expect(start).toMatchObject({ ...GALAXY, ...only() });
  expect(start.systemLabels).toContain('Haven · 2 ships');
  expect(start.systemLabels.length).toBeGreaterThan(8);
  expect(await seriousFindings()).toEqual([]);

  // The order waits for the next tick, and the ship is still inside until it has left.
  await drag(await pointOf(home), await pointOf(far));
  await status.getByText(`Ordered to ${far.name}`).waitFor();
  await page.keyboard.press('.');
  await pausedAt(1);
  await click(home);
  expect(await shown()).toMatchObject({
    ...INSIDE,
    ...only('Kestrel', 'Petrel'),
    title: 'Haven',
    minimap: true,
  });

  // It flies on while the view goes out, and into another system.
  await button('Resume').click();
  await status.getByText(/On the way/).waitFor();
  expect(await shown()).toMatchObject({ ...INSIDE, ...only('Petrel') });
  await button('Zoom out').click();
  const underWay = await shown();
  expect(underWay).toMatchObject({ ...GALAXY, ships: ['Kestrel'] });
  expect(underWay.systemLabels).toContain('Haven · 1 ship');
  const place = () => page.getByRole('img', { name: 'Kestrel' }).getAttribute('style');
  await expect.poll(place).not.toBe(await place());
  await button('Pause').click();

  // The wheel goes the whole way in. There, a drag pans and sends nothing.
  const target = await pointOf(far);
  await page.mouse.move(target.x + 4, target.y);
  for (let turns = 0; turns < 30 && !(await shown()).title; turns++)
    await page.mouse.wheel(0, -300);
  await page.mouse.wheel(0, -100);
  expect(await shown()).toMatchObject({ ...INSIDE, ...only(), title: far.name, minimap: false });
  const middle = await pointOf(far);
  await drag(middle, { x: middle.x + 30, y: middle.y });
  expect((await pointOf(far)).x).toBeCloseTo(middle.x + 30, 0);

  await setSpeed('Max');
  await playUntil(new RegExp(`At ${far.name}$`));
  await button('Show Kestrel').click();
  expect(await shown()).toMatchObject({ ...INSIDE, ...only('Kestrel'), title: far.name });
  const { data } = await pixelsOf(surface);
  expect(
    new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size,
  ).toBeGreaterThan(5000);

  await page.keyboard.press('Escape');
  const end = await shown();
  expect(end).toMatchObject({ ...GALAXY, ...only() });
  expect(end.systemLabels).toContain(`${far.name} · 1 ship`);

  // Node plays the page's recording, order and all, to the same hash.
  const replay = join(folder, 'galaxy.replay');
  const download = page.waitForEvent('download');
  await button('Save replay').click();
  await (await download).saveAs(replay);
  expect(cliResult('replay', replay, '--verify')).toEqual({
    ticks: await tick(),
    hash: await hash(),
  });

  await page.getByLabel('Scenario').selectOption('scenario:duel');
  await page.locator('.galaxy-view').waitFor({ state: 'detached' });
  await page.locator('.viewport-busy').waitFor({ state: 'detached' });
});
