import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'pathe';
import manifest from '../../../../package.json' with { type: 'json' };
import { packaged } from './package-files';

// What a new project has for Storybook and Vitest. Only those two need it to be installed.

const VERSIONS = { ...manifest.devDependencies, ...manifest.dependencies };
const TOOLS = [
  '@storybook/addon-docs',
  '@storybook/react-vite',
  // A view runs on this Excalibur, whichever one is installed beside Isorama.
  'excalibur',
  'react',
  'react-dom',
  'storybook',
  'vite',
  'vitest',
] as const;
/** A game is played with Isorama's own copies of these, so its tests have the same. */
const SUPPLIED = ['xstate', 'zod'] as const;

/** By path, their settings. */
export const TOOL_FILES = {
  '.storybook/main.js': `export default {
  framework: '@storybook/react-vite',
  addons: ['isorama/storybook'],
  stories: ['../stories/**/*.stories.ts'],
};
`,
  'vitest.config.js': `import { storyTests } from 'isorama/storybook/vitest';

export default { plugins: [storyTests()] };
`,
  '.gitignore': 'node_modules\nstorybook-static\n',
};

/** How a project in `folder` installs this Isorama: from where npm got it, or else as a link to it. */
function ownSource(folder: string): string {
  const home = resolve(packaged('.'));
  const [packages, here] = [dirname(home), realpathSync(folder)];
  const record = join(packages, '.package-lock.json');
  const installed = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')).packages : {};
  const source: string = installed[`node_modules/${basename(home)}`]?.resolved ?? '';
  if (source.startsWith('git')) return source;
  const tarball = resolve(dirname(packages), source.replace(/^file:/, ''));
  return `file:${relative(here, source.startsWith('file:') && existsSync(tarball) ? tarball : home)}`;
}

export function manifestFor(folder: string): object {
  const packages = [
    ...TOOLS.map((name) => [name, `^${VERSIONS[name]}`]),
    ...SUPPLIED.map((name) => [name, VERSIONS[name]]),
    ['isorama', ownSource(folder)],
  ];
  return {
    private: true,
    type: 'module',
    scripts: {
      storybook: 'storybook dev --host localhost --port 6006 --no-version-updates',
      'build-storybook': 'storybook build',
      test: 'vitest run',
    },
    devDependencies: Object.fromEntries(packages.sort()),
  };
}
