import { InputError } from '@isorama/sim-core/error';
import { extname } from 'pathe';
import { sameValue } from '../model/same-value';
import type { TiledMap } from '../model/types';
import { rebasePath } from '../project/paths';
import { inFile } from './fault';
import { mergeJson } from './json/merge';
import { printJson } from './json/print';
import type { Kind } from './kinds';
import { decode, giveIds, ID_SPACES, parse, type Source } from './read';
import type { Format, Raw, Writing } from './records/codec';
import { toElement } from './xml/mapping';
import { mergeXml } from './xml/merge';
import { printXml } from './xml/print';

const EXTENSIONS = {
  map: { xml: '.tmx', json: '.tmj' },
  tileset: { xml: '.tsx', json: '.tsj' },
  template: { xml: '.tx', json: '.tj' },
};

/**
 * What a map or a tileset that is written afresh says of itself, unless it has its own. Tiled 1.10
 * writes the same when it saves for 1.8, and plugin-tiled refuses a map with no `tiledversion`.
 */
const VERSIONS = { version: '1.8', tiledversion: '1.10.2' };

export function formatFor(kind: Pick<Kind<never>, 'name'>, path: string): Format {
  const extension = extname(path).toLowerCase();
  if (kind.name === 'world') {
    if (extension === '.world') return 'json';
    throw new InputError(`${path}: the name of a world must end in .world`);
  }
  if (kind.name === 'project' || kind.name === 'text') return 'json';
  const { xml, json } = EXTENSIONS[kind.name];
  if (extension === xml || extension === '.xml') return 'xml';
  if (extension === json || extension === '.json') return 'json';
  throw new InputError(`${path}: the name of a ${kind.name} must end in ${xml} or ${json}`);
}

interface Destination<T> {
  /** The file that the data's paths are relative to. */
  readonly from: string;
  readonly to: string;
  readonly source?: Source;
  /** What to write in place of data that differs from its source. */
  ifEdited(): T;
  readonly tileSize: Writing['tileSize'];
  readonly classMembers: Writing['classMembers'];
  readonly textPaths: Writing['textPaths'];
}

/**
 * Writing is a three-way merge. The source and the data are each put in one canonical form, and
 * only the differences between those are made in the source's text, so all else keeps its bytes.
 */
export function writeFile<T extends object>(kind: Kind<T>, data: T, where: Destination<T>): string {
  const { from, to, source } = where;
  const format = source && from === to ? source.format : formatFor(kind, to);
  const encode = (value: T, path: string) =>
    kind.encode(value, {
      format,
      infinite: 'infinite' in value && value.infinite === true,
      tileSize: format === source?.format ? undefined : where.tileSize,
      classMembers: where.classMembers,
      textPaths: where.textPaths,
      rebase: (written) => rebasePath(written, from, path),
    }) as Raw;
  const print = (raw: Raw) => {
    const file = kind.name === 'map' || kind.name === 'tileset' ? { ...VERSIONS, ...raw } : raw;
    return format === 'xml' ? printXml(toElement(kind.name, file)) : `${printJson(file)}\n`;
  };

  return inFile(to, () => {
    if (!source) return print(encode(where.ifEdited(), to));
    const parsed = parse(source);
    const original = decode(kind, parsed);
    if (kind.name === 'map') markUnstatedIds(original as TiledMap, data as TiledMap);
    const base = encode(original, from);
    const current = encode(data, from);
    const final = sameValue(base, current) ? data : where.ifEdited();
    const next = final === data && from === to ? current : encode(final, to);
    if (format !== source.format) return print(next);
    if (!parsed.element) return mergeJson(source.text, base, next);
    const [before, after] = [toElement(kind.name, base), toElement(kind.name, next)];
    return mergeXml(source.text, parsed.element, before, after);
  });
}

/**
 * Ids that an old file leaves out follow from its order and its counters. Once those change, the
 * ids must be written. Turning them to text in the base keeps their records paired in the merge,
 * yet makes each count as changed.
 */
function markUnstatedIds(original: TiledMap, current: TiledMap) {
  const unstated = giveIds(original);
  for (const { counter, recordsOf } of unstated.size > 0 ? ID_SPACES : []) {
    const numbering = (map: TiledMap) => [map[counter], recordsOf(map).map(({ id }) => id)];
    if (sameValue(numbering(original), numbering(current))) continue;
    for (const record of recordsOf(original)) {
      if (!unstated.has(record)) continue;
      Object.assign(record, { id: `${record.id}` });
      Object.assign(original, { [counter]: `${original[counter]}` });
    }
  }
}
