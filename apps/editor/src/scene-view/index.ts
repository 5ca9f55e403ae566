import { AUTOMAP_ACTIONS } from '../automap/actions';
import { FLOOR_ACTIONS } from '../floors/actions';
import { kindOf, type Feature } from '../model';
import { TILES_ACTIONS, tilesPanel } from '../tile-dock';
import { equip } from '../toolbox/toolboxes';
import { TOOL_ACTIONS } from '../tools/actions';
import { AREA_ACTIONS } from '../tools/areas/actions';
import { LAYER_VIEW_ACTIONS } from '../viewport/layer-view';
import { FURNITURE_ACTIONS, furniturePanel } from '../workbench';
import { TOOLS } from './tools';
import { VIEW_ACTIONS } from './view-actions';
import { Viewport } from './viewport';

export const sceneViewFeature: Feature = {
  start: (editor) => equip(editor, TOOLS),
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
