import { describeRule, ROOT, type NavRule, type Scene } from '@isorama/scene';
import type { Editor } from '../model';
import { projectFileOf } from '../model/project-file';

/** Changes the rules of a scene's project, as one undo step. They are saved with the scene. */
export async function editRules(
  editor: Editor,
  scene: Scene,
  name: string,
  change: (rules: readonly NavRule[]) => NavRule[],
): Promise<void> {
  const document = await projectFileOf(editor, scene);
  const nav = change(document.data.nav ?? []);
  document.edit(name, (tx) => tx.set(ROOT, { nav: nav.length > 0 ? nav : undefined }));
}

/** The new rule goes first, so that it holds at once. It replaces any that is about the same things. */
export function addRule(editor: Editor, scene: Scene, rule: NavRule): Promise<void> {
  const about = describeRule(rule);
  return editRules(editor, scene, `Treat ${about} as ${rule.is}`, (rules) => [
    rule,
    ...rules.filter((other) => describeRule(other).toLowerCase() !== about.toLowerCase()),
  ]);
}
