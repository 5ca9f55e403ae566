// What `addons: ['isorama/storybook']` adds to a project's Storybook.
import { readFile } from 'node:fs/promises';
import type { Indexer } from 'storybook/internal/types';
import type { InlineConfig, Plugin } from 'vite';
import { packaged } from '../server/package-files';
import { parsers } from './parsers';
import { projectAround, type ProjectOptions } from './project';
import { projectPlugin } from './project-plugin';
import { readStoryFile, STORY_FILE, usesBuilders } from './story-file';

export const addons = ['@storybook/addon-docs'];

export const core = (usual: object) => ({
  ...usual,
  disableTelemetry: true,
  disableWhatsNewNotifications: true,
});

export const features = (usual: object) => ({
  ...usual,
  sidebarOnboardingChecklist: false,
  menuOnboardingChecklist: false,
});

/** A story that is opened by itself would ask for a `favicon.ico`, which Storybook does not have. */
export const previewHead = (usual: string) => `${usual}<link rel="icon" href="favicon.svg" />`;

export const experimental_indexers = (others: Indexer[] = []): Indexer[] => [
  {
    test: STORY_FILE,
    async createIndex(importPath, options) {
      const source = await readFile(importPath, 'utf8');
      const file = usesBuilders(source) ? readStoryFile(source, importPath, parsers) : undefined;
      if (file?.title) {
        const [title, tags] = [options.makeTitle(file.title), ['autodocs', 'play-fn']];
        const names = [...file.stories.keys()];
        return names.map((exportName) => ({ type: 'story', importPath, exportName, title, tags }));
      }
      const usual = others.find(({ test }) => test.test(importPath));
      const entries = (await usual?.createIndex(importPath, options)) ?? [];
      const tags = file ? ['autodocs'] : [];
      return entries.map((entry) => ({ ...entry, tags: [...tags, ...(entry.tags ?? [])] }));
    },
  },
  ...others,
];

const storiesPlugin: Plugin = {
  name: 'isorama-stories',
  enforce: 'pre',
  config: () => ({
    // The package may be a link to a folder that has other copies of these, or none.
    resolve: { dedupe: ['react', 'react-dom', 'storybook'] },
    // It finds its art and its worker beside its own files.
    optimizeDeps: {
      exclude: ['isorama'],
      include: ['react', 'react/jsx-runtime', 'react-dom', 'excalibur', 'xstate', 'zod'],
    },
    // A chart is labelled from the text of its guards.
    build: { minify: false, chunkSizeWarningLimit: 8000, reportCompressedSize: false },
  }),
  configResolved: ({ server }) => void server.fs.allow.push(packaged('.')),
  transform(source, path) {
    if (!STORY_FILE.test(path) || !usesBuilders(source)) return undefined;
    const { code, title } = readStoryFile(source, path, parsers);
    return title ? { code, map: null } : undefined;
  },
};

export async function viteFinal(
  config: InlineConfig,
  options: ProjectOptions & { configDir: string },
): Promise<InlineConfig> {
  const root = await projectAround(options.configDir, options);
  return { ...config, plugins: [storiesPlugin, projectPlugin(root), ...(config.plugins ?? [])] };
}
