import { toFlag } from '@isorama/sim-core/text';
import { allLayers, allObjects } from '../model/tree';
import type { TiledMap } from '../model/types';
import { loadCodec, loadCodecsFor, loadedCodecs } from './codecs';
import { Fault, inFile } from './fault';
import { parseJson } from './json/parse';
import type { Kind } from './kinds';
import { LIMITS } from './limits';
import { isRaw, startReading, type Format, type Raw } from './records/codec';
import { fromElement } from './xml/mapping';
import { parseXml, type SourceElement } from './xml/parse';

/** The text that a document was read from. Every save is a change to this text. */
export interface Source {
  readonly text: string;
  readonly format: Format;
}

export interface Parsed {
  /** The root element's name, or the JSON's type. */
  readonly type: string;
  readonly raw: Raw;
  readonly element?: SourceElement;
}

/** Reads a file of one kind, or throws an `InputError` that names it and the cause. */
export async function readFile<T>(kind: Kind<T>, path: string, bytes: Uint8Array) {
  const source = inFile(path, () => toSource(bytes));
  await loadCodecsFor(source.text);
  const read = () =>
    inFile(path, () => {
      const data = decode(kind, parse(source));
      if (kind.name === 'map') giveIds(data as TiledMap);
      return { data, source };
    });
  if (source.format === 'xml' || loadedCodecs.jsonc) return read();
  try {
    return read();
  } catch {
    // Only a broken file needs the parser that finds the line.
    await loadCodec('jsonc');
    return read();
  }
}

export function toSource(bytes: Uint8Array): Source {
  if (bytes.length > LIMITS.fileBytes) {
    throw new Fault(`it is larger than the limit of ${LIMITS.fileBytes >> 20} MB`);
  }
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Fault('it is not a Tiled file, as it is not UTF-8 text');
  }
  const first = /\S/.exec(text)?.[0];
  if (first === '<' || first === '{') return { text, format: first === '<' ? 'xml' : 'json' };
  throw new Fault(first ? 'it is not a Tiled file: neither XML nor a JSON object' : 'it is empty');
}

export function parse({ text, format }: Source, { xml, jsonc } = loadedCodecs): Parsed {
  if (format === 'xml') {
    const element = parseXml(text, xml);
    return { type: element.tag, raw: fromElement(element, text), element };
  }
  const raw = parseJson(text, jsonc) as Raw;
  // Files from before Tiled 1.0, and from some other tools, do not state their type.
  const guess = raw.layers ? 'map' : raw.tilewidth ? 'tileset' : isRaw(raw.object) && 'template';
  const type = guess || (raw.maps || raw.patterns ? 'world' : '');
  return { type: typeof raw.type === 'string' ? raw.type : type, raw };
}

export function decode<T>(kind: Kind<T>, { type, raw, element }: Parsed, withCells = true): T {
  const tiled = ['map', 'tileset', 'template'].includes(type) || (type === 'world' && !element);
  if (type !== kind.name || !tiled) {
    const other = element ? `an XML file of <${type}>` : 'another kind of JSON file';
    throw new Fault(`it is not a Tiled ${kind.name}, but ${tiled ? `a ${type}` : other}`);
  }
  const reading = startReading(toFlag(`${raw.infinite}`) === true);
  const data = kind.decode(raw, reading);
  if (reading.cells > LIMITS.mapCells) {
    throw new Fault(`its layers hold more than the limit of ${LIMITS.mapCells} cells`);
  }
  if (withCells) for (const decodeCells of reading.pending) decodeCells();
  return data;
}

/** The two numberings of a map. */
export const ID_SPACES = [
  { counter: 'nextLayerId', recordsOf: allLayers },
  { counter: 'nextObjectId', recordsOf: allObjects },
] as const;

/** Numbers the records with no id, as Tiled does, and those whose id is taken. Returns them. */
export function giveIds(map: TiledMap): Set<object> {
  const given = new Set<object>();
  for (const { counter, recordsOf } of ID_SPACES) {
    const records = recordsOf(map);
    const stated = new Set(records.map(({ id }) => id));
    const seen = new Set([0]);
    let next = map[counter];
    for (const record of records) {
      if (seen.has(record.id)) {
        while (next === 0 || stated.has(next)) next++;
        given.add(Object.assign(record, { id: next++ }));
      }
      seen.add(record.id);
    }
    Object.assign(map, { [counter]: next });
  }
  return given;
}
