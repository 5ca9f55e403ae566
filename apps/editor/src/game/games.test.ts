import { allObjects, objectRef, setProperty } from '@isorama/scene';
import { expect, test, vi } from 'vitest';
import { renameFile } from '../files/moving';
import { sectionsOf } from '../inspector/sections';
import { unsetMeaning } from '../inspector/unset-meanings';
import { MemoryProject } from '../model/memory-project.testkit';
import { answer, lastMessage, openEditor } from '../model/starter.testkit';
import { addObjectNode } from '../nodes/edits';
import { gameKindsOf } from '../nodes/game-kinds';
import { matchRulesOf } from '../nodes/match-rules';
import { problemsOf } from '../problems/problems';
import { gamesOf } from './games';
import { SceneGizmos } from './gizmos';
import * as jobs from './jobs';

const INDEX = `import { defineGame, defineNode, defineRole, z } from 'isorama/game';
import { RANGE } from './range';
const Siren = defineNode({
  properties: { range: z.number().default(RANGE) },
  gizmo: (self, draw, world) => draw.circle(self, self.properties.range * world.tileUnits),
});
export default defineGame({
  settings: { lives: z.number().default(3) },
  nodes: { Siren, Lane: defineNode({ shape: 'polyline' }), Pit: defineNode({ shape: 'rectangle' }) },
  roles: { guard: defineRole({ team: 2, stats: { health: 70 } }), brute: defineRole({ extends: 'monster' }) },
});`;
const CLASSES = 'project.tiled-project';

async function openGame({ trusted = false, files = projectOf() } = {}) {
  const opened = await openEditor(files, [], 'level.tmj');
  const runner = {
    describe: vi.fn(async (source) => jobs.describe(source)),
    drawGizmos: async (level) => jobs.drawGizmos(level),
    examine: async (source) => jobs.examine(source),
    stop: vi.fn(),
  };
  const trust = { readTrust: async () => trusted, writeTrust: vi.fn(async () => {}) };
  const games = gamesOf(opened.editor, { runner, trust });
  await games.recallTrust();
  await games.follow();
  const range = () => opened.scene.settings.game?.nodeOf('Siren')?.properties[0].default;
  const titles = () => gameKindsOf(opened.scene.settings).map(({ placing }) => placing.title);
  return { ...opened, files, games, runner, trust, range, titles };
}

function projectOf() {
  return new MemoryProject({
    'isorama.json': '{ "game": "game/index.ts" }',
    'game/index.ts': INDEX,
    'game/range.ts': 'export const RANGE = 4;',
    'level.tmj': JSON.stringify({
      ...{ orientation: 'orthogonal', width: 9, height: 9, tilewidth: 8, tileheight: 8 },
      properties: [{ name: 'config', value: 'game.lives=5\nenemies.health=17' }],
      layers: [{ id: 1, type: 'objectgroup', objects: [] }],
    }),
  });
}

test('opening runs no code, and playing one version allows no later one', async () => {
  const { files, scene, games, runner, range } = await openGame();
  expect([runner.describe.mock.calls, files.contents.has(CLASSES)]).toEqual([[], false]);
  expect(matchRulesOf(scene)?.config.enemies.health).toBe(17);

  await games.describe(scene);
  await games.describe(scene);
  expect([range(), matchRulesOf(scene)?.config.game]).toEqual([4, { lives: 5 }]);

  files.put('game/range.ts', 'export const RANGE = 6;');
  await games.follow();
  expect([range(), games.runOf(scene), runner.describe.mock.calls.length]).toEqual([
    4,
    undefined,
    1,
  ]);
});

test('a trusted game follows its files, and Tiled’s classes are written only when they differ', async () => {
  const { files, games, range } = await openGame({ trusted: true });
  const write = vi.spyOn(files, 'write');
  files.put('game/range.ts', 'export const RANGE = 4; // The same');
  await games.follow();
  expect(write).not.toHaveBeenCalled();

  files.put('game/range.ts', 'export const RANGE = 6;');
  await vi.waitUntil(() => files.text(CLASSES).includes('"value": 6'), 30_000);
  expect(range()).toBe(6);
});

