import { PROJECT_FOLDER, PROJECT_INDEX } from '@isorama/lab/story-files';
import { createHash } from 'node:crypto';
import { resolve } from 'pathe';
import type { Plugin } from 'vite';
import { filesOf, pathsForArenas } from './project';

/** With no extension, neither Vite nor a server takes a tileset for TypeScript. */
const nameOf = (path: string) => createHash('sha1').update(path).digest('hex');

/** Serves a project's scenes and art to its stories, and puts them in a built Storybook. */
export function projectPlugin(root: string | undefined): Plugin {
  const source = filesOf(root);
  let known: Promise<string[]> | undefined;
  const paths = () => (known ??= root ? pathsForArenas(root) : Promise.resolve([]));
  const indexOf = (all: string[]) =>
    JSON.stringify(Object.fromEntries(all.map((path) => [path, nameOf(path)])));

  async function contentOf(name: string): Promise<string | Uint8Array | undefined> {
    const all = await paths();
    if (name === PROJECT_INDEX) return indexOf(all);
    const path = all.find((each) => nameOf(each) === name);
    return path && source.read(path);
  }

  return {
    name: 'isorama-project',

    configureServer({ middlewares, watcher, ws }) {
      if (root) watcher.add(root);
      watcher.on('all', (_, file) => {
        const before = known;
        known = undefined;
        // Vite reloads the game's code by itself.
        if (/\.[cm]?[jt]s$/.test(file)) return;
        const isChanged = (path: string) => resolve(root ?? '', path) === resolve(file);
        void before?.then(
          (all) => all.some(isChanged) && ws.send({ type: 'full-reload' }),
          () => {},
        );
      });
      middlewares.use((request, response, next) => {
        const [, name] = request.url?.split(`/${PROJECT_FOLDER}/`) ?? [];
        if (name === undefined) return next();
        contentOf(name).then((content) => {
          response.writeHead(content === undefined ? 404 : 200, { 'Cache-Control': 'no-store' });
          response.end(content);
        }, next);
      });
    },

    async generateBundle() {
      const emit = (name: string, content: string | Uint8Array) =>
        this.emitFile({ type: 'asset', fileName: `${PROJECT_FOLDER}/${name}`, source: content });
      const all = await paths();
      emit(PROJECT_INDEX, indexOf(all));
      for (const path of all) emit(nameOf(path), await source.read(path));
    },
  };
}
