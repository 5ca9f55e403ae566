import { InputError } from '@isorama/sim-core/error';
import { quote } from '@isorama/sim-core/text';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ROTATE_HEX_120 } from '../model/gid';
import type { Rect } from '../model/plane';
import { allLayers } from '../model/tree';
import type { MapObject, ObjectLayer, Property, TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { INPUT_OPTIONS, readOptions, RULE_OPTIONS, type RuleOptions } from './options';

export interface InputLayer {
  readonly layer: TileLayer;
  /** Layers with the same index are one condition. */
  readonly index: string;
  /** The name of the layer that it looks at. */
  readonly target: string;
  /** It is an `inputnot` layer. */
  readonly forbids: boolean;
  /** Its empty cells ask for empty cells. */
  readonly autoEmpty: boolean;
  /** The flags of a gid that need not match. */
  readonly ignoredFlags: readonly number[];
}

export interface OutputLayer {
  readonly layer: TileLayer | ObjectLayer;
  /** One index is drawn by lot at each match. */
  readonly index: string;
  readonly target: string;
  readonly probability: number | undefined;
  /** Those that are copied to its target. */
  readonly properties: readonly Property[];
}

/** The layers of a rule map, by what their names make them. */
export interface RuleLayers {
  readonly inputs: InputLayer[];
  readonly outputs: OutputLayer[];
  /** Before Tiled 1.9, these layers marked out each rule. */
  readonly regions: { both?: TileLayer; input?: TileLayer; output?: TileLayer };
  readonly optionAreas: { area: Rect; options: Partial<RuleOptions> }[];
  readonly warnings: string[];
}

const IGNORED_FLAGS = {
  IgnoreHorizontalFlip: FLIP_X,
  IgnoreVerticalFlip: FLIP_Y,
  IgnoreDiagonalFlip: FLIP_DIAGONAL,
  IgnoreHexRotate120: ROTATE_HEX_120,
} as const;

export const unknownProperties = (place: string, properties: readonly Property[]) =>
  properties.map(({ name }) => `${place}: automapping has no property ${quote(name)}.`);

/** The cells that automapping takes an object to cover. As in Tiled, its rotation does not count. */
export function cellsUnder(scene: Scene, source: MapObject): Rect {
  const { x, y, tile, shape, ...object } = scene.resolve(source);
  const isOutline = shape === 'polygon' || shape === 'polyline';
  const { width, height } = isOutline ? { width: 0, height: 0 } : (tile ?? object);
  const top = tile ? y - height : y;
  const from = scene.grid.objectToTile({ x, y: top });
  const to = scene.grid.objectToTile({ x: x + width, y: top + height });
  const corner = { x: Math.floor(from.x), y: Math.floor(from.y) };
  return { ...corner, width: Math.ceil(to.x) - corner.x, height: Math.ceil(to.y) - corner.y };
}

/** @throws InputError for a layer that Tiled would refuse too. */
export function readRuleLayers(scene: Scene): RuleLayers {
  const found: RuleLayers = { inputs: [], outputs: [], regions: {}, optionAreas: [], warnings: [] };
  for (const layer of allLayers(scene.map)) {
    if (layer.type === 'group' || layer.type === 'imagelayer') continue;
    if (!layer.name.startsWith('//')) readLayer(scene, layer, found);
  }
  for (const kind of ['input', 'output'] as const) {
    if (found[`${kind}s`].length === 0)
      throw new InputError(`${scene.path}: a rule map needs a layer named ${kind}_NAME.`);
  }
  return found;
}

function readLayer(scene: Scene, layer: TileLayer | ObjectLayer, found: RuleLayers): void {
  const place = `${scene.path}, layer ${quote(layer.name)}`;
  const refuse = (cause: string) => new InputError(`${place}: ${cause}.`);
  const ofTiles = () => {
    if (layer.type !== 'tilelayer') throw refuse('it must be a tile layer');
    return layer;
  };

  const regions = /^regions(?:$|.*?(input|output)$)/i.exec(layer.name);
  if (regions) {
    const kind = (regions[1]?.toLowerCase() ?? 'both') as keyof RuleLayers['regions'];
    if (found.regions[kind]) throw refuse('a rule map may have only one such layer');
    found.regions[kind] = ofTiles();
    return;
  }
  if (layer.name.toLowerCase() === 'rule_options') {
    if (layer.type !== 'objectgroup') throw refuse('it must be an object layer');
    return layer.objects.forEach((object) => readOptionArea(scene, object, found));
  }

  const [, kind, index, target] = /^(inputnot|input|output)([^_]*)_(.*)$/is.exec(layer.name) ?? [];
  if (!kind) {
    if (!/_|^regions/i.test(layer.name))
      throw refuse('name it input_NAME or output_NAME, or start its name with // to leave it out');
    found.warnings.push(`${place}: it is neither an input nor an output, and is left out.`);
  } else if (kind.toLowerCase() === 'output') {
    const { stated, others } = readOptions({ Probability: 1 }, layer.properties, place);
    found.outputs.push({
      layer,
      index,
      target,
      probability: stated.Probability,
      properties: others,
    });
  } else {
    const { stated, others } = readOptions(INPUT_OPTIONS, layer.properties, place);
    found.warnings.push(...unknownProperties(place, others));
    found.inputs.push({
      ...{ layer: ofTiles(), index, target },
      forbids: kind.toLowerCase() === 'inputnot',
      autoEmpty: stated.StrictEmpty ?? stated.AutoEmpty ?? false,
      ignoredFlags: Object.entries(IGNORED_FLAGS).flatMap(([name, flag]) =>
        stated[name as keyof typeof IGNORED_FLAGS] ? flag : [],
      ),
    });
  }
}

function readOptionArea(scene: Scene, object: MapObject, found: RuleLayers): void {
  const place = `${scene.path}, object ${object.id}`;
  const { shape, rotation } = scene.resolve(object);
  if (shape !== 'rectangle' || rotation !== 0) {
    found.warnings.push(`${place}: only upright rectangles count on rule_options.`);
    return;
  }
  const { stated, others } = readOptions(RULE_OPTIONS, object.properties, place);
  found.warnings.push(...unknownProperties(place, others));
  found.optionAreas.push({ area: cellsUnder(scene, object), options: stated });
}
