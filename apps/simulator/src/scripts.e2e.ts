import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliResult, simulatorUnderTest } from './simulator.testkit';

const { open, folder } = simulatorUnderTest();

const saveScript = (body: string) =>
  writeFileSync(join(folder, 'bots/patrol.ts'), `export default function* (bot) { ${body} }`);

test('a script gives the same hash as in Node, and reloads when saved', async () => {
  saveScript(`for (;;) {
    const x = Math.random() * 9;
    yield* bot.turn(Math.sin(x) + Math.atan2(x, 3) + Math.log(x) + Math.exp(x / 9) + x ** 1.7);
    yield* bot.step();
  }`);
  const scene = 'scenes/scout.tmj';
  const { page, hash, button } = await open(`scene=${scene}&seed=1&tick=600`);
  expect(await hash()).toContain(cliResult('run', join(folder, scene), '--ticks', '600').hash);

  saveScript('bot.log("Second draft");');
  await button('Resume').click();
  await page.getByText('Second draft').first().waitFor();
});
