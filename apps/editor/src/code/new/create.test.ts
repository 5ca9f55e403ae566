import { Match } from '@isorama/match';
import { compile, objectRef, setProperty } from '@isorama/scene';
import { expect, test } from 'vitest';
import { objectNamed } from '../../model/starter.testkit';
import { addObjectNode } from '../../nodes/edits';
import { gameKindsOf } from '../../nodes/game-kinds';
import { editorOn, projectWith, SETTINGS } from '../code.testkit';
import { createDefinition, createScript } from './create';

const IMPORT = "import { defineGame, defineRole } from 'isorama/game';\n";
const ADDED = "import { guard } from './guard';\n";

async function addTo(index: string, name = 'guard', more = {}, options?: { trusted: boolean }) {
  const files = projectWith({ ...SETTINGS, 'game/index.ts': index, ...more });
  const opened = await editorOn(files, options);
  await createDefinition(opened.editor, 'role', name);
  const roles = opened.scene.settings.game?.description?.roles.map((role) => role.name);
  return { ...opened, roles, index: Buffer.from(files.contents.get('game/index.ts')!).toString() };
}

test('a project with no game gets one, whose role, node and script all play', async () => {
  const { editor, tab, scene } = await editorOn(projectWith({}));
  await createDefinition(editor, 'role', 'Señor O’Brien');
  await createDefinition(editor, 'node', 'alarm "bell"');
  expect(editor.state.getState().active?.path).toBe('game/alarm-bell.ts');
  for (const { placing } of gameKindsOf(scene.settings)) addObjectNode(tab, placing.class, placing);
  const survivor = objectRef(objectNamed(scene, 'Survivor').id);
  await createScript(editor, '  Look out!', (path) =>
    scene.edit('Script', (tx) => setProperty(tx, survivor, 'script', `../${path}`)),
  );

  const logs: string[] = [];
  const onScriptLog = ({ text }) => logs.push(text);
  const match = new Match({ level: await compile(scene) }, { onScriptLog });
  function placeOf() {
    const { roles, units } = match.sim.frame();
    const index = units.role.indexOf(roles.indexOf('señorOBrien'));
    return [units.x[index], units.y[index]];
  }
  match.step();
  const start = placeOf();
  expect(Object.keys(match.run(120).metrics!)).toEqual(['AlarmBell']);
  expect(placeOf()).not.toEqual(start);
  expect(logs).toEqual(['Ready']);
});

test.each([
  ['defineGame({})', 'defineGame({ roles: { guard } })'],
  ['defineGame({ roles: {} })', 'defineGame({ roles: { guard } })'],
  ['defineGame({roles:{a:defineRole({})}})', 'defineGame({roles:{a:defineRole({}), guard}})'],
  [
    "defineGame({\n\t'roles': {\n\t\ta: {} // }\n\t},\n})",
    "defineGame({\n\t'roles': {\n\t\ta: {}, // }\n\t\tguard\n\t},\n})",
  ],
  ['defineGame({\n  nodes: {},\n})', 'defineGame({\n  nodes: {},\n  roles: { guard },\n})'],
  [
    'defineGame({ roles: Object.fromEntries([]) })',
    'defineGame({ roles: { ...Object.fromEntries([]), guard } })',
  ],
  ['{ roles: { a: {} } } satisfies object', '{ roles: { a: {}, guard } } satisfies object'],
])('a role is listed in %s', async (before, after) => {
  const { index, roles } = await addTo(`${IMPORT}export default ${before};`);
  expect(index).toBe(`${IMPORT}${ADDED}export default ${after};`);
  expect(roles).toContain('guard');
});

test('the file’s quotes, semicolons, line endings and names are kept to', async () => {
  const lines = (...all: string[]) => `\uFEFF${all.join('\r\n')}`;
  const [first, last] = [
    'import { defineGame as make } from "isorama/game"',
    'const game = make({ roles })',
  ];
  const rest = ['export { game as default }', 'const guard = 1'];
  const { index, roles } = await addTo(lines(first, 'const roles: object = {}', last, ...rest));
  const added = [
    'import { guardRole } from "./guard"',
    'const roles: object = { guard: guardRole }',
  ];
  expect([index, roles]).toEqual([lines(first, ...added, last, ...rest), ['guard']]);
});

test('a list in another file is found', async () => {
  const { files, roles } = await addTo("export { default } from './rules/game';", 'guard', {
    'game/rules/game.ts': "import { all } from './all.js';\nexport default { roles: all };",
    'game/rules/all.ts': 'export const all = {};',
  });
  expect(files.text('game/rules/all.ts')).toBe(
    "import { guard } from '../guard';\nexport const all = { guard };",
  );
  expect(roles).toEqual(['guard']);
});

test.each([
  'const make = () => ({});\nexport default make();',
  'export default { ...f() };',
  'export default {',
])('it says what to add to %s, and leaves that alone', async (before) => {
  const { editor, index } = await addTo(before);
  expect(index).toBe(before);
  expect(editor.questions.state.getState().waiting[0].message).toContain(
    "“import { guard } from './guard';” to game/index.ts, and add “guard” to the roles",
  );
});

test('unsaved edits to the game stay unsaved, and an untrusted game is not run', async () => {
  const files = projectWith({ ...SETTINGS, 'game/index.ts': 'export default {};' });
  const { editor, textOf, runs } = await editorOn(files, { trusted: false });
  const text = await textOf('game/index.ts');
  text.setText('Type', 'export default { packs: [] };');
  await createDefinition(editor, 'role', 'guard');
  expect(text.text).toBe(`${ADDED}export default { packs: [], roles: { guard } };`);
  expect([files.text('game/index.ts'), runs.count]).toEqual(['export default {};', 0]);
});

test.each([
  ['class', 'class'],
  ['z', 'z'],
  ['index', 'index'],
  ['await', 'await'],
  ['NIGHT guard.ts', 'nightGuard'],
  ['e\u0301lan `${x}`', 'élanX'],
  ['守衛', '守衛'],
])('the name %s gives code that loads', async (typed, name) => {
  expect((await addTo('export default {};', typed)).roles).toEqual([name]);
});

test.each([
  ['', 'starts with a letter'],
  ['2 fast', 'starts with a letter'],
  ['x²', 'only letters and digits'],
  ['Monster', 'Isorama has a role named monster'],
  ['Guard', 'The game has a role named guard'],
])('the name "%s" is refused', async (typed, cause) => {
  await expect(addTo('export default { roles: { guard: {} } };', typed)).rejects.toThrow(cause);
});
