import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';

const { resolve: find } = createRequire(import.meta.url);
const FOLDER = 'stories';
const FONT = '@fontsource-variable/inter';

/**
 * A Rolldown plugin that does for `isorama/storybook` what Vite does for an app. Its styles, its font
 * and its worker go beside the bundle, where a project's own Vite finds them.
 */
export function storyAssets({ addFolder }) {
  const emitted = new Set();
  function emit(plugin, name, source) {
    if (!emitted.has(name)) plugin.emitFile({ type: 'asset', fileName: `${FOLDER}/${name}`, source });
    emitted.add(name);
    return `./${FOLDER}/${name}`;
  }

  function emitFont(plugin) {
    const file = find(`${FONT}/index.css`);
    const text = readFileSync(file, 'utf8');
    for (const [, name] of text.matchAll(/url\(\.\/(.+?)\)/g))
      emit(plugin, name, readFileSync(join(dirname(file), name)));
    emit(plugin, 'font.css', text);
    addFolder(dirname(file));
    return './font.css';
  }

  return {
    name: 'story-assets',
    resolveId: {
      order: 'pre',
      filter: { id: /\.css$|\?url$/ },
      handler(name, importer) {
        if (name.endsWith('?url')) return `\0url:${find(name.replace('?url', ''))}.url`;
        const file = join(dirname(importer), name);
        const text = readFileSync(file, 'utf8').replace(FONT, () => emitFont(this));
        const id = emit(this, relative('libs', file).replace(/[\\/](src[\\/])?/g, '-'), text);
        return { id, external: 'absolute', moduleSideEffects: true };
      },
    },
    load: {
      filter: { id: /^\0url:/ },
      handler(id) {
        const file = id.slice('\0url:'.length, -'.url'.length);
        const path = emit(this, basename(file), readFileSync(file));
        return `export default new URL('${path}?no-inline', import.meta.url).href;`;
      },
    },
    transform: {
      filter: { id: /lab[\\/]src[\\/]set\.ts$|live-match\.ts$/ },
      handler: (code) =>
        code
          .replaceAll('../../../examples/', '../../examples/')
          // A story's match runs in the page, and the apps' worker is not among the libraries.
          .replace(/new Worker\(.*\}\)/, 'undefined'),
    },
  };
}
