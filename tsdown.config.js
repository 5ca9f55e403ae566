import { defineConfig } from 'tsdown';

const libraries = ['nav', 'sim-core', 'bot-ai', 'match', 'scene', 'render-iso'];
const shared = { fixedExtension: false, logLevel: 'warn', deps: { onlyBundle: false } };

export default defineConfig([
  {
    ...shared,
    entry: Object.fromEntries(libraries.map((name) => [name, `libs/${name}/src/index.ts`])),
    outDir: 'dist/lib',
    platform: 'neutral',
    tsconfig: 'tsconfig.json',
    dts: true,
  },
  {
    ...shared,
    entry: { main: 'tools/cli/src/main.ts' },
    outDir: 'dist/cli',
    platform: 'node',
    dts: false,
  },
]);
