import { tiledClasses } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { existsSync, realpathSync } from 'node:fs';
import { cp, mkdir, readdir, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { relative } from 'pathe';
import { explain } from './failure';
import { packaged } from './package-files';

const MAIN_SCENE = 'scenes/arena.tmj';
const STARTER_FILES = ['art', MAIN_SCENE, 'bots/sentry.ts', 'bots/scavenger.ts'];

/** Gives a code editor the script API's types: the project's own Isorama's, or else this one's. */
function scriptSettings(folder: string): object {
  const here = relative(realpathSync(folder), packaged('dist/lib/bot-ai.d.ts'));
  return {
    compilerOptions: {
      target: 'ES2023',
      lib: ['ES2023'],
      module: 'preserve',
      types: [],
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      paths: {
        'isorama/bot-ai': ['./node_modules/isorama/dist/lib/bot-ai.d.ts', here],
      },
    },
    include: ['**/*.ts'],
  };
}

export async function createProject(folder: string): Promise<void> {
  const writeJson = (name: string, value: object) =>
    writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  try {
    // Hidden files are welcome, so that a new repository can be the folder.
    const present = existsSync(folder) ? await readdir(folder) : [];
    if (present.some((name) => !name.startsWith('.'))) {
      throw new InputError(`${folder} is not empty. Name a new folder, or run isorama edit on it.`);
    }
    await mkdir(folder, { recursive: true });
    for (const path of STARTER_FILES) {
      await cp(packaged(`examples/${path}`), join(folder, path), { recursive: true });
    }
    const tiledProject = `${basename(resolve(folder))}.tiled-project`;
    await writeJson('isorama.json', { format: 1, mainScene: MAIN_SCENE, tiledProject });
    await writeJson('tsconfig.json', scriptSettings(folder));
    await writeJson(tiledProject, {
      folders: ['.'],
      propertyTypes: tiledClasses(),
    });
  } catch (error) {
    throw explain(`Cannot make ${folder}`, error);
  }
  const quoted = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(`Made ${folder}. Open it with: npx isorama edit ${quoted}`);
}
