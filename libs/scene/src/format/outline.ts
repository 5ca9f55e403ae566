import type { TemplateData, TiledMap, TilesetData } from '../model/types';
import { WORLD, type WorldData } from '../world/format';
import { inFile } from './fault';
import { MAP, TEMPLATE, TILESET } from './kinds';
import { jsonc } from './packages/jsonc';
import { SaxesParser } from './packages/saxes';
import { decode, parse, toSource } from './read';

/** Any Tiled file, without its cells. It has its own parsers, so it waits for no codec. */
export function readOutline(path: string, bytes: Uint8Array) {
  return inFile(path, () => {
    const parsed = parse(toSource(bytes), { xml: SaxesParser, jsonc });
    const kind = [TILESET, TEMPLATE, WORLD].find(({ name }) => name === parsed.type) ?? MAP;
    return decode<TiledMap | TilesetData | TemplateData | WorldData>(kind, parsed, false);
  });
}
