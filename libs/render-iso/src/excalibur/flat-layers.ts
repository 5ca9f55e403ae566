import type { TiledResource } from '@excaliburjs/plugin-tiled';
import { allLayers, type Layer, type Scene } from '@isorama/scene';
import { channelsOf, multiply, parseColor } from '../sprites/color';

/** A layer as Tiled's JSON has it. */
interface JsonLayer {
  type: string;
  layers?: JsonLayer[];
}

/** The layers that plugin-tiled is given, in its order. */
export const flatLayersOf = ({ map }: Scene): Layer[] =>
  allLayers(map).filter(({ type }) => type !== 'group');

const withoutGroups = (layers: JsonLayer[]): JsonLayer[] =>
  layers.flatMap((layer) => (layer.type === 'group' ? withoutGroups(layer.layers ?? []) : layer));

/** What a layer takes from the groups around it, by its names in Tiled's JSON. */
function inheritedBy(layer: Layer, document: Scene): object {
  if (!document.parentOf(layer.id)) return {};
  const {
    plays: visible,
    opacity,
    offsetX,
    offsetY,
    parallaxX,
    parallaxY,
    tints,
  } = document.layerState(layer);
  const tint = tints.length > 0 && channelsOf(tints.map(parseColor).reduce(multiply)).slice(0, 3);
  return {
    ...{ visible, opacity, offsetx: offsetX, offsety: offsetY },
    ...((parallaxX !== 1 || parallaxY !== 1) && { parallaxx: parallaxX, parallaxy: parallaxY }),
    ...(tint && {
      tintcolor: `#${tint.map((part) => part.toString(16).padStart(2, '0')).join('')}`,
    }),
  };
}

/**
 * plugin-tiled skips the groups of a JSON map, and drops the settings of those in an XML one. This
 * has it load every layer, with its groups' settings applied.
 */
export function flattenGroups(resource: TiledResource, document: Scene): void {
  const own = flatLayersOf(document);
  const flattened = <Map extends { layers: JsonLayer[] }>(map: Map): Map => ({
    ...map,
    layers: withoutGroups(map.layers).map((layer, index) => ({
      // Tiled leaves this out, and plugin-tiled needs it to read chunks.
      ...('chunks' in layer && { encoding: 'csv' }),
      ...layer,
      ...inheritedBy(own[index], document),
    })),
  });
  const { fileLoader, parser, path } = resource;
  const parse = parser.parse.bind(parser);
  parser.parse = (text, strict) => flattened(parse(text, strict));
  resource.fileLoader = async (wanted, type) => {
    const content = await fileLoader(wanted, type);
    return wanted === path && type === 'json' ? flattened(content) : content;
  };
}
