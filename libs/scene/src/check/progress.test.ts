import { expect, test } from 'vitest';
import { checkScene, Doorways } from '../index';
import { KIT, layer, node, objects, open, picture, tmx, USE_KIT } from '../scene.testkit';

const scene = (...nodes: string[]) =>
  tmx(USE_KIT + layer('Floor', ['11211', '11211', '11211']) + objects(...nodes), { width: 5 });
const named = (name: string, text: string) => text.replace('<object ', `<object name="${name}" `);

const PLAYER = node(1, 'Unit', [0.5, 0.5]);
const VAULT = named('Vault', node(2, 'Door', [2.5, 1.5], { key: 'red' }));
const key = (x: number) => node(3, 'Pickup', [x, 2.5], { kind: 'item', item: 'red' });
const GOLD = node(4, 'Pickup', [4.5, 0.5], { kind: 'gold' });
const exit = (values: Record<string, string>, x = 0.5) => node(5, 'Exit', [x, 1.5], values);

/** Those of the first file. */
async function problemsOf(files: Record<string, string>) {
  const problems = await checkScene(await open({ ...files, ...KIT }));
  return problems.map(({ code, node, message }) => `${code} ${node}: ${message}`);
}

test('a door in a wall joins two rooms, unless its key is behind it', async () => {
  expect(await problemsOf({ 'a.tmx': scene(PLAYER, VAULT, key(0.5), GOLD) })).toEqual([]);
  expect(await problemsOf({ 'a.tmx': scene(PLAYER, VAULT, key(4.5), GOLD) })).toEqual([
    'locked-out 3: Out of reach: the key "red" is behind the door "Vault", which needs the key "red".',
    expect.stringMatching(/^locked-out 3: Out of reach: the pickup \(object 4\) is behind/),
  ]);
});

test('a key may be brought from a scene that leads here, if it can be had there', async () => {
  const here = scene(PLAYER, VAULT, GOLD);
  const leads = exit({ scene: 'a.tmx' });
  expect((await problemsOf({ 'a.tmx': here }))[0]).toMatch(/^unknown-item 2/);
  expect(await problemsOf({ 'a.tmx': here, 'b.tmx': scene(PLAYER, key(0.5), leads) })).toEqual([]);
  const [first] = await problemsOf({
    'a.tmx': here,
    'b.tmx': scene(PLAYER, VAULT, key(4.5), leads),
  });
  expect(first).toMatch(/^unknown-item 2/);
});

test('a scene starts at its entrances too, and one may lead nowhere', async () => {
  const hatch = named('Hatch', node(6, 'Label', [4.5, 2.5]));
  const from = scene(PLAYER, exit({ scene: 'a.tmx', entrance: 'hatch' }));
  expect(await problemsOf({ 'a.tmx': scene(PLAYER, hatch, GOLD), 'b.tmx': from })).toEqual([]);
  expect(
    await problemsOf({ 'a.tmx': scene(PLAYER, hatch, exit({ scene: 'b.tmx' })), 'b.tmx': from }),
  ).toEqual([
    expect.stringMatching(/^trap 6: A player who comes in at "hatch" can never finish the level/),
  ]);
});

test('the way back from the next scene does not hide that there is no way to it', async () => {
  const down = named('Down', exit({ scene: 'b.tmx', entrance: 'Up' }, 4.5));
  const next = scene(PLAYER, named('Up', exit({ scene: 'a.tmx', entrance: 'Down' })));
  const [first] = await problemsOf({
    'a.tmx': scene(PLAYER, VAULT, key(4.5), down),
    'b.tmx': next,
  });
  expect(first).toMatch(/^locked-out 3: Out of reach: the exit "Down"/);
});

test('an exit needs a scene that is there, and an entrance that it has', async () => {
  const other = scene(named('Hatch', node(6, 'Label', [0.5, 2.5])));
  const faultOf = async (values) =>
    (await problemsOf({ 'a.tmx': scene(PLAYER, exit(values)), 'b.tmx': other }))[0];
  expect(await faultOf({})).toMatch(/^bad-exit 5: .*has no scene/);
  expect(await faultOf({ scene: 'c.tmx' })).toMatch(/^missing-file 5: .*c\.tmx/);
  expect(await faultOf({ scene: 'b.tmx' })).toMatch(/^bad-exit 5: .*needs an entrance/);
  expect(await faultOf({ scene: 'b.tmx', entrance: 'Hatsh' })).toMatch(/Did you mean "Hatch"\?$/);
});

test('a door is solid while it is shut, and open ground while it is open', async () => {
  const gates = [
    node(2, 'Door', [2.5, 0.5], { open: true }),
    named('Gate', node(3, 'Door', [1.5, 2.5])),
  ];
  const doors = Doorways.of(await open({ 'a.tmx': scene(...gates), ...KIT }));
  const cells = Uint8Array.from('002000020000200', Number);
  expect(picture(doors.layOn({ x: 0, y: 0, width: 5, height: 3, cells }))).toEqual([
    '.....',
    '..#..',
    '.##..',
  ]);
  expect(
    doors.shutAlong([
      { x: 0, y: 2 },
      { x: 4, y: 2 },
    ]),
  ).toEqual(['Door "Gate" (3)']);
});
