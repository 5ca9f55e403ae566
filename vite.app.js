import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** The Vite settings that both apps share. Each builds to `dist/<name>`. */
export function appConfig(name) {
  return defineConfig({
    base: './',
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      outDir: `../../dist/${name}`,
      emptyOutDir: true,
      license: { fileName: 'licences.md' },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4000,
    },
  });
}
