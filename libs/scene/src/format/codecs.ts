import { Fault } from './fault';

/**
 * Code that only some files need, and that is large enough to matter in a game's script. Saving
 * cannot wait for it, so a project loads it as it opens a file: `sign` is how the text shows a need.
 */
const CODECS = {
  xml: {
    title: 'XML',
    // JSON that was made from XML may keep some of that as text.
    sign: /^\s*<|"xmlelements"/,
    load: () => import('./xml/codec'),
  },
  deflate: { title: 'zlib or gzip', sign: /zlib|gzip/, load: () => import('./deflate') },
  images: {
    title: 'an embedded image other than a PNG',
    sign: /;base64,|<\/image\s*>/i,
    load: () => import('../project/images'),
  },
  zstd: {
    title: 'zstd',
    sign: /zstd/,
    load: async () => (await import('@hpcc-js/wasm-zstd')).Zstd.load(),
  },
};

type Name = keyof typeof CODECS;
type Codecs = { [N in Name]: Awaited<ReturnType<(typeof CODECS)[N]['load']>> };

const loaded: Partial<Codecs> = {};

export function codec<N extends Name>(name: N): Codecs[N] {
  const found: Codecs[N] | undefined = loaded[name];
  if (found) return found;
  throw new Fault(
    `${CODECS[name].title} is available only once a map that uses it has been opened`,
  );
}

async function load(names: readonly Name[]): Promise<void> {
  await Promise.all(
    names.map(async (name) => Object.assign(loaded, { [name]: await CODECS[name].load() })),
  );
}

const missing = () => (Object.keys(CODECS) as Name[]).filter((name) => !loaded[name]);

/** Loads what it takes to read a file's text, and to write it again in either format. */
export const loadCodecsFor = (text: string) =>
  load(missing().filter((name) => CODECS[name].sign.test(text)));

/** Loads what any edit may come to need. That leaves out zstd, which is very large. */
export const loadCodecsForEditing = () => load(missing().filter((name) => name !== 'zstd'));
