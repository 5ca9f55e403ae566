import type { GameDescription } from '@isorama/sim-core/level';
import { objects, open, tmx, type Files } from './scene.testkit';

/** A game with a Siren, and a guard who must have one. */
export const DESCRIPTION: GameDescription = {
  packs: [],
  builtInRoles: ['survivor', 'monster'],
  nodes: [
    {
      ...{ name: 'Siren', help: '', color: '#ff0000', shape: 'point', signals: [], actions: [] },
      properties: [
        { name: 'range', kind: 'float', default: 400, min: 0, help: '' },
        { name: 'tone', kind: 'choice', default: 'low', choices: ['low', 'high'], help: '' },
      ],
    },
  ],
  roles: [
    {
      ...{ name: 'guard', help: '', base: 'guard', team: 1, keys: {} },
      properties: [{ name: 'post', kind: 'node', classes: ['Siren'], isRequired: true, help: '' }],
    },
  ],
  settings: [],
  defaults: {},
  presets: {},
};

/** A Unit of the role guard, whose `post` is the object of that id. */
export const guard = (id: number, post: number) =>
  `<object id="${id}" type="Unit" x="48" y="48"><properties><property name="role" value="guard"/>
   <property name="post" type="object" value="${post}"/></properties><point/></object>`;

/** A scene of a project that has a game, which has been run if there is a `description`. */
export async function openGame(things: string[], files: Files = {}, description?: GameDescription) {
  const scene = await open({
    'maps/level.tmx': tmx(objects(...things)),
    'isorama.json': '{ "game": "game/index.ts" }',
    'game/index.ts': 'export default {};',
    ...files,
  });
  if (description) scene.project.describeGame(scene.settings.document!, description);
  return scene;
}
