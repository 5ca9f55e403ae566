import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { apiPages } from './api-reference.testkit';
import { repoRoot } from './files';

/** What each entry is for. A name that several have is described by the first. */
const ABOUT = {
  nav: 'Grids, paths, sight and flow fields. [Pathfinding](../nav.md) shows them in use.',
  game: 'A game’s own nodes, roles and rules. [Your own game](../games.md) shows them in use.',
  'sim-core': 'The sim and the built-in games. [How a match plays](../world.md) has their rules.',
  'bot-ai':
    'Controllers and the script API. See [Bots](../bots.md) and [Bot scripts](../scripts.md).',
  match:
    'Matches and replays. See [Bots](../bots.md#run-a-match) and [Replays](../replays.md#from-code).',
  scene:
    'Reading, editing, checking and compiling Tiled files. [Scene format](../scene-format.md#in-code) has an example.',
  'render-iso':
    'Drawing a map in Excalibur. [A map alone](../own-game.md#a-map-alone) has an example.',
  excalibur:
    'A match as an Excalibur scene, and views. See [Your own Excalibur game](../own-game.md).',
  testing:
    'Driving a machine in a test. [Testing a machine](../storybook.md#testing-a-machine) has an example.',
  storybook:
    'Stories of roles and machines. [Storybook and tests](../storybook.md) shows them in use.',
};

test('the API reference is what the built types say (run Vitest with -u to rewrite it)', async () => {
  const { exports } = JSON.parse(readFileSync(join(repoRoot, 'package.json'), 'utf8'));
  const libraries = Object.keys(exports).flatMap((path) => /^\.\/([\w-]+)$/.exec(path)?.[1] ?? []);
  expect(Object.keys(ABOUT).sort()).toEqual(libraries.sort());

  const entries = Object.entries(ABOUT).map(([name, about]) => ({
    name: `isorama/${name}`,
    page: `${name}.md`,
    types: join(repoRoot, `dist/lib/${name}.d.ts`),
    opening: `${about} This page is generated from the types.`,
  }));
  for (const [index, text] of apiPages(entries).entries()) {
    const filepath = join(repoRoot, 'docs/api', entries[index].page);
    const page = await format(text, { ...(await resolveConfig(filepath)), filepath });
    expect(page).not.toMatch(/^ +(private|protected) /m);
    await expect(page).toMatchFileSnapshot(filepath);
  }
});
