import { expect, test } from 'vitest';
import { editorOn, projectWith, SETTINGS } from '../code.testkit';
import { faultsIn } from './faults';

const INDEX = `import { defineGame } from 'isorama/game';
import { guard as watchman } from './guard';
export default defineGame({ roles: { guard: watchman } });`;
const GUARD = `import { defineRole } from 'isorama/game';
import { createMachine } from 'xstate';
const machine = createMachine({
  id: 'watch',
  initial: 'idle',
  states: { idle: { entry: 'rest', after: { 9: 'idle' } } },
});
export const guard = defineRole({
  stats: { speed: 100 },
  actions: { rest() {} },
  machine,
});`;

async function faultsOf(path: string, text: string, options?: { trusted: boolean }) {
  const files = projectWith({ ...SETTINGS, 'game/index.ts': INDEX, 'game/guard.ts': GUARD });
  if (!files.contents.has(path)) files.put(path, '');
  const { editor, textOf, runs } = await editorOn(files, options);
  const document = await textOf(path);
  document.setText('Type', text);
  const faults = (await faultsIn(editor, document)).map((fault) => {
    const line = 'line' in fault ? fault.line : text.slice(0, fault.from).split('\n').length;
    return `${line}: ${fault.message}`;
  });
  return { faults, runs };
}

test.each([
  ['speed: 100', 'speed: 100 100', /^9: SyntaxError/],
  ['rest() {}', 'async rest() {}', /^10: It cannot be async/],
  ["'xstate'", "'./nowhere'", /^2: There is no file for ".\/nowhere" in game\//],
  ["'xstate'", "'xstat'", /^2: "xstat" is not installed/],
  ["'isorama/game'", "'isorama/gam'", /^1: Isorama has no "isorama\/gam"/],
])('with no code run, %s as %s is found', async (right, wrong, fault) => {
  const text = GUARD.replace(right, wrong);
  const { faults, runs } = await faultsOf('game/guard.ts', text, { trusted: false });
  expect([faults, runs.count]).toEqual([[expect.stringMatching(fault)], 0]);
});

test.each([
  ['speed: 100', 'speed: fast', /^9: ReferenceError/],
  ['speed: 100', 'sped: 100', /^9: roles.guard.stats has "sped"/],
  ['speed: 100', 'speed: -1', /^9: roles.guard.stats.speed/],
  ["entry: 'rest'", "entry: 'rets'", /^6: .*"rets"/],
  ['  machine,', "  extends: 'monstr',", /^11: .*monstr/],
])('once trusted, %s as %s is found at its line', async (right, wrong, fault) => {
  const text = GUARD.replace(right, wrong);
  expect((await faultsOf('game/guard.ts', text)).faults).toEqual([expect.stringMatching(fault)]);
  const untrusted = await faultsOf('game/guard.ts', text, { trusted: false });
  expect([untrusted.faults, untrusted.runs.count]).toEqual([[], 0]);
});

test.each([
  ['game/guard.ts', GUARD, []],
  [
    'game/view.ts',
    "import url from '../art/ground.png';\nexport const load = async () => url;",
    [],
  ],
  ['vite.config.ts', 'export default await f(import.meta.url);', []],
  ['tools.js', 'let a;\nlet a;', ["2: SyntaxError: Identifier 'a' has already been declared"]],
  ['tsconfig.json', '{ // fine\n"a": 1, }', []],
  ['waves.json', '[\n1\n2]', ['3: This is not JSON: comma expected.']],
  ['isorama.json', '{ "nav": 1 }', ['1: isorama.json: nav must be a list of rules.']],
])('%s has the faults of its kind', async (path, text, faults) => {
  expect((await faultsOf(path, text)).faults).toEqual(faults);
});
