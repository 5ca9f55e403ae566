import { expect, test } from 'vitest';
import { layer, node, objects, properties } from '../scene.testkit';
import { FLOOR, problemsOf, tiles } from '../walls/walls.testkit';

async function hintsOf(body: string, files = {}) {
  const all = await problemsOf(FLOOR + body, {}, files);
  return all.filter((one) => one.startsWith('near-miss')).map((one) => one.slice(11));
}
const at = (className: string, values = {}) => objects(node(1, className, [0.5, 0.5], values));

test.each([
  [at('Unti'), 'Object 1: a match ignores the class "Unti". Did you mean "Unit"?'],
  [at('spawn'), 'Did you mean "Spawner"?'],
  [at('Unit', { roel: 'hero' }), 'Unit 1: nothing reads "roel". Did you mean "role"?'],
  [at('Spawner', { max_radius: 2 }), 'Did you mean "maxRadius"?'],
  [at('Unit', { count: 3 }), '"count" does nothing here. Did you mean it for a Spawner?'],
  [at('', { role: 'Hero' }), 'Did you mean to give it the class "Unit"?'],
  [objects('<object name="Spawner" x="0" y="0"/>'), 'Did you mean to give it the class "Spawner"?'],
  [at('', { ySort: true }), 'Did you mean it for a layer?'],
  [
    layer('L', ['1...'], '', properties({ soild: true })),
    'Layer "L": nothing reads "soild". Did you mean "solid"?',
  ],
  [layer('L', ['1...'], '', properties({ tileUnits: 5 })), 'Did you mean it for the map?'],
  [
    tiles([properties({ colides: true })]),
    'Tile 0 of "own": nothing reads "colides". Did you mean "collides"?',
  ],
  [properties({ presett: 'duel' }), 'The map: nothing reads "presett". Did you mean "preset"?'],
])('a slip gets a hint: %#', async (body, hint) => {
  expect(await hintsOf(body)).toEqual([expect.stringContaining(hint)]);
});

test.each([
  at('Exit'),
  at('Bone'),
  at('Door', { locked: true }),
  at('Unit', { name: 'x', ROLE: 'hero' }),
])('a game’s own names get none: %#', async (body) => expect(await hintsOf(body)).toEqual([]));

test('a class that the project defines or maps is no slip', async () => {
  const defined = JSON.stringify({
    propertyTypes: [{ name: 'spawn', type: 'class', useAs: ['object'] }],
  });
  expect(await hintsOf(at('spawn'), { 'a.tiled-project': defined })).toEqual([]);
  expect(await hintsOf(at('spawn'), { 'isorama.json': '{"classes":{"spawn":"Unit"}}' })).toEqual(
    [],
  );
});

test('a slip that is made often is told once, and so is one in isorama.json', async () => {
  expect(
    await hintsOf(at('Unti') + at('Unti') + at('Unti'), { 'isorama.json': '{"clases":{}}' }),
  ).toEqual([
    'The project: nothing reads "clases". Did you mean "classes"?',
    expect.stringContaining('The same goes for 2 more.'),
  ]);
});
