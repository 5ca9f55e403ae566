import { expect, test, vi } from 'vitest';
import { DESCRIPTION, guard, openGame } from '../game.testkit';
import { checkScene, draftObject, withTiledClasses } from '../index';
import { node, properties, tmx } from '../scene.testkit';

const errorsIn = async (scene, options = {}) =>
  (await checkScene(await scene, options)).flatMap(({ severity, message }) =>
    severity === 'error' ? message : [],
  );

const FAULTY = [
  node(1, 'siren', [1, 1], { Range: -1 }),
  guard(2, 0),
  guard(3, 5),
  node(4, 'Unit', [1, 1], { role: 'gaurd' }),
  node(5, 'Label', [1, 1]),
  guard(6, 1),
];

test('a described game has its nodes, roles and references checked', async () => {
  expect(await errorsIn(openGame(FAULTY, {}, DESCRIPTION))).toEqual([
    expect.stringMatching(/2: post must be set/),
    expect.stringMatching(/3: post must refer to a Siren, not to a Label/),
    expect.stringMatching(/4: role must be one of survivor, monster, guard, not "gaurd".*"guard"/),
    expect.stringMatching(/1: range must be a number from 0, not -1/),
  ]);
});

test('without a description, only roles are checked, and only against Tiled’s list', async () => {
  expect(await errorsIn(openGame(FAULTY))).toEqual([]);
  const classes = { 'a.tiled-project': withTiledClasses('a', undefined, DESCRIPTION).text! };
  expect(await errorsIn(openGame(FAULTY, classes))).toEqual([
    expect.stringMatching(/4: role must be one of .* run "isorama classes"/),
  ]);
});

test('where the usual role is switched off, a Unit needs another, and a new one has it', async () => {
  const scene = await openGame([node(1, 'Unit', [1, 1])], {}, { ...DESCRIPTION, builtInRoles: [] });
  expect(await errorsIn(scene)).toEqual([expect.stringMatching(/one of guard, not "survivor"/)]);
  const { properties } = draftObject(scene, { class: 'Unit', at: { x: 1, y: 1 } });
  expect(properties).toEqual([{ name: 'role', type: 'string', value: 'guard' }]);
});

test('a built-in node whose pack is off is reported', async () => {
  const things = ['Pickup', 'Building', 'Commander', 'Label'].map((type, index) =>
    node(index + 1, type, [1, 1]),
  );
  const warningsWith = async (packs) =>
    (await checkScene(await openGame(things, {}, packs && { ...DESCRIPTION, packs })))
      .filter(({ code, severity }) => code === 'pack-off' && severity === 'warning')
      .map(({ message }) => message);
  expect(await warningsWith([])).toEqual([
    expect.stringMatching(/1: it does nothing until "combat" is among the game's packs/),
    expect.stringMatching(/2: .*"armies"/),
    expect.stringMatching(/3: .*"armies"/),
  ]);
  expect(await warningsWith(['combat', 'armies'])).toEqual([]);
  expect(await warningsWith(undefined)).toEqual([]);
});

test('a link between a game’s own nodes is reported while the pack that runs links is off', async () => {
  const things = [node(1, 'Siren', [1, 1], { 'on.wailed.wail': '2' }), node(2, 'Siren', [2, 2])];
  const nodes = [{ ...DESCRIPTION.nodes[0], signals: ['wailed'], actions: ['wail'] }];
  const problemsWith = async (packs) =>
    (await checkScene(await openGame(things, {}, { ...DESCRIPTION, nodes, packs })))
      .map(({ message }) => message)
      .filter((message) => message.includes('on.wailed.wail'));
  expect(await problemsWith([])).toEqual([expect.stringContaining('until "logic" is among')]);
  expect(await problemsWith(['combat', 'logic'])).toEqual([]);
});

test('a game’s settings and presets are checked only once it is described', async () => {
  const map = tmx(properties({ preset: 'night', config: '{"game.lives":1,"enemies.count":2}' }));
  const checkConfig = vi.fn();
  for (const description of [undefined, DESCRIPTION])
    await errorsIn(openGame([], { 'maps/level.tmx': map }, description), { checkConfig });
  expect(checkConfig.mock.calls).toEqual([
    [undefined, { 'enemies.count': 2 }],
    ['night', { 'game.lives': 1, 'enemies.count': 2 }],
  ]);
});

test('a missing first file, and a syntax error in any file, are found with nothing run', async () => {
  const gone = await checkScene(await openGame([], { 'isorama.json': '{ "game": "gone.ts" }' }));
  expect(gone[0]).toMatchObject({ code: 'missing-file', file: 'isorama.json', missing: 'gone.ts' });

  const files = { 'game/index.ts': `import './my rules';`, 'game/my rules.ts': 'broken' };
  const checkScript = async (text) => (text === 'broken' ? { message: 'No.', line: 3 } : undefined);
  expect(await errorsIn(openGame([], files), { checkScript })).toEqual([
    'The game: game/my rules.ts:3: No.',
  ]);
});
