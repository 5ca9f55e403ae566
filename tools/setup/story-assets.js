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
  const assets = new Map();
  function emit(name, source) {
    assets.set(`${FOLDER}/${name}`, source);
    return `./${FOLDER}/${name}`;
  }

  function emitFont() {
    const file = find(`${FONT}/index.css`);
    const text = readFileSync(file, 'utf8');
    for (const [, name] of text.matchAll(/url\(\.\/(.+?)\)/g))
      emit(name, readFileSync(join(dirname(file), name)));
    emit('font.css', text);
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
        const text = readFileSync(file, 'utf8').replace(FONT, emitFont);
        const id = emit(relative('libs', file).replace(/[\\/](src[\\/])?/g, '-'), text);
        return { id, external: 'absolute', moduleSideEffects: true };
      },
    },
    load: {
      filter: { id: /^\0url:/ },
      handler(id) {
        const file = id.slice('\0url:'.length, -'.url'.length);
        const path = emit(basename(file), readFileSync(file));
        return `export default new URL('${path}?no-inline', import.meta.url).href;`;
      },
    },
    generateBundle() {
      for (const [fileName, source] of assets) this.emitFile({ type: 'asset', fileName, source });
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
