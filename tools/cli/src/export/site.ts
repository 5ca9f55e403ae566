import type { ExportedGame, StoredFile } from '@isorama/project-files';
import { filesOfArt } from '@isorama/render-iso/headless';
import { InputError } from '@isorama/sim-core/error';
import { html } from 'hono/html';
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'pathe';
import { packaged } from '../server/package-files';

/** By its path from the top of the site, each file's content. */
export type Site = ReadonlyMap<string, Uint8Array>;

export interface SiteContent {
  title: string;
  scene: string;
  files: ReadonlyMap<string, Uint8Array>;
  builtInArt: Iterable<string>;
}

export const hashOf = (content: Uint8Array | string) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

/** Servers differ on letter case, accents and signs, so a stored name has none. */
const plain = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 40);

const byPath = <Value>(entries: Iterable<[string, Value]>) =>
  [...entries].sort(([a], [b]) => (a < b ? -1 : 1));

/** The player, with a game's files and the built-in art that it shows. */
export function buildSite({ title, scene, files, builtInArt }: SiteContent): Site {
  if (!existsSync(packaged('dist/player')))
    throw new InputError('The player is not built. Run npm run build.');
  const site = new Map<string, Uint8Array>();
  const copy = (folder: string, name: string) =>
    site.set(name, readFileSync(packaged(`${folder}/${name}`)));
  // The player fetches its large decoder only for a map that is packed so.
  const hasZstd = [...files.values()].some((bytes) => Buffer.from(bytes).includes('zstd'));
  for (const name of readdirSync(packaged('dist/player/assets')))
    if (hasZstd || !name.startsWith('zstd-')) copy('dist/player', `assets/${name}`);
  copy('dist/player', 'licences.md');
  for (const name of [...builtInArt].flatMap(filesOfArt)) copy('dist/lib', `art/${name}`);

  function store(path: string, bytes: Uint8Array): StoredFile {
    const { name, ext } = parse(path);
    const url = `game/${plain(name)}-${hashOf(bytes)}.${plain(ext.slice(1)) || 'bin'}`;
    site.set(url, bytes);
    return { url, size: bytes.length };
  }
  // Text goes in one file: code may have hundreds, and some servers refuse what ends in `.ts`.
  const [texts, media]: [[string, string][], [string, StoredFile][]] = [[], []];
  for (const [path, bytes] of byPath(files)) {
    if (isUtf8(bytes)) texts.push([path, Buffer.from(bytes).toString()]);
    else media.push([path, store(path, bytes)]);
  }
  const stored = {
    texts: store('texts.json', Buffer.from(JSON.stringify(Object.fromEntries(texts)))),
    media: Object.fromEntries(media),
  };
  // These names hold the hashes of the player and of the game.
  const version = hashOf([scene, ...[...site.keys()].sort()].join('\n'));
  site.set('index.html', pageOf({ title, version, scene, ...stored }));
  return new Map(byPath(site));
}

function pageOf(game: ExportedGame): Uint8Array {
  const parts: Record<string, string> = {
    title: `${html`${game.title}`}`,
    game: JSON.stringify(game).replaceAll('<', '\\u003c'),
  };
  const template = readFileSync(packaged('dist/player/index.html'), 'utf8');
  return Buffer.from(template.replace(/\{\{(title|game)\}\}/g, (_, name: string) => parts[name]));
}
