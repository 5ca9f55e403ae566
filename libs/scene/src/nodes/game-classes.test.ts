import { expect, test } from 'vitest';
import { DESCRIPTION } from '../game.testkit';
import { withTiledClasses } from '../index';

const write = (text, game, former?) =>
  withTiledClasses('a', text && new TextEncoder().encode(text), game, former).text;
const typeIn = (text, wanted) =>
  JSON.parse(text.replace('\uFEFF', '')).propertyTypes.find(({ name }) => name === wanted);
const namesIn = (text, wanted) => typeIn(text, wanted).members.map(({ name }) => name);

const [SIREN] = DESCRIPTION.nodes;
const first = write(undefined, DESCRIPTION);

test('Tiled gets a game’s nodes, its roles and their properties, once', () => {
  expect(typeIn(first, 'Siren')).toMatchObject({
    color: '#ffff0000',
    members: [
      { name: 'range', type: 'float', value: 400 },
      { name: 'tone', propertyType: 'SirenTone', value: 'low' },
    ],
  });
  expect(typeIn(first, 'SirenTone').values).toEqual(['low', 'high']);
  for (const owner of ['Unit', 'Spawner']) {
    expect(typeIn(first, `${owner}Role`).values).toEqual(['survivor', 'monster', 'guard']);
    expect(typeIn(first, owner).members).toContainEqual({ name: 'post', type: 'object', value: 0 });
  }
  expect(write(first, DESCRIPTION)).toBeUndefined();
});

test('a project’s own types, members and line ends are kept as the game changes', () => {
  const mine = { id: 90, name: 'Chest', type: 'class', useAs: ['object'], members: [] };
  const project = JSON.parse(first!);
  project.propertyTypes.push(mine);
  project.propertyTypes
    .find(({ name }) => name === 'Siren')
    .members.push({ name: 'sound', type: 'file', value: 'a.ogg' });
  const saved = `\uFEFF${JSON.stringify(project, null, 2).replaceAll('\n', '\r\n')}`;

  const properties = [{ ...SIREN.properties[0], default: 5 }];
  const changed = { ...DESCRIPTION, nodes: [{ ...SIREN, properties }] };
  const second = write(saved, changed, DESCRIPTION);
  expect(second).toMatch(/^\uFEFF([^\n]*\r\n)+[^\n]*$/);
  expect(typeIn(second, 'Chest')).toEqual(mine);
  expect(typeIn(second, 'Siren').members.map(({ value }) => value)).toEqual([5, 'a.ogg']);
  expect(typeIn(second, 'SirenTone')).toBeUndefined();

  const third = write(second, { ...DESCRIPTION, nodes: [], roles: [] }, changed);
  expect(namesIn(third, 'Siren')).toEqual(['sound']);
  expect(namesIn(third, 'Unit')).not.toContain('post');
});

test('a node that is renamed leaves no class behind', () => {
  const text = write(first, { ...DESCRIPTION, nodes: [{ ...SIREN, name: 'Horn' }] }, DESCRIPTION);
  expect([typeIn(text, 'Siren'), namesIn(text, 'Horn')]).toEqual([undefined, ['range', 'tone']]);
});
