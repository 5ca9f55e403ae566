import { expect, test } from 'vitest';
import { ground, sceneOf, storey } from '../floors/floors.testkit';
import { checkScene } from '../index';
import { layer, node, objects, properties } from '../scene.testkit';

const HALL = ground('111211', '111211', '111211');
const LOFT = ground('111111', '1312.1');

/** A wall parts the ground floor, and the loft spans it. */
async function findingsOf(below, above, more = []) {
  const start = node(1, 'Unit', [0.5, 0.5]);
  const scene = await sceneOf([
    HALL + objects(start, ...below),
    storey(1, LOFT + objects(...above)),
    ...more,
  ]);
  return (await checkScene(scene)).map(({ code, node, floor }) => `${code} ${node} ${floor}`);
}
const foot = (id, x, to) => node(id, 'Stairs', [x + 0.5, 2.5], { to });
const head = (id, x, y = 0) => node(id, 'Stairs', [x + 0.5, y + 0.5]);
const FEET = [foot(2, 0, 3), foot(4, 5, 5)];
const HEADS = [head(3, 0), head(5, 5)];
const GEM = node(6, 'Pickup', [4.5, 0.5]);

test('a room is reached by way of another floor, and a roof is no sealed room', async () => {
  expect(await findingsOf([...FEET, GEM], HEADS, [storey(2, HALL)])).toEqual([]);
  expect(await findingsOf([FEET[0], GEM], [HEADS[0]])).toEqual([
    'unreachable 6 undefined',
    'sealed-room 6 undefined',
  ]);
});

test('stairs need another end, on another floor, and open ground at both', async () => {
  const withThird = (below, above) => findingsOf([...FEET, ...below], [...HEADS, ...above]);
  expect(await withThird([], [head(8, 2)])).toEqual(['loose-stairs 8 1']);
  expect(await withThird([foot(7, 1, 1)], [])).toEqual([
    'broken-link 7 undefined',
    'loose-stairs 7 undefined',
  ]);
  expect(await withThird([foot(7, 1, 4)], [])).toEqual(['flat-stairs 7 undefined']);
  for (const x of [1, 3, 4])
    expect(await withThird([foot(7, 1, 8)], [head(8, x, 1)])).toEqual(['blocked-stairs 8 1']);
});

test('what is over a gap, or on a floor that no stairs reach, is named with its floor', async () => {
  expect(await findingsOf(FEET, [...HEADS, node(6, 'Unit', [4.5, 1.5])])).toEqual(['over-gap 6 1']);
  const scene = await sceneOf([
    ground('111111', '111112') + objects(node(1, 'Unit', [0.5, 0.5])),
    storey(1, LOFT + objects(GEM)),
  ]);
  expect((await checkScene(scene)).map(({ message }) => message)).toEqual([
    'Pickup 6 at 4,0 on floor 1 cannot be reached from where any unit starts.',
    'Pickup 6 at 4,0 on floor 1 is on a floor that no stairs reach.',
  ]);
});

test('a key upstairs opens a door below, unless it lies behind that door', async () => {
  const door = node(7, 'Door', [3.5, 1.5], { key: 'red' });
  const key = node(8, 'Pickup', [2.5, 0.5], { kind: 'item', item: 'red' });
  expect(await findingsOf([FEET[0], door, GEM], [HEADS[0], key])).toEqual([]);
  expect(await findingsOf([FEET[1], door], [HEADS[1], key])).toEqual(['locked-out 8 1']);
});

test('the groups of a floor must be at one height', async () => {
  const annex = storey(1, '').replace('-48', '-40');
  expect(await findingsOf(FEET, HEADS, [annex])).toEqual(['floor-height null 1']);
});

test('a rule or a property that would flatten a storey in silence is a near miss', async () => {
  const hintsOf = async (floors, ...layers) => {
    const scene = await sceneOf(layers, { 'isorama.json': JSON.stringify({ floors }) });
    const found = (await checkScene(scene)).filter(({ code }) => code === 'near-miss');
    return found.map(({ message }) => message).join();
  };
  const storeys = [0, 1].map(
    (n) => `<group name="${n}" class="Storey">${properties({ n })}</group>`,
  );
  expect(await hintsOf({ class: 'Storey', property: 'n' }, ...storeys)).toBe('');
  expect(await hintsOf({ class: 'Storey', property: 'm' }, ...storeys)).toMatch(
    /"1": it has no "m"/,
  );
  expect(await hintsOf({ class: 'Story' }, ...storeys)).toMatch(/"0": it is no floor/);
  const deck = layer('Deck', ['1'], '', properties({ floor: 1 }));
  expect(await hintsOf(undefined, deck)).toMatch(/"floor" does nothing here/);
});
