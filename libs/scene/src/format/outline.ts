import type { TemplateData, TiledMap, TilesetData } from '../model/types';
import { WORLD, type WorldData } from '../world/format';
import { inFile } from './fault';
import { parseJson } from './json/parse';
import { MAP, TEMPLATE, TILESET } from './kinds';
import { decode, parse, toSource } from './read';
import { parseXml } from './xml/parse';

/** Any Tiled file, without its cells. It has its own parsers, so it waits for no codec. */
export function readOutline(path: string, bytes: Uint8Array) {
  return inFile(path, () => {
    const parsed = parse(toSource(bytes), { parseJson, parseXml });
    const kind = [TILESET, TEMPLATE, WORLD].find(({ name }) => name === parsed.type) ?? MAP;
    return decode<TiledMap | TilesetData | TemplateData | WorldData>(kind, parsed, false);
  });
}
