import { expect, test } from 'vitest';
import { object } from '../../../../libs/match/src/code/game.testkit';
import { runQuietly, writeGame } from '../../../../tools/cli/src/matches/game.testkit';
import { button, node, panelOf, tabNamed, type, useEditors } from '../walks/editor.testkit';

const editors = useEditors();

const GAME = `const guard = defineRole({
  sensors: { foes: () => [], bored: () => false },
  machine: createMachine({
    id: 'guard',
    initial: 'watching',
    states: {
      watching: {
        on: {
          tick: [
            { guard: ({ event }) => event.sensors.foes.length > 1, target: 'hiding' },
          ],
          noise: { actions: () => { for (;;); } },
        },
        after: { 10: 'hiding' },
      },
      hiding: { after: { 20: 'watching' } },
    },
  }),
});
export default defineGame({
  roles: { statue: defineRole({}), guard },
  tick: (world) => world.tick >= 90 && world.end({ ending: 'dawn' }),
});`;

async function openGuard() {
  const objects = [{ ...object(1, 'Unit', 5, 5, { role: 'guard' }), name: 'Gate guard' }];
  const folder = editors.folder();
  const scene = writeGame(folder, GAME, objects);
  runQuietly(['classes', folder]);
  const { page, errors } = await editors.visit((await editors.serve(scene)).url);
  const panel = panelOf(page, 'machines');
  await tabNamed(page, 'Machines').click();
  await panel.getByRole('group', { name: /^Statechart of/ }).waitFor();
  expect(await panel.getByRole('option', { name: /guard/ }).count()).toBe(0);
  await button(panel, 'Trust and Show Them').click();
  await node(page, 'Gate guard').click();
  const chart = panel.getByRole('group', { name: 'Statechart of guard' });
  await chart.waitFor();
  return { page, errors, panel, chart, line: page.locator('.cm-activeLine') };
}

test('a game’s machine is driven alone, outlasts a hang, and leads to its source', async () => {
  const { page, errors, panel, chart, line } = await openGuard();
  const state = () => panel.getByLabel('State', { exact: true }).textContent();
  await type(panel.getByLabel('foes', { exact: true }), '[1, 2');
  await panel.getByText(/^Type JSON/).waitFor();
  await type(panel.getByLabel('foes', { exact: true }), '[1, 2]');
  await button(panel, 'Send tick').click();
  await expect.poll(state).toBe('hiding');
  expect(await panel.getByRole('list', { name: 'Transitions' }).textContent()).toContain(
    '[foes.length > 1]',
  );
  await button(panel, 'Wait out the delay').click();
  await expect.poll(state).toBe('watching');

  await button(panel, 'noise').click();
  await button(panel, /^game\/index.ts:14: It took more than/).click();
  await line.getByText('noise').waitFor();
  await chart.getByText('[foes.length > 1]').click();
  await line.getByText('length').waitFor();
  expect(await button(panel, 'Run the clock').isDisabled()).toBe(true);
  await button(panel, 'Restart').click();
  await button(panel, 'Run the clock').click();
  await panel.getByText('hiding → watching').first().waitFor();

  await tabNamed(page, /^Problems/).click();
  await panelOf(page, 'problems').getByText('The sensor "bored" is never read.').click();
  await line.getByText('bored').waitFor();
  expect(errors).toEqual([]);
});

test('a state that is added in the editor shows in the chart, and a playtest never enters it', async () => {
  const { page, errors, chart, line } = await openGuard();
  await button(chart, 'Source of hiding').click();
  await line.getByText('hiding').waitFor();
  await page.keyboard.press('Shift+End');
  await page.keyboard.insertText(
    `hiding: { after: { 20: 'watching' }, on: { hurt: 'fleeing' } }, fleeing: { type: 'final' },`,
  );
  await page.keyboard.press('ControlOrMeta+S');
  await button(chart, 'Source of fleeing').waitFor();

  await tabNamed(page, 'level.tmj').click();
  await tabNamed(page, 'Playtest').click();
  const playtest = panelOf(page, 'playtest');
  await type(playtest.getByLabel('Matches', { exact: true }), '4');
  await button(playtest, 'Playtest').click();
  await playtest.getByRole('region', { name: 'Endings' }).getByText('4 matches, with').waitFor();
  await tabNamed(page, 'Machines').click();
  await chart.getByText('fleeing · never entered').waitFor();
  expect(await chart.getByText(/· never entered$/).count()).toBe(1);
  await chart.getByText(/^hiding · \d+(\.\d+)?%$/).waitFor();

  await tabNamed(page, 'Playtest').click();
  const dialog = page.getByRole('dialog');
  const openChart = () =>
    button(playtest.getByRole('region', { name: 'Machines' }), /^guard/).click();
  await openChart();
  await button(dialog, /^Watch hiding/).waitFor();
  await button(dialog, /^hiding/).click();
  await playtest
    .getByRole('region', { name: 'guard: hiding' })
    .getByText(/a match/)
    .first()
    .waitFor();
  await openChart();
  await button(dialog, /^Watch hiding/).press('Enter');
  await panelOf(page, 'debugger')
    .locator('.chart-state[data-lit]', { hasText: 'hiding' })
    .waitFor();
  expect(errors).toEqual([]);
});
