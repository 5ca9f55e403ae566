import { tiledClasses, VIEW_ASSET_EXTENSIONS } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { existsSync, realpathSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve } from 'node:path';
import { relative } from 'pathe';
import { explain } from './failure';
import { packaged } from './package-files';
import type { Template } from './templates';
import { manifestFor, TOOL_FILES } from './test-tools';

const MAIN_SCENE = 'scenes/arena.tmj';
const STARTER_FILES = ['art', MAIN_SCENE, 'bots/sentry.ts', 'bots/scavenger.ts'];
const CODE = { game: 'game/index.ts', view: 'game/view.ts' };

const ASSET_TYPES = [
  '// A view imports an image, a sound or a font for its URL.',
  ...VIEW_ASSET_EXTENSIONS.map(
    (extension) => `declare module '*.${extension}' { const url: string; export default url; }`,
  ),
  '',
].join('\n');

/** Gives a code editor the types of all that needs no installing: the project's own copy, or else this one. */
function scriptSettings(folder: string): object {
  const { resolve: find } = createRequire(import.meta.url);
  const either = (installed: string, ours: string) => [
    `./node_modules/${installed}`,
    relative(realpathSync(folder), ours),
  ];
  const library = (name: string) =>
    either(`isorama/dist/lib/${name}.d.ts`, packaged(`dist/lib/${name}.d.ts`));
  const dependency = (name: string) => either(name, dirname(find(`${name}/package.json`)));
  return {
    compilerOptions: {
      target: 'ES2023',
      lib: ['ES2023', 'DOM'],
      module: 'preserve',
      types: [],
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      paths: {
        'isorama/bot-ai': library('bot-ai'),
        'isorama/excalibur': library('excalibur'),
        'isorama/game': library('game'),
        'isorama/sim-core': library('sim-core'),
        'isorama/storybook': library('storybook'),
        'isorama/testing': library('testing'),
        excalibur: dependency('excalibur'),
        xstate: dependency('xstate'),
        zod: dependency('zod'),
      },
    },
    include: ['**/*.ts'],
  };
}

/** What a new project's own files name, and its Tiled classes. */
interface Contents {
  mainScene: string;
  classes: unknown[];
}

const copyExample = (path: string, to: string) =>
  cp(packaged(`examples/${path}`), to, { recursive: true });

async function copyStarter(folder: string, template?: 'empty'): Promise<Contents> {
  for (const path of STARTER_FILES) await copyExample(path, join(folder, path));
  if (template) await copyExample(`games/${template}`, folder);
  else await copyExample('stories', join(folder, 'stories'));
  return { mainScene: MAIN_SCENE, classes: tiledClasses() };
}

/** An example game shares the examples' art. Its copy gets art of its own. */
async function copyGame(template: Template, folder: string): Promise<Contents> {
  const home = `games/${template}`;
  const read = (path: string) => readFile(packaged(`examples/${home}/${path}`), 'utf8');
  const { mainScene, tiledProject } = JSON.parse(await read('isorama.json'));
  await copyExample('art', join(folder, 'art'));
  for (const part of ['game', 'stories']) await copyExample(`${home}/${part}`, join(folder, part));
  await mkdir(join(folder, dirname(mainScene)));
  const scene = (await read(mainScene)).replaceAll('"../../../art/', '"../art/');
  await writeFile(join(folder, mainScene), scene);
  return { mainScene, classes: JSON.parse(await read(tiledProject)).propertyTypes };
}

export async function createProject(folder: string, template?: Template): Promise<void> {
  const writeJson = (name: string, value: object) =>
    writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  try {
    // Hidden files are welcome, so that a new repository can be the folder.
    const present = existsSync(folder) ? await readdir(folder) : [];
    if (present.some((name) => !name.startsWith('.'))) {
      throw new InputError(`${folder} is not empty. Name a new folder, or run isorama edit on it.`);
    }
    await mkdir(folder, { recursive: true });
    const tiledProject = `${basename(resolve(folder))}.tiled-project`;
    const { mainScene, classes } = await (template && template !== 'empty'
      ? copyGame(template, folder)
      : copyStarter(folder, template));
    await writeJson('isorama.json', { format: 1, mainScene, tiledProject, ...(template && CODE) });
    await writeJson('package.json', manifestFor(folder));
    await mkdir(join(folder, '.storybook'), { recursive: true });
    for (const [name, text] of Object.entries(TOOL_FILES))
      if (!existsSync(join(folder, name))) await writeFile(join(folder, name), text);
    if (template) await writeFile(join(folder, 'game/assets.d.ts'), ASSET_TYPES);
    await writeJson('tsconfig.json', scriptSettings(folder));
    await writeJson(tiledProject, { folders: ['.'], propertyTypes: classes });
  } catch (error) {
    throw explain(`Cannot make ${folder}`, error);
  }
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Made ${folder}. Open it with: npx isorama edit ${quoted}`);
}
