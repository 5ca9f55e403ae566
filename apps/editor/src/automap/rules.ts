import { isTiledProject, loadAutomapRules, type AutomapRules, type Scene } from '@isorama/scene';
import { foldPath, type Editor } from '../model';

interface Loaded {
  readonly loading: Promise<AutomapRules>;
  rules?: AutomapRules;
}

/** Each scene's automapping rules, read when they are first needed and again after a change. */
class RuleBook {
  private readonly scenes = new Map<Scene, Loaded>();

  constructor(editor: Editor) {
    editor.disk.changed.listen(({ path, kind }) => this.forget(path, kind !== 'changed'));
    editor.project.subscribe(({ path }, { cause }) => cause !== 'opened' && this.forget(path));
  }

  /** Rejects with an `InputError` that says what is wrong with them. */
  load(scene: Scene): Promise<AutomapRules> {
    const known = this.scenes.get(scene);
    if (known) return known.loading;
    const loaded: Loaded = { loading: loadAutomapRules(scene) };
    this.scenes.set(scene, loaded);
    loaded.loading.then(
      (rules) => (loaded.rules = rules),
      () => undefined,
    );
    return loaded.loading;
  }

  /** A scene's rules, if there is no need to wait for them. */
  atHand(scene: Scene): AutomapRules | undefined {
    return this.scenes.get(scene)?.rules;
  }

  /** `cameOrWent`: any file may be the list or the rule map that was missing. */
  private forget(path: string, cameOrWent = false): void {
    for (const [scene, { rules }] of this.scenes) {
      const isUsed = rules?.files.some((file) => foldPath(file) === foldPath(path));
      const mayMend = !rules && path !== scene.path;
      if (cameOrWent || isUsed || mayMend || isTiledProject(path)) this.scenes.delete(scene);
    }
  }
}

const books = new WeakMap<Editor, RuleBook>();

export function rulesOf(editor: Editor): RuleBook {
  const book = books.get(editor) ?? new RuleBook(editor);
  books.set(editor, book);
  return book;
}

/** A rule map lies beside its own list, and is not for painting over. */
export const isRuleMap = (scene: Scene, { maps }: AutomapRules) =>
  maps.some((map) => map.scene === scene);