test('a broken save keeps the last description, and is a problem until it is mended', async () => {
  const { editor, files, games, scene, range } = await openGame({ trusted: true });
  const messages = async () => {
    await problemsOf(editor).checkProject();
    return problemsOf(editor).shown.flatMap(({ severity, message }) =>
      severity === 'error' ? message : [],
    );
  };
  files.put('game/range.ts', '\nthrow new Error("Not yet.");');
  await games.follow();
  expect([range(), lastMessage(editor)]).toEqual([
    4,
    'The game does not load. game/range.ts:2: Not yet.',
  ]);
  expect(await messages()).toEqual(['The game: game/range.ts:2: Not yet.']);
  await expect(games.describe(scene)).rejects.toThrow('game/range.ts:2: Not yet.');

  files.put('game/range.ts', 'export const RANGE = 5;');
  await games.follow();
  expect([range(), await messages(), editor.output.state.getState().popups]).toEqual([5, [], []]);
});

test('with trust taken back, the editor offers what the Tiled project says', async () => {
  const { scene, games, runner, trust, titles } = await openGame({ trusted: true });
  expect(titles()).toEqual(['Siren', 'Lane', 'Pit', 'Guard', 'Brute']);
  await games.setTrusted(false);
  await games.follow();
  expect([trust.writeTrust.mock.calls, runner.stop.mock.calls]).toEqual([[[false]], [[]]]);
  expect(titles()).toEqual(['Guard', 'Brute']);
  expect(scene.settings.classes.find('Siren', 'object')?.members).toMatchObject([
    { name: 'range' },
  ]);
});

test('each node is added in its own shape, and each role shows its own defaults', async () => {
  const { scene, tab } = await openGame({ trusted: true });
  for (const { placing } of gameKindsOf(scene.settings)) addObjectNode(tab, placing.class, placing);
  const objects = allObjects(scene.map).map((object) => scene.resolve(object));
  expect(objects.map(({ shape }) => shape)).toEqual([
    'point',
    'polyline',
    'rectangle',
    'point',
    'point',
  ]);
  const { config } = matchRulesOf(scene)!;
  const meanings = objects
    .slice(3)
    .map((unit) => ['team', 'health'].map((name) => unsetMeaning(unit, name, config)));
  expect(meanings).toEqual([
    [2, 70],
    [1, 17],
  ]);
  const headings = (...chosen) =>
    sectionsOf(
      scene,
      chosen.map((index) => objects[index]),
    ).map(({ title }) => title);
  expect([headings(0), headings(0, 1), headings(3, 4), headings(0, 3)]).toEqual([
    ['Siren', 'Walking and depth'],
    ['Walking and depth'],
    ['Unit'],
    [],
  ]);
});

test('gizmos follow edits, and a level that does not load has none', async () => {
  const { editor, scene, tab } = await openGame({ trusted: true });
  const gizmos = new SceneGizmos(editor, scene, () => {});
  const shapes = () => expect.poll(() => gizmos.current(), { timeout: 30_000 });
  addObjectNode(tab, 'Siren');
  await shapes().toMatchObject([{ shape: 'circle', at: { x: 4.5, y: 4.5 }, radius: 4 }]);
  const [id] = tab.selection.objects;
  scene.edit('Set', (tx) => setProperty(tx, objectRef(id), 'range', 2));
  await shapes().toMatchObject([{ radius: 2 }]);
  scene.edit('Spoil', (tx) => setProperty(tx, objectRef(id), 'range', 'far'));
  await shapes().toEqual([]);
});

test('isorama.json follows the game’s first file, and imports that would break are named first', async () => {
  const { editor, files, games, scene } = await openGame({ trusted: true });
  await renameFile(editor, 'game/index.ts', 'game/main é.ts');
  await renameFile(editor, 'game', 'src');
  expect(JSON.parse(files.text('isorama.json')).game).toBe('src/main é.ts');
  await games.follow();
  expect(games.runOf(scene)).toEqual({
    source: expect.objectContaining({ entry: 'src/main é.ts' }),
  });

  const renaming = renameFile(editor, 'src/range.ts', 'src/reach.ts');
  const question = await vi.waitUntil(
    () => editor.questions.state.getState().waiting.at(0),
    30_000,
  );
  expect(question.message).toContain('src/main é.ts');
  await answer(editor, 'Cancel');
  await renaming;
});
