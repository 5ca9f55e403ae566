import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { licences } from './tools/setup/licences.js';
import { wholeScene } from './tools/setup/whole-scene.js';

/** The Vite settings that both apps share. Each builds to `dist/<name>`. */
export function appConfig(name, { playsInWorker = false } = {}) {
  const { gather, write } = licences();
  return defineConfig({
    base: './',
    plugins: [react(), wholeScene, write],
    worker: { format: 'es', plugins: () => [wholeScene, gather] },
    build: {
      outDir: `../../dist/${name}`,
      emptyOutDir: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4000,
      // A `MatchScene` can run a match in the page, which would put all the rules in its script.
      rolldownOptions: { external: playsInWorker ? ['./local/local-match'] : [] },
    },
  });
}
