import { mergeConfig } from 'vite';
import { appConfig } from '../../vite.app.js';

const comesFrom = (folder, { originalFileNames = [] }) =>
  originalFileNames.some((name) => name.includes(`/${folder}/`));

// An export adds the built-in art that its game shows, and no game opens an old replay.
const withoutAssets = {
  name: 'without-assets',
  generateBundle(_, bundle) {
    for (const [name, file] of Object.entries(bundle))
      if (comesFrom('art', file) || comesFrom('frozen', file)) Reflect.deleteProperty(bundle, name);
  },
};

// An export knows these by their names.
const output = {
  assetFileNames: (file) =>
    comesFrom('art', file) ? 'art/[name][extname]' : 'assets/[name]-[hash][extname]',
  chunkFileNames: ({ facadeModuleId }) =>
    `assets/${facadeModuleId?.includes('wasm-zstd') ? 'zstd' : '[name]'}-[hash].js`,
};

export default mergeConfig(appConfig('player'), {
  plugins: [withoutAssets],
  build: { rolldownOptions: { output } },
});
