// `isorama/storybook/vitest`: runs a project's stories as tests, in Node.
import type { StoryFiles } from '@isorama/lab/story-files';
import { readFile } from 'node:fs/promises';
import { dirname, normalize } from 'pathe';
import type { Plugin } from 'vite';
import { packaged } from '../server/package-files';
import { parsers } from './parsers';
import { filesOf, projectAround, type ProjectOptions } from './project';
import { readStoryFile, STORY_FILE, usesBuilders } from './story-file';

const USUAL_TESTS = '**/*.{test,spec}.?(c|m)[jt]s?(x)';
const STORIES = '**/*.stories.?(c|m)[jt]s?(x)';
const TIMEOUT_MS = 120_000;
const SKIPPED = `import { test } from 'vitest'; test.skip('Its stories need a browser.', () => {});`;

/** For the tests that the plugin writes. */
export const filesForStories = (path: string, options: ProjectOptions): StoryFiles => ({
  readUrl: (url) => readFile(url),
  project: async () => filesOf(await projectAround(dirname(path), options)),
});

function testsOf(source: string, path: string, options: ProjectOptions): string {
  const { code, stories } = readStoryFile(source, path, parsers);
  const files = `__filesForStories(${JSON.stringify(path)}, ${JSON.stringify(options)})`;
  const tests = [...stories].map(
    ([name, story]) =>
      `__test.runIf(${story}?.check)(${JSON.stringify(name)}, () => ${story}.check(${files}), ${TIMEOUT_MS});`,
  );
  return [
    code,
    `import { test as __test } from 'vitest';`,
    `import { filesForStories as __filesForStories } from 'isorama/storybook/vitest';`,
    ...tests,
  ].join('\n');
}

/** A Vitest plugin that makes a test of each story from `isorama/storybook`. */
export function storyTests(options: ProjectOptions = {}): Plugin {
  const home = normalize(packaged('dist')).replace(/[^\w/]/g, '\\$&');
  return {
    name: 'isorama-story-tests',
    enforce: 'pre',
    config: (given) =>
      ({
        test: {
          // Naming any files would take the usual ones away.
          include:
            'include' in Object(Reflect.get(given, 'test')) ? [STORIES] : [USUAL_TESTS, STORIES],
          // Node loads the package as it is, also through a link.
          server: { deps: { external: [new RegExp(home)] } },
        },
      }) as object,
    transform(source, path) {
      if (!STORY_FILE.test(path)) return undefined;
      return { code: usesBuilders(source) ? testsOf(source, path, options) : SKIPPED, map: null };
    },
  };
}
