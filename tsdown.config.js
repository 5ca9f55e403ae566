import { defineConfig } from 'tsdown';

const libraries = ['nav', 'game', 'bot-ai', 'match', 'scene', 'render-iso'];
const shared = { fixedExtension: false, logLevel: 'warn', deps: { onlyBundle: false } };
// These are found by their paths from whichever bundle needs them.
const assetsIn = (outDir) => [
  { from: 'libs/render-iso/src/art/atlas.png', to: `${outDir}/art` },
  { from: 'libs/match/src/replay/frozen/rules-1.js', to: `${outDir}/frozen` },
];

export default defineConfig([
  {
    ...shared,
    entry: {
      ...Object.fromEntries(libraries.map((name) => [name, `libs/${name}/src/index.ts`])),
      'sim-core': 'libs/packs/src/with-kernel.ts',
    },
    outDir: 'dist/lib',
    copy: assetsIn('dist/lib'),
    platform: 'neutral',
    tsconfig: 'libs/tsconfig.published.json',
    dts: { eager: true },
  },
  {
    ...shared,
    entry: {
      main: 'tools/cli/src/main.ts',
      'commander-worker': 'tools/cli/src/matches/commander-worker.ts',
      'game-process': 'tools/cli/src/matches/game-process.ts',
      'run-process': 'tools/cli/src/matches/run-process.ts',
      'sweep-process': 'tools/cli/src/sweep/sweep-process.ts',
      watchdog: 'tools/cli/src/matches/guard/watchdog.ts',
    },
    outDir: 'dist/cli',
    copy: assetsIn('dist/cli'),
    platform: 'node',
    dts: false,
    // Finding and loading packages file by file would double a command's start-up. So these are
    // bundled, though the libraries import them, and so is all that only the CLI needs.
    deps: {
      onlyBundle: false,
      alwaysBundle: [
        /^(@stdlib\/|zod|xstate)/,
        /^(dequal\/lite|fastest-levenshtein|fflate|image-meta|js-base64|jsonc-parser|klona|pathe|resolve\.exports|saxes|seedrandom)$/,
      ],
    },
    // jsonc-parser's `main` cannot be bundled, and write-file-atomic reads `__filename`.
    inputOptions: { resolve: { mainFields: ['module', 'main'] } },
    shims: true,
    // A command then loads only those modules of a library that it uses.
    treeshake: {
      moduleSideEffects: [{ test: /[\\/]libs[\\/][\w-]+[\\/]src[\\/]/, sideEffects: false }],
    },
  },
]);
