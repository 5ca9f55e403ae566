import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { repoRoot } from './files';

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(repoRoot, 'docs')).map((name) => `docs/${name}`),
]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(repoRoot, path), 'utf8') }));

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, target, anchor]) => {
        const file = join(repoRoot, target ? join(dirname(path), target) : path);
        return !existsSync(file) || (anchor !== '' && !anchorsOf(file).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});

/** What a page's fragments take for granted. */
const GIVEN = {
  'CONTRIBUTING.md': `
    import { Flame } from 'lucide-react';
    import type { Overlay } from '~/apps/editor/src/viewport/overlays/overlay';
    declare const area: import('isorama/scene').Rect, image: HTMLCanvasElement;
    import { ball, cone, group } from '~/tools/art/src/render/model';
    import { glowing, matte } from '~/tools/art/src/models/palette';`,
  'docs/commanders.md': `declare const sim: import('isorama/sim-core').Sim, barracks: { id: number };`,
  'docs/floors.md': `declare const map: Awaited<ReturnType<typeof import('isorama/render-iso').loadScene>>, player: import('excalibur').Actor;`,
  'docs/galaxy.md': `declare const files: import('isorama/scene').FileSource;`,
  'docs/nav.md': `
    import { createRoute, FlowField, steer, STEP_X, STEP_Y, type NavGrid, type Point } from 'isorama/nav';
    declare const grid: NavGrid, unit: Point, goal: Point, goalCell: Point;
    declare const tick: number, cellX: number, cellY: number;
    declare const moveToward: (unit: Point, way: Point) => void, step: (x: number, y: number) => void;`,
  'docs/own-game.md': `
    import { TiledResource } from '@excaliburjs/plugin-tiled';
    declare const engine: import('excalibur').Engine, player: import('excalibur').Actor;`,
};

test('every block of TypeScript compiles', () => {
  const folder = join(repoRoot, 'node_modules/.cache/manual');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const files = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(tsx?)\n([^]*?)^```/gm)].map(([, kind, code], index) => {
      const name = `${path.replace(/\W/g, '-')}-${index + 1}.${kind}`;
      // Only the stories import from beside themselves.
      const source = code
        .replaceAll("from './", "from '~/libs/lab/src/")
        .replaceAll("from '../game'", "from '~/examples/games/stealth/game'");
      const isWhole =
        path === 'docs/nav.md'
          ? code.startsWith('import')
          : path === 'docs/own-game.md' && index === 0;
      writeFileSync(
        join(folder, name),
        `${isWhole ? '' : (GIVEN[path] ?? '')}\n${source}\nexport {};`,
      );
      return name;
    }),
  );
  const compilerOptions = {
    types: ['node', 'vite/client'],
    paths: {
      'isorama/sim-core': [join(repoRoot, 'libs/packs/src/with-kernel.ts')],
      'isorama/storybook': [join(repoRoot, 'libs/lab/src/in-node.ts')],
      'isorama/testing': [join(repoRoot, 'libs/lab/src/testing/index.ts')],
      'isorama/*': [join(repoRoot, 'libs/*/src/index.ts')],
      '~/*': [join(repoRoot, '*')],
    },
  };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: join(repoRoot, 'tsconfig.base.json'), compilerOptions, files }),
  );

  const { stdout, status } = spawnSync(
    process.execPath,
    [join(repoRoot, 'node_modules/typescript/bin/tsc'), '-p', folder],
    { encoding: 'utf8' },
  );
  expect(files.length).toBeGreaterThan(10);
  expect([stdout, status]).toEqual(['', 0]);
});
