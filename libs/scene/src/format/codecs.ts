import { Fault } from './fault';

/**
 * Packages that only some files need, so that a game can do without them. Saving cannot wait for
 * one, so a project loads it as it opens a file. `sign` is how a Tiled file's text shows the need.
 *
 * Nothing that is loaded here may import Isorama's own code. Some bundlers would have it wait for
 * a game's main script, which may itself be in a top-level `await loadScene(…)`.
 */
const CODECS = {
  xml: {
    title: 'XML',
    // JSON that was made from XML may keep some of that as text.
    sign: /^\s*<|"xmlelements"/,
    load: async () => (await import('./packages/saxes')).SaxesParser,
  },
  jsonc: {
    title: 'JSON with comments',
    sign: undefined,
    load: async () => (await import('./packages/jsonc')).jsonc,
  },
  deflate: { title: 'zlib or gzip', sign: /zlib|gzip/, load: () => import('./packages/deflate') },
  images: {
    title: 'an embedded image other than a PNG',
    sign: /;base64,|<\/image\s*>/i,
    load: async () => (await import('./packages/image-meta')).imageMeta,
  },
  zstd: {
    title: 'zstd',
    sign: /zstd/,
    load: async () => (await import('@hpcc-js/wasm-zstd')).Zstd.load(),
  },
};

type Name = keyof typeof CODECS;
export type Codecs = { [N in Name]: Awaited<ReturnType<(typeof CODECS)[N]['load']>> };

const loaded: Partial<Codecs> = {};
export const loadedCodecs: Readonly<Partial<Codecs>> = loaded;

/** For code that runs only on a file that a project has opened. */
export function codec<N extends Name>(name: N): Codecs[N] {
  const found: Codecs[N] | undefined = loaded[name];
  if (found) return found;
  throw new Fault(
    `${CODECS[name].title} is available only once a map that uses it has been opened`,
  );
}

export async function loadCodec<N extends Name>(name: N): Promise<Codecs[N]> {
  if (!loaded[name]) Object.assign(loaded, { [name]: await CODECS[name].load() });
  return codec(name);
}

async function loadWhere(isWanted: (name: Name) => boolean | undefined): Promise<void> {
  const names = Object.keys(CODECS) as Name[];
  await Promise.all(names.filter((name) => !loaded[name] && isWanted(name)).map(loadCodec));
}

/** Loads what it takes to read a Tiled file's text, and to write it again in either format. */
export const loadCodecsFor = (text: string) => loadWhere((name) => CODECS[name].sign?.test(text));

/** Loads what any edit may come to need. That leaves out zstd, which is very large. */
export const loadCodecsForEditing = () => loadWhere((name) => name !== 'zstd');
