import { expect, test } from 'vitest';
import { compileLevel, setNodePath } from '../index';
import { objects, open, properties, tmx } from '../scene.testkit';

const named = (id: number, type: string, name: string, values = {}) =>
  `<object id="${id}" type="${type}" name="${name}" x="${id * 8}" y="0">${properties(values)}<point/></object>`;

const sceneWith = (squad = {}, west = {}) =>
  open({
    'main.tmx': tmx(
      objects(
        named(1, 'Spawner', 'Red squad', squad),
        named(2, 'Spawner', 'Élite v1.5'),
        named(3, 'Instance', 'West', { scene: 'tower.tmx', ...west }),
        named(4, 'Instance', 'East', { scene: 'tower.tmx' }),
        named(5, 'Label', 'Red squad'),
        named(6, 'Spawner', 'Den'),
        named(7, 'Spawner', 'Den'),
        named(8, 'Spawner', 'den'),
        named(9, 'Variant', 'Brute'),
      ),
    ),
    'tower.tmx': tmx(objects(named(1, 'Spawner', 'Guards', { count: 2 }))),
  });

async function levelAfter(path: string, value = '7') {
  const scene = await sceneWith();
  scene.edit('Set', (tx) => setNodePath(tx, path, value));
  return compileLevel(scene);
}

test.each([
  ['@Red squad.count', '1'],
  [' @ RED SQUAD . Count ', '1'],
  ['@Élite v1.5.count'.normalize('NFD'), '2'],
  ['@West/Guards.count', '3/1'],
  ['@#4/1.count', '4/1'],
  ['@#7.count', '7'],
  ['@den.count', '8'],
])('%s sets that node alone', async (path, key) => {
  const { spawners } = await levelAfter(path);
  expect(spawners.filter(({ count }) => count === 7).map((node) => node.key)).toEqual([key]);
});

test('the level is that of a file with the same edit', async () => {
  expect(await levelAfter('@Red squad.role', 'HERO')).toEqual(
    compileLevel(await sceneWith({ role: 'hero' })),
  );
  expect(await levelAfter('@West/Guards.respawn', 'false')).toEqual(
    compileLevel(await sceneWith({}, { '1.respawn': false })),
  );
  expect((await levelAfter('@West/Guards.variant', 'brute')).spawners).toContainEqual(
    expect.objectContaining({ key: '3/1', variant: '9' }),
  );
});

test.each([
  [
    '@Guards.count',
    '7',
    '2 nodes are named "Guards". Say which: "@West/Guards.count" (Spawner), "@East/Guards.count"',
  ],
  ['@Den.count', '7', 'Say which: "@#6.count" (Spawner), "@#7.count" (Spawner).'],
  ['@Elite v1.5.count', '7', 'There is no node "Elite v1.5". There are: "Élite v1.5", '],
  ['@Red squad.cuont', '7', 'Spawner "Red squad" has no property "cuont". Did you mean "count"?'],
  ['@Élite v1.5', '7', 'needs a property after a dot. It has: role, team, count'],
  ['@', '7', 'Write it as @Node name.property'],
  ['@Red squad.count', '2.5', 'Spawner "Red squad": count must be a whole number'],
  ['@Red squad.variant', 'West', 'variant must be a Variant, and "West" is'],
])('%s=%s is refused', async (path, value, message) => {
  await expect(levelAfter(path, value)).rejects.toThrow(message);
});
