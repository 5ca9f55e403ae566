import {
  automap,
  Region,
  type AutomapRules,
  type Op,
  type Run,
  type SceneTransaction,
} from '@isorama/scene';
import type { Toolbox } from '../toolbox/toolbox';
import { isRuleMap, rulesOf } from './rules';

/** As `box.edit`, for an edit by which the user changes tiles. If rules run while drawing, they join it. */
export function editTiles<Result>(
  box: Toolbox,
  name: string,
  change: (tx: SceneTransaction) => Result,
  merge?: unknown,
): Result {
  const { editor, scene } = box;
  const changeWithRules = (tx: SceneTransaction) => {
    const result = change(tx);
    const ops = tx.ops.filter((op) => op.op === 'cells');
    if (!box.preferences.automap || ops.length === 0) return result;
    const region = Region.ofRuns(ops.flatMap(runsOf));
    const drawnOn = ops.flatMap(({ layer }) => scene.layer(layer)?.name ?? []);
    // One seed throughout, so that going over the same cells again leaves their chances as they fell.
    const run = (on: SceneTransaction, rules: AutomapRules) =>
      isRuleMap(scene, rules) || automap(on, rules, { region, drawnOn, seed: 1 });

    const rules = rulesOf(editor).atHand(scene);
    if (rules) run(tx, rules);
    else {
      const runLate = async () => {
        const late = await rulesOf(editor).load(scene);
        // After an undo there is nothing left for them to follow.
        if (!scene.history.canRedo) box.edit('Automap', (on) => run(on, late));
      };
      void editor.attempt(runLate, 'automap');
    }
    return result;
  };
  return box.edit(name, changeWithRules, merge);
}

function runsOf({ cells }: Op & { op: 'cells' }): Run[] {
  return Array.from({ length: cells.length / 4 }, (_, index) => {
    const x = cells[4 * index];
    return [cells[4 * index + 1], x, x + 1];
  });
}

/** Starts to read the rules, so that they are at hand for the first stroke. */
export function readyRules({ editor, scene, preferences }: Toolbox): void {
  if (preferences.automap) void rulesOf(editor).load(scene);
}
