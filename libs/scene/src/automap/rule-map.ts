import { InputError } from '@isorama/sim-core/error';
import { copyObjects, type Clipboard } from '../edits/copy';
import { LIMITS } from '../format/limits';
import { regionOfCells } from '../model/cells';
import type { Point } from '../model/plane';
import { Region } from '../model/region';
import type { Scene } from '../scene/scene';
import { conditionsOf, matchTypeOf, type Condition } from './conditions';
import { MAP_OPTIONS, readOptions, type MapOptions, type RuleOptions } from './options';
import {
  cellsUnder,
  readRuleLayers,
  unknownProperties,
  type OutputLayer,
  type RuleLayers,
} from './rule-layers';

/** What one output layer does when a rule matches. Its places are those of the rule map. */
export interface Output {
  readonly from: OutputLayer;
  /** A gid of 0 erases. */
  readonly tiles: readonly (Point & { gid: number })[];
  readonly objects?: Clipboard;
  /** The cells that `NoOverlappingOutput` keeps apart. */
  readonly covers: readonly Point[];
}

export interface Rule {
  readonly input: Region;
  readonly output: Region;
  readonly options: RuleOptions;
  /** It matches where all the conditions of any one of these hold. */
  readonly alternatives: readonly (readonly Condition[])[];
  readonly always: readonly Output[];
  /** One of these is drawn by lot at each match. */
  readonly choices: readonly { weight: number; outputs: readonly Output[] }[];
}

/** A Tiled map, read as automapping rules. It holds what the map said when it was read. */
export interface RuleMap extends Pick<RuleLayers, 'inputs' | 'outputs' | 'warnings'> {
  readonly scene: Scene;
  readonly options: MapOptions;
  /** In the order that they apply: from the top, and then from the left. */
  readonly rules: readonly Rule[];
}

/** @throws InputError that names the file, the layer or property, and the cause. */
export function readRuleMap(scene: Scene): RuleMap {
  const missing = scene.tilesets.find(({ tileset }) => tileset.missing);
  if (missing)
    throw new InputError(`${scene.path}: its tileset ${missing.tileset.data.name} cannot be read.`);
  const layers = readRuleLayers(scene);
  const { inputs, outputs, regions } = layers;
  const own = scene.map.properties.filter(({ name }) => !/^(isorama|instanceOnly)$/.test(name));
  const { stated, others } = readOptions(MAP_OPTIONS, own, scene.path);
  const isLegacy = Boolean(regions.both ?? regions.input);
  const options: MapOptions = {
    ...MAP_OPTIONS,
    MatchInOrder: isLegacy,
    NoOverlappingOutput: stated.NoOverlappingRules ?? false,
    ...stated,
    ...((stated.WrapBorder || stated.OverflowBorder) && { MatchOutsideMap: true }),
  };

  const marked = (
    one: RuleLayers['regions']['both'],
    all: readonly Pick<OutputLayer, 'layer'>[],
  ) => {
    const drawn = [regions.both ?? [], one ?? []].flat();
    return coveredBy(scene, drawn.length > 0 ? drawn : all.map(({ layer }) => layer));
  };
  const [allInput, allOutput] = [marked(regions.input, inputs), marked(regions.output, outputs)];
  const islands = allInput.plus(allOutput).islands();
  const rules = islands
    .sort((a, b) => a.bounds.y - b.bounds.y || a.bounds.x - b.bounds.x)
    .flatMap((island): Rule[] => {
      const [input, output] = [island.common(allInput), island.common(allOutput)];
      const around = layers.optionAreas.filter(
        ({ area }) => island.within(area).size === island.size,
      );
      const ownOptions = around.reduce((all, one) => ({ ...all, ...one.options }), options);
      if (input.size === 0 || output.size === 0 || ownOptions.Disabled) return [];
      const alternatives = conditionsOf(scene, inputs, input, isLegacy);
      const effects = effectsOf(scene, outputs, output, isLegacy);
      return [{ input, output, options: ownOptions, alternatives, ...effects }];
    });
  const warnings = [...unknownProperties(scene.path, others), ...layers.warnings];
  return { scene, options, rules, inputs, outputs, warnings };
}

function coveredBy(scene: Scene, layers: readonly OutputLayer['layer'][]): Region {
  let left: number = LIMITS.ruleTiles;
  const spend = (cells: number) => {
    if ((left -= cells) < 0)
      throw new InputError(`${scene.path}: rules may cover ${LIMITS.ruleTiles} cells at most.`);
  };
  return Region.ofRuns(
    layers.flatMap((layer) => {
      if (layer.type === 'tilelayer') {
        spend(layer.cells.count);
        return regionOfCells(layer.cells).runs();
      }
      return layer.objects.flatMap((object) => {
        const area = cellsUnder(scene, object);
        spend(Math.max(1, area.width) * area.height);
        return Region.ofRect(area).runs();
      });
    }),
  );
}

function effectsOf(
  scene: Scene,
  layers: readonly OutputLayer[],
  region: Region,
  isLegacy: boolean,
) {
  const cells = region.cells();
  const sets = [...new Set(layers.map(({ index }) => index))].map((index) => {
    const own = layers.filter((layer) => layer.index === index);
    const weight = own.findLast((layer) => layer.probability !== undefined)?.probability ?? 1;
    return {
      index,
      weight,
      outputs: own.flatMap((layer) => outputOf(scene, layer, region, cells)),
    };
  });
  // Before Tiled 1.9, an output with no index, or with nothing in it, was a choice like any other.
  const choices = isLegacy
    ? sets
    : sets.filter(({ index, outputs }) => index && outputs.length > 0);
  return {
    always: isLegacy ? [] : (sets.find(({ index }) => index === '')?.outputs ?? []),
    choices: choices.filter(({ weight }) => weight > 0),
  };
}

function outputOf(scene: Scene, from: OutputLayer, region: Region, cells: Point[]): Output[] {
  const { layer } = from;
  if (layer.type === 'tilelayer') {
    const covers = cells.filter(({ x, y }) => layer.cells.get(x, y));
    const tiles = covers.flatMap(({ x, y }) => {
      const gid = layer.cells.get(x, y);
      const type = matchTypeOf(scene, gid);
      return type === 'Tile' || type === 'Empty' ? { x, y, gid: type === 'Tile' ? gid : 0 } : [];
    });
    return covers.length > 0 ? [{ from, tiles, covers }] : [];
  }
  const inside = layer.objects.filter((one) => region.within(cellsUnder(scene, one)).size > 0);
  if (inside.length === 0) return [];
  const covers = inside.flatMap((one) => Region.ofRect(cellsUnder(scene, one)).cells());
  const ids = inside.map(({ id }) => id);
  return [{ from, tiles: [], covers, objects: copyObjects(scene, ids) }];
}
