import { automap, RULES_FILE, rulesFileOf, type AutomapRules } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { FilePlus2, FileText, Sparkle, Sparkles } from 'lucide-react';
import { PathDialog } from '../files/path-dialog';
import { freeScenePath, isXml } from '../files/scene-path';
import { folderOf, type Action } from '../model';
import { countOf, listOf } from '../model/names';
import { boxAction, MAP_PANELS, type BoxAction } from '../toolbox/box-action';
import type { Toolbox } from '../toolbox/toolbox';
import { createRuleMap } from './new-rule-map';
import { isRuleMap, rulesOf } from './rules';

const noRules = ({ scene }: Toolbox) =>
  new InputError(
    `${scene.path} has no automapping rules: there is no ${RULES_FILE} beside it, and its Tiled project names none. Tools > Automap > New Rule Map starts some.`,
  );

/** The scene's rules. What in them has no effect is told to the user. */
async function usableRules(box: Toolbox): Promise<AutomapRules> {
  const { editor, scene } = box;
  const rules = await rulesOf(editor).load(scene);
  const { files, maps, warnings } = rules;
  if (files.length === 0) throw noRules(box);
  if (maps.length === 0) throw new InputError(`${files[0]} lists no rule map for ${scene.path}.`);
  if (isRuleMap(scene, rules))
    throw new InputError(`${scene.path} is itself one of the rule maps.`);
  for (const warning of warnings.slice(1)) editor.output.log(warning);
  const more = warnings.length > 1 ? ` Output has ${warnings.length - 1} more.` : '';
  if (warnings.length > 0) editor.output.warn(warnings[0] + more);
  return rules;
}

async function runRules(box: Toolbox): Promise<void> {
  const rules = await usableRules(box);
  const { area: region } = box.settings;
  const { matches, locked } = box.edit('Automap', (tx) =>
    automap(tx, rules, { region, seed: ++box.seed }),
  );
  const left = locked.length > 0 ? ` Locked, and left as they were: ${listOf(locked)}.` : '';
  box.editor.output.notice(`The rules applied in ${countOf(matches, 'place')}.${left}`);
}

async function toggleWhileDrawing(box: Toolbox): Promise<void> {
  const automap = !box.preferences.automap;
  if (automap) await usableRules(box);
  box.prefer({ automap });
}

async function openRules(box: Toolbox): Promise<void> {
  const path = await rulesFileOf(box.scene);
  if (!path) throw noRules(box);
  await box.editor.open(path);
}

function askForRuleMap(box: Toolbox): void {
  const { editor, scene } = box;
  const extension = isXml(scene.path) ? 'tmx' : 'tmj';
  editor.showDialog(({ onClose }) => (
    <PathDialog
      title="New rule map"
      description={`It gets this scene’s tilesets, and is added to its ${RULES_FILE}.`}
      verb="Create"
      suggestion={freeScenePath(editor, `${folderOf(scene.path)}rules/rule`, extension)}
      onSubmit={(path) => createRuleMap(box, path)}
      onClose={onClose}
    />
  ));
}

const ACTIONS: BoxAction[] = [
  { id: 'automap.run', title: 'Automap', icon: Sparkle, keys: ['$mod+M'], run: runRules },
  {
    id: 'automap.while-drawing',
    title: 'Automap While Drawing',
    icon: Sparkles,
    checked: (box) => box.preferences.automap,
    run: toggleWhileDrawing,
  },
  { id: 'automap.open', title: 'Open Automapping Rules', icon: FileText, run: openRules },
  { id: 'automap.new', title: 'New Rule Map…', icon: FilePlus2, run: askForRuleMap },
];

export const AUTOMAP_ACTIONS: readonly Action[] = ACTIONS.map((action) =>
  boxAction({ menu: 'Tools', group: 'Automap>', panels: MAP_PANELS, ...action }),
);
