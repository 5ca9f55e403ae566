import { describeProperties } from '@isorama/sim-core/level';
import type { Property, TilesetData } from '../model/types';
import { isTilesetFile } from '../scene/tileset';
import { foldName } from '../settings/classes';
import type { Settings } from '../settings/settings';
import { NODE_TYPES, type NodeType } from './node-types';

// Tiled makes a new property a string, so Isorama reads a node's paths whatever their type. Such
// text must follow its file as a property of the type `file` does.

const filesOf = ({ schema }: NodeType) =>
  describeProperties(schema).filter(({ kind }) => kind === 'file');

/**
 * Those of `properties` that are text and are read as paths. Without a class, as on a tile that
 * leaves that to its objects, it goes by the name and by the value's extension.
 */
export function textPathsAmong(
  properties: readonly Property[],
  className: string | undefined,
  settings?: Settings,
): Property[] {
  const node = settings?.nodeTypeOf(className);
  return properties.filter(({ name: written, type, value }) => {
    if (type !== 'string' || typeof value !== 'string' || value === '') return false;
    const overridden = node?.name === 'Instance' && /^\d[\d/]*\.(.+)$/.exec(written)?.[1];
    const name = foldName(overridden || written);
    if (/^picture\d+\.tileset$/.test(name)) return isTilesetFile(value);

    const isKnown = className !== undefined && !overridden;
    const mappings = isKnown
      ? [settings?.mappingOf(className)]
      : Object.values(settings?.document?.data.classes ?? {});
    const names = mappings
      .flatMap((mapping) => Object.entries(mapping?.properties ?? {}))
      .flatMap(([ours, theirs]) => (foldName(theirs) === name ? foldName(ours) : []));
    const nodes = isKnown ? (node ? [node] : []) : Object.values(NODE_TYPES);
    return nodes
      .flatMap(filesOf)
      .some(
        (file) =>
          [name, ...names].includes(file.name) &&
          (isKnown || file.extensions?.some((end) => value.toLowerCase().endsWith(end))),
      );
  });
}

export function textPathsOfTiles(
  { tiles, properties }: TilesetData,
  settings: Settings,
): Property[] {
  return [
    ...properties.filter(({ name, type }) => type === 'string' && foldName(name) === 'tintmask'),
    ...tiles.flatMap((tile) => textPathsAmong(tile.properties, tile.class || undefined, settings)),
  ];
}
