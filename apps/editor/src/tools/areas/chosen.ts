import {
  allLayers,
  floorPoint,
  objectAnchor,
  type Layer,
  type ObjectLayer,
  type Region,
  type TileLayer,
} from '@isorama/scene';
import { unlockedFigures } from '../../geometry/figures';
import { countOf } from '../../model/names';
import { currentLayer, refusal } from '../../nodes/layers';
import type { Toolbox } from '../../toolbox/toolbox';

/** A layer that has something in a cell. */
export type CellLayer = TileLayer | ObjectLayer;

export const hasCells = (layer: Layer): layer is CellLayer =>
  layer.type === 'tilelayer' || layer.type === 'objectgroup';

/** Those of a group or of several layers that are selected in the tree, hidden or not. */
function selectedTogether({ scene, tab }: Toolbox): Layer[] {
  const selected = allLayers(scene.map).filter(({ id }) => tab.selection.layers.has(id));
  const isSeveral = selected.length > 1 || selected[0]?.type === 'group';
  return isSeveral ? [...new Set(allLayers({ layers: selected }))] : [];
}

/** The dimmed floors under the current one are not among them. */
export const layersInView = ({ scene, tab }: Toolbox): CellLayer[] =>
  allLayers(scene.map).filter(
    (layer): layer is CellLayer =>
      hasCells(layer) &&
      tab.shows(layer) &&
      (tab.cut === undefined || scene.floors.ofLayer(layer) === tab.cut),
  );

/** The layers that selected cells are on, bottom first. None of them is locked. */
export function chosenLayers(box: Toolbox): CellLayer[] {
  const together = selectedTogether(box).filter(hasCells);
  const current = refusal(box, 'tilelayer') ? [] : [currentLayer(box, 'tilelayer') ?? []].flat();
  const usual = box.preferences.allLayers ? layersInView(box) : current;
  return (together.length > 0 ? together : usual).filter(
    (one) => !box.scene.layerState(one).locked,
  );
}

/** Why there is no chosen layer. */
export const noLayersText = (box: Toolbox) =>
  refusal(box, 'tilelayer') ?? 'There is no unlocked layer to work on.';

export function describeChosen(box: Toolbox): string {
  const layers = chosenLayers(box);
  if (layers.length === 1) return `"${layers[0].name}"`;
  const which = selectedTogether(box).length > 0 ? 'selected' : 'visible';
  return countOf(layers.length, `${which} layer`);
}

/** The ids of the unlocked objects that stand in a region. */
export function objectsIn({ scene }: Toolbox, layers: readonly Layer[], region: Region): number[] {
  const ids = layers.flatMap((layer) =>
    ('objects' in layer ? layer.objects : []).map(({ id }) => id),
  );
  return unlockedFigures(scene, ids)
    .filter(({ object }) => region.has(floorPoint(objectAnchor(object))))
    .map(({ object }) => object.id);
}
