import { expect, test } from 'vitest';
import { heist, runQuietly, writeGame } from '../matches/game.testkit';
import { OUT_OF_MEMORY, UNRULY } from '../matches/guard/unruly.testkit';
import { linesIn, newFolder, outputsIn } from './sweep.testkit';

function sweep(code, ...more) {
  const out = newFolder();
  return { out, ...runQuietly(['sweep', writeGame(newFolder(), code), '--out', out, ...more]) };
}

test('a game’s endings and records are in every output, as text, and can be guarded', () => {
  const code = heist(`if (world.tick === 0) world.record('<b>, "x"', { x: 0, y: 0 }, 2);`);
  const guards = ['endingRate.Caught=0..0.3', 'metric.spoted=..0', 'metric.<b>, "x"=2..2'];
  const options = ['--vary', 'game.risk=0,1', ...guards.flatMap((guard) => ['--expect', guard])];
  const { out, status, stdout, stderr } = sweep(code, '--seeds', '10', ...options);

  expect(status).toBe(1);
  expect(stderr.match(/^(warning|isorama):.*/gm)).toEqual([
    'warning: --expect metric.spoted: The game’s code does not have “spoted” in quotes. Did you mean "spotted"?',
    'warning: --expect metric.spoted: No match recorded “spoted”, so it counts as 0. Did you mean "spotted"?',
    'isorama: game.risk=1: Expected endingRate.Caught=0..0.3, but it is 1.',
  ]);
  expect(stdout).toMatch(/“escaped” +100% .*“caught” +100% .*spotted +3 /s);
  expect(linesIn(out)[10]).toMatchObject({ ending: 'caught', winner: 1, metrics: { spotted: 3 } });
  const [, table, report] = outputsIn(out);
  const rows = table.split('\n');
  expect(rows[0]).toMatch(/,ending,.*,"metric\.<b>, ""x""",metric\.spotted$/);
  expect([rows[1], rows[11]].join()).toMatch(/,escaped,.*,2,0,.*,caught,.*,Guard,2,3$/);
  expect(report).toContain('aria-label="“spotted”"');
  expect(report).toMatch(/spotted \(recorded\)<\/th>\s*<td class="number">0 → 3</);
  expect(report).not.toContain('<b>,');
});

test('state in a variable is the first thing that the summary and the report say', () => {
  const code = heist(`world.state.n = ++count;`, 'let count = 0;');
  const { out, stdout } = sweep(code, '--seeds', '2');
  expect(stdout).toMatch(/^The game keeps state outside its match\.\n.*between ticks 1 and 10/);
  expect(outputsIn(out)[2]).toMatch(
    /<\/h2>\s*<div class="verdict fault">\s*<strong>The game keeps/,
  );
});

test('a game that throws, loops, hangs or fills memory costs one match each time', () => {
  const faults = ['', 'null.x;', 'for (;;);', UNRULY.hang, UNRULY.abort, ''];
  const code = heist(
    `if (world.tick === 2) [${faults.map((fault) => `() => { ${fault} }`)}][world.settings.risk]();`,
  );
  const { out, status } = sweep(code, '--seeds', '1', '--vary', 'game.risk=0,1,2,3,4,5');
  expect(status).toBe(1);
  expect(linesIn(out).map(({ ending, error }) => error ?? ending)).toEqual([
    'escaped',
    expect.stringMatching(/^game\/index\.ts:3: TypeError/),
    expect.stringMatching(/^game\/index\.ts:3: It took more than/),
    expect.stringMatching(/^game\/index\.ts: The match hung at tick 2, in the game’s code/),
    `game/index.ts: ${OUT_OF_MEMORY}`,
    'caught',
  ]);
});
