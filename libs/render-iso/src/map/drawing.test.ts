import { expect, test } from 'vitest';
import {
  differences,
  floor,
  mapText,
  node,
  objectLayer,
  openMap,
  pictureOf,
  show,
} from '../pictures/blocks.testkit';

const project = { 'isorama.json': '{ "format": 1, "game": "game.ts" }', 'game.ts': '' };
const common = { help: '', team: 1, properties: [], keys: {} };
const description = {
  ...{ packs: [], builtInRoles: ['crew', 'monster'], nodes: [], settings: [] },
  roles: [
    { ...common, name: 'clerk', base: 'clerk', look: 'crew' },
    { ...common, name: 'brute', base: 'monster' },
  ],
};

async function unitPicture(role: string, team?: number) {
  const properties = [{ name: 'role', type: 'string', value: role }];
  if (team) properties.push({ name: 'team', type: 'int', value: team });
  const layers = [floor(), objectLayer([node(1, 'Unit', { x: 3, y: 3 }, properties)])];
  const scene = await openMap(mapText(layers), project);
  const composition = show(scene);
  // Drawn once before the game is known, as in the editor.
  await pictureOf(composition);
  scene.project.describeGame(scene.settings.document, description);
  return pictureOf(composition);
}

test('a Unit of a game’s role is drawn with that role’s figure and team', async () => {
  const [clerk, brute] = [await unitPicture('clerk'), await unitPicture('brute')];
  expect(differences(clerk, brute)).toBeGreaterThan(0);
  expect(differences(clerk, await unitPicture('crew', 1))).toBe(0);
  expect(differences(brute, await unitPicture('monster'))).toBe(0);
});
