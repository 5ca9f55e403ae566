import { AREA_ACTIONS } from '../areas/actions';
import { AUTOMAP_ACTIONS } from '../automap/actions';
import { FLOOR_ACTIONS } from '../floors/actions';
import { kindOf, type Feature } from '../model';
import { TILES_ACTIONS, tilesPanel } from '../tiles/panel';
import { TOOL_ACTIONS } from '../tools';
import { FURNITURE_ACTIONS, furniturePanel } from '../workbench';
import { LAYER_VIEW_ACTIONS } from './layer-view';
import { VIEW_ACTIONS } from './view-actions';
import { Viewport } from './viewport';

export { redrawViewport } from './screen';

export const viewportFeature: Feature = {
  actions: [
    ...TOOL_ACTIONS,
    ...AREA_ACTIONS,
    ...AUTOMAP_ACTIONS,
    ...TILES_ACTIONS,
    ...FURNITURE_ACTIONS,
    ...VIEW_ACTIONS,
    ...LAYER_VIEW_ACTIONS,
    ...FLOOR_ACTIONS,
  ],
  panels: [tilesPanel, furniturePanel],
  views: [
    { matches: (path) => kindOf(path) === 'scene', component: Viewport, help: 'painting.md' },
  ],
};
