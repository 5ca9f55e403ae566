import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { defineConfig } from 'tsdown';
import { licences } from './tools/setup/licences.js';
import { storyAssets } from './tools/setup/story-assets.js';
import { wholeScene } from './tools/setup/whole-scene.js';

const libraries = ['nav', 'game', 'bot-ai', 'match', 'scene', 'render-iso', 'excalibur'];
const typedEntries = {
  ...Object.fromEntries(libraries.map((name) => [name, `libs/${name}/src/index.ts`])),
  'sim-core': 'libs/packs/src/with-kernel.ts',
  testing: 'libs/lab/src/testing/index.ts',
  storybook: 'libs/lab/src/in-node.ts',
};
const shared = {
  fixedExtension: false,
  logLevel: 'warn',
  deps: { onlyBundle: false },
  checks: { legacyCjs: false, pluginTimings: false },
};
// These are found by their paths from whichever bundle needs them.
const frozenRulesIn = (outDir) => ({
  from: 'libs/match/src/replay/frozen/rules-1.js',
  to: `${outDir}/frozen`,
});
const art = { from: 'libs/render-iso/src/art/*.{png,tsj}', to: 'dist/lib/art' };
// The art is large, so the CLI uses the libraries' copy.
const sharedArt = {
  name: 'shared-art',
  transform: {
    filter: { id: /art-urls\.ts$/ },
    handler: (code) => code.replaceAll('./art/', '../lib/art/'),
  },
};
const scriptPackages = [
  ...['sucrase', 'acorn', 'acorn-walk'],
  ...['atan2', 'cos', 'exp', 'ln', 'pow', 'sin'].map((name) => `@stdlib/math-base-special-${name}`),
];
// jsonc-parser's `main` cannot be bundled.
const mainFields = ['module', 'main'];
// The licences are kept in a file of their own.
const withoutComments = { comments: { legal: false, jsdoc: false } };
const { resolve: find } = createRequire(import.meta.url);
// seedrandom asks for Node's `crypto` only to make up a seed, and it is always given one.
const withoutCrypto = {
  name: 'without-crypto',
  resolveId: { order: 'pre', filter: { id: /^crypto$/ }, handler: () => '\0crypto' },
  load: (id) => (id === '\0crypto' ? '' : null),
};
// An entry's file brings along all of its library. So other libraries import a copy of it, which
// only passes names on, and which the bundler then sees through to the modules that they use.
const throughIndexes = {
  name: 'through-indexes',
  resolveId: {
    order: 'pre',
    filter: { id: /^@isorama\/(scene|nav)$/ },
    handler: (id, importer) =>
      importer.endsWith('.d.ts') ? null : `${resolve(typedEntries[id.split('/')[1]])}?copy`,
  },
  load: {
    filter: { id: /\?copy$/ },
    handler: (id) => ({ code: readFileSync(id.replace('?copy', ''), 'utf8'), moduleType: 'ts' }),
  },
};
// The files of libs/scene's codecs may share no code with a game's main script: see its codecs.ts.
// So each gets a copy of the bundler's helpers.
const selfContainedCodecs = {
  name: 'self-contained-codecs',
  generateBundle(_, bundle) {
    const isCodec = (id) => /format[\\/]packages[\\/]|node_modules[\\/](saxes|@hpcc-js)/.test(id);
    for (const file of Object.values(bundle).filter(({ moduleIds }) => moduleIds?.some(isCodec)))
      file.code = file.code.replace(/^import .* from "\.\/(rolldown-runtime.*)";$/m, (_, name) =>
        bundle[name].code.replace(/^export .*/m, ''),
      );
  },
};
// Only a game that has plugin-tiled uses the types that come from it. Any other must still compile.
const optionalTypes = {
  name: 'optional-types',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.d.ts')))
      file.code = file.code.replace(/^import .*"@excaliburjs\/.*/gm, '// @ts-ignore\n$&');
  },
};

const libraryLicences = licences();

// Every package is bundled, but for the few in package.json's `dependencies` and peers.
export default defineConfig([
  {
    ...shared,
    entry: {
      ...typedEntries,
      'storybook-browser': 'libs/lab/src/index.ts',
      'storybook-manager': 'libs/lab/src/manager.ts',
    },
    outDir: 'dist/lib',
    copy: [frozenRulesIn('dist/lib'), art],
    platform: 'browser',
    tsconfig: 'libs/tsconfig.published.json',
    // The builders have the same types in a browser as in Node.
    dts: { eager: true, entry: Object.values(typedEntries) },
    // Each package has its browser form, which runs in Node too.
    inputOptions: { resolve: { mainFields } },
    // In a file of its own, a package is left out of a game that does not use it.
    outputOptions: {
      comments: { legal: false },
      codeSplitting: {
        groups: [{ name: (id) => /node_modules[\\/]@?([\w-]+).*\.[cm]?js$/.exec(id)?.[1] }],
      },
    },
    // Each module then shares a file only with those that the same entries use. The libraries with
    // React import their styles for the effect.
    treeshake: {
      moduleSideEffects: [
        { test: /[\\/]libs[\\/](?!ui|lab|galaxy-view)[\w-]+[\\/]src[\\/]/, sideEffects: false },
      ],
    },
    plugins: [
      throughIndexes,
      withoutCrypto,
      selfContainedCodecs,
      optionalTypes,
      storyAssets(libraryLicences),
      libraryLicences.write,
    ],
  },
  {
    ...shared,
    entry: {
      main: 'tools/cli/src/main.ts',
      'commander-worker': 'tools/cli/src/matches/commander-worker.ts',
      'game-process': 'tools/cli/src/matches/game-process.ts',
      'run-process': 'tools/cli/src/matches/run-process.ts',
      'storybook-preset': 'tools/cli/src/storybook/preset.ts',
      'storybook-vitest': 'tools/cli/src/storybook/vitest.ts',
      'sweep-process': 'tools/cli/src/sweep/sweep-process.ts',
      watchdog: 'tools/cli/src/matches/guard/watchdog.ts',
    },
    outDir: 'dist/cli',
    copy: [
      frozenRulesIn('dist/cli'),
      { from: 'node_modules/open/xdg-open', to: 'dist/cli' },
      { from: 'tools/cli/src/storybook/vitest-types.d.ts', to: 'dist/cli' },
    ],
    platform: 'node',
    dts: false,
    // Loading these file by file would double a command's start-up.
    deps: { onlyBundle: false, alwaysBundle: [/^(zod|xstate)/] },
    alias: { '#script-libraries': resolve('tools/cli/src/script-libraries.js') },
    inputOptions: { resolve: { mainFields } },
    outputOptions: withoutComments,
    plugins: [sharedArt, wholeScene, licences().write],
    // write-file-atomic reads `__filename`.
    shims: true,
    // A command then loads only those modules of a library that it uses.
    treeshake: {
      moduleSideEffects: [{ test: /[\\/]libs[\\/][\w-]+[\\/]src[\\/]/, sideEffects: false }],
    },
  },
  {
    ...shared,
    entry: Object.fromEntries(scriptPackages.map((name) => [name, find(name)])),
    outDir: 'dist/cli/packages',
    format: 'cjs',
    fixedExtension: true,
    dts: false,
    outputOptions: withoutComments,
    plugins: [licences().write],
  },
]);
