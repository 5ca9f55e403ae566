import { resolveConfig } from '@isorama/packs';
import { expect, test } from 'vitest';
import { drawnLevel, playtest, tallyOf } from './levels.testkit';
import { summarize } from './summary';

const FIELD = drawnLevel(['A..B']);
const summaryOf = (winners: string) => summarize(tallyOf(winners), FIELD, resolveConfig());

/** A bot of team 1 runs this in a room, and team 0 is shut away behind a wall. */
function scripted(body: string, ticks = 1500) {
  const room = '#.........#';
  const level = drawnLevel(['###########', 'a#..b.....#', room, room, '###########'], {
    scripts: { 'bots/b.ts': `export default function* (bot) {\n${body}\n}` },
  });
  level.units[0].role = 'scout';
  Object.assign(level.units[1], { name: 'Guard', role: 'scout', script: 'bots/b.ts' });
  return playtest(level, 2, ticks).summary;
}

test.each([
  ['c'.repeat(40), 'No verdict, because scripts crashed'],
  ['s'.repeat(40), 'No verdict, because bots were stuck'],
  ['0x'.repeat(20), 'No verdict, because matches failed'],
  ['cs0x'.repeat(9), 'No verdict, because scripts crashed, bots were stuck, and matches failed'],
  // The lead is made of the matches with a crash, or the failed ones could hide one.
  ['01'.repeat(40) + 'c'.repeat(30), 'No verdict, because scripts crashed'],
  ['01'.repeat(40) + 'x'.repeat(30), 'No verdict, because matches failed'],
  ['0'.repeat(40) + 'csx', 'A is favoured'],
  ['01'.repeat(40) + 'c', 'No bias found'],
])('a verdict stands only if the faults cannot have made it (%#)', (winners, headline) => {
  const { verdict, warnings } = summaryOf(winners);
  expect(verdict.headline).toBe(headline);
  expect(verdict.kind === 'unknown').toBe(headline.startsWith('No verdict'));
  expect(warnings.length).toBeGreaterThan(0);
});

test('each kind of fault has a warning with its first match, the commonest first', () => {
  expect(summaryOf('0xsccsc').warnings).toMatchObject([
    { headline: 'B had a script crash in 3 of 7 matches', seed: 4, tick: 6 },
    { headline: 'B had bots stuck for good in 2 of 7 matches', seed: 3 },
    { headline: '1 of 7 matches failed, and is not counted', seed: 2, detail: 'no' },
  ]);
});

test.each([
  ['an error', 'yield;\nthrow new Error("Oh\\n\\x1b[2J");', 3, /Oh \[2J$/],
  ['an overrun', 'for (;;);', 2, /steps in one tick/],
  ['a syntax error', '\n\nlet = = 1;', 4, /./],
])('%s in a script is told with its team, file and line', (_, body, line, cause) => {
  const { warnings, verdict } = scripted(body, 30);
  expect(verdict.headline).toBe('No verdict, because scripts crashed');
  expect(warnings).toMatchObject([
    { kind: 'script', team: 1, matches: 2, file: 'bots/b.ts', line },
  ]);
  expect(warnings[0].detail).toContain(`Guard: bots/b.ts:${line}: `);
  expect(warnings[0].detail).toMatch(cause);
});

test('a crash on one team does not hide one on another', () => {
  const level = drawnLevel(['a.b'], { scripts: { 'bad.ts': 'export default 1;' } });
  for (const unit of level.units) Object.assign(unit, { role: 'scout', script: 'bad.ts' });
  expect(playtest(level, 1, 5).summary.warnings.map(({ team }) => team)).toEqual([0, 1]);
});

test.each([
  ['paces on the spot', true, 'for (;;) { yield* bot.step("back"); yield* bot.step(); }'],
  ['steps into a wall', true, 'for (;;) yield* bot.step();'],
  ['stands guard', false, 'yield* bot.wait(99);'],
  [
    'steps aside now and then',
    false,
    'for (;;) for (const side of ["back", "forward"]) { yield* bot.step(side); yield* bot.wait(2); }',
  ],
  ['patrols', false, 'for (;;) for (const x of [250, 950]) yield* bot.goTo({ x, y: 250 });'],
  [
    'gets free in the end',
    false,
    'while (bot.time < 20) { yield* bot.step("back"); yield* bot.step(); }\nyield* bot.goTo({ x: 950, y: 350 });',
  ],
])('a bot that %s is stuck for good: %s', (_, isStuck, body) => {
  const { warnings, stuckMatches } = scripted(body);
  const stuck = { kind: 'stuck', team: 1, detail: expect.stringMatching(/^Guard got no farther/) };
  expect(warnings).toMatchObject(isStuck ? [stuck] : []);
  expect(stuckMatches).toBe(isStuck ? 2 : 0);
});
