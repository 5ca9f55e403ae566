import { Region } from '@isorama/scene';
import { Layers, Stamp } from 'lucide-react';
import { PathDialog } from '../../files/path-dialog';
import { freeScenePath, isXml } from '../../files/scene-path';
import type { Action } from '../../model';
import { boxAction, MAP_PANELS, type BoxAction } from '../../toolbox/box-action';
import type { Toolbox } from '../../toolbox/toolbox';
import { selectedCutout } from '../clipboard';
import { tooLarge } from '../painting/picker';
import { saveStamp, STAMP_FOLDER } from './saved-stamps';
import { selectCells } from './selecting';

function invertSelection(box: Toolbox): void {
  const { area } = box.settings;
  const bounds = box.scene.bounds();
  if (tooLarge(box, bounds)) return;
  if (!box.selectsTiles) box.choose('area');
  selectCells(box, area ? Region.ofRect(bounds).minus(area) : Region.ofRect(bounds));
}

function askToSaveStamp(box: Toolbox): void {
  const { editor, scene } = box;
  const cutout = selectedCutout(box);
  if (!cutout) return;
  const extension = isXml(scene.path) ? 'tmx' : 'tmj';
  editor.showDialog(({ onClose }) => (
    <PathDialog
      title="Save as stamp"
      description={`A stamp is a small scene. Those in a folder named ${STAMP_FOLDER} are listed in the Tiles panel.`}
      verb="Save"
      suggestion={freeScenePath(editor, `${STAMP_FOLDER}/stamp`, extension)}
      onSubmit={(path) => saveStamp(box, cutout, path)}
      onClose={onClose}
    />
  ));
}

const ACTIONS: BoxAction[] = [
  {
    id: 'area.all-layers',
    title: 'Select on All Visible Layers',
    icon: Layers,
    keys: ['Shift+A'],
    checked: (box) => box.preferences.allLayers,
    run: (box) => box.prefer({ allLayers: !box.preferences.allLayers }),
  },
  { id: 'area.invert', title: 'Invert Selected Cells', keys: ['Shift+I'], run: invertSelection },
  {
    id: 'stamp.save',
    title: 'Save as Stamp…',
    icon: Stamp,
    enabled: (box) => box.settings.area !== undefined,
    run: askToSaveStamp,
  },
];

export const AREA_ACTIONS: readonly Action[] = ACTIONS.map((action) =>
  boxAction({ menu: 'Edit', group: 'cells', panels: MAP_PANELS, ...action }),
);
