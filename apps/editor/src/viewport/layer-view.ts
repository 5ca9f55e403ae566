import { allLayers } from '@isorama/scene';
import { Blend, Spotlight } from 'lucide-react';
import type { Action } from '../model';
import type { Toolbox } from '../toolbox';
import { boxAction, MAP_PANELS, type BoxAction } from '../toolbox/box-action';

// Solo and dimming change only what the viewport shows: neither the file, nor what plays.

const DIMMED = 0.22;

/** The layers selected in the tree, or else the current one. */
function layersInFocus(box: Toolbox): number[] {
  const { selection, layerId, tileLayerId } = box.tab.state.getState();
  const isSeveral = selection.layers.size > 1 || box.scene.layer(layerId ?? -1)?.type === 'group';
  if (isSeveral && selection.layers.size > 0) return [...selection.layers];
  return [(box.painting ? tileLayerId : layerId) ?? []].flat();
}

/** By layer id, how strongly the viewport draws it. Empty while that is as the file says. */
export function layerOpacitiesOf(box: Toolbox, dims: boolean): [id: number, opacity: number][] {
  const { scene, tab } = box;
  if (!dims && !tab.state.getState().solo) return [];
  const focused = layersInFocus(box).flatMap((id) => scene.layer(id) ?? []);
  const bright = new Set(allLayers({ layers: focused }));
  return allLayers(scene.map).map((layer) => [
    layer.id,
    !tab.shows(layer) ? 0 : dims && !bright.has(layer) ? DIMMED : 1,
  ]);
}

const ACTIONS: BoxAction[] = [
  {
    id: 'view.solo',
    title: 'Solo Layer',
    icon: Spotlight,
    keys: ['O'],
    checked: (box) => box.tab.state.getState().solo !== undefined,
    run: (box) => box.tab.setSolo(box.tab.state.getState().solo ? [] : layersInFocus(box)),
  },
  {
    id: 'view.dim',
    title: 'Dim Other Layers',
    icon: Blend,
    keys: ['Shift+O'],
    checked: (box) => box.preferences.dimOthers,
    run: (box) => box.prefer({ dimOthers: !box.preferences.dimOthers }),
  },
];

export const LAYER_VIEW_ACTIONS: readonly Action[] = ACTIONS.map((action) =>
  boxAction({ menu: 'View', group: 'layers', panels: MAP_PANELS, ...action }),
);
