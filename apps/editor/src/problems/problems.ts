import {
  checkScene,
  checkWorld,
  Scene,
  WorldDocument,
  type Document,
  type Problem,
} from '@isorama/scene';
import { resolveConfig } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { createStore } from 'zustand/vanilla';
import { kindOf, type Editor } from '../model';

const LEAST_DELAY_MS = 250;

/** A problem, and the scene or world whose check found it. */
export interface SceneProblem extends Problem {
  scenePath: string;
}

/** Checks the scene or world in front whenever editing pauses, as `isorama check` does. */
class Problems {
  readonly state = createStore(() => ({
    inScene: [] as readonly SceneProblem[],
    /** From the last check of the whole project, while that is shown. */
    elsewhere: undefined as readonly SceneProblem[] | undefined,
  }));
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delayMs = LEAST_DELAY_MS;
  private stopListening: (() => void) | undefined;

  constructor(private readonly editor: Editor) {
    this.follow();
    editor.state.subscribe(({ active }, before) => active !== before.active && this.follow());
    // A script that a unit names, or a map of a world, may have come or gone.
    editor.files.watch(({ kind }) => kind !== 'changed' && this.checkSoon());
  }

  /** Those that the panel lists. */
  get shown(): readonly SceneProblem[] {
    const { inScene, elsewhere } = this.state.getState();
    return elsewhere ?? inScene;
  }

  async checkProject(): Promise<void> {
    const { project, state } = this.editor;
    const elsewhere: SceneProblem[] = [];
    for (const { path } of state.getState().entries) {
      if (kindOf(path) === 'scene') elsewhere.push(...(await check(path, project.openScene(path))));
      if (kindOf(path) === 'world') elsewhere.push(...(await check(path, project.openWorld(path))));
    }
    this.state.setState({ elsewhere });
  }

  /** Opens a problem's scene, selects its node and brings the place into view. */
  async goTo({ code, scenePath, node, layer, position }: SceneProblem): Promise<void> {
    const { editor } = this;
    if (!(await editor.open(scenePath)) || !editor.tab) return;
    const id = Number(node?.split('/')[0]);
    const objects = editor.tab.scene.object(id) ? [id] : undefined;
    const layers = !objects && layer !== undefined && editor.tab.scene.layer(layer) ? [layer] : [];
    editor.tab.select({ objects, layers, parts: node?.includes('/') ? [node] : undefined });
    if (/^(no-walls|no-floor|unclear-walls)$/.test(code)) await editor.run('tool.walls');
    // After the viewport has turned to that scene.
    if (objects || position)
      setTimeout(() => editor.reveal.emit(position ? { at: position } : { objects }));
  }

  private follow(): void {
    this.stopListening?.();
    this.stopListening = this.editor.document?.subscribe(() => this.checkSoon());
    this.state.setState({ inScene: [] });
    this.checkSoon();
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.checkNow(), this.delayMs);
  }

  private async checkNow(): Promise<void> {
    const { document } = this.editor;
    if (!document) return;
    const [version, startMs] = [document.version, performance.now()];
    const inScene = await check(document.path, document);
    // A large scene waits for a longer pause, so that a check seldom falls inside a gesture.
    this.delayMs = Math.min(3000, Math.max(LEAST_DELAY_MS, 8 * (performance.now() - startMs)));
    if (document !== this.editor.document || document.version !== version) return;
    this.state.setState(({ elsewhere }) => ({
      inScene,
      elsewhere: elsewhere && [
        ...elsewhere.filter((one) => one.scenePath !== document.path),
        ...inScene,
      ],
    }));
  }
}

async function problemsIn(document: Document): Promise<Problem[]> {
  if (document instanceof WorldDocument) return (await checkWorld(document)).problems;
  return document instanceof Scene ? checkScene(document, { checkConfig: resolveConfig }) : [];
}

async function check(
  scenePath: string,
  opening: Document | Promise<Document>,
): Promise<SceneProblem[]> {
  try {
    const problems = await problemsIn(await opening);
    return problems.map((problem) => ({ ...problem, scenePath }));
  } catch (error) {
    const message = messageOf(error);
    return [
      { severity: 'error', code: 'unreadable', message, file: scenePath, node: null, scenePath },
    ];
  }
}

const checkers = new WeakMap<Editor, Problems>();

/** An editor's checker, which starts when it is first asked for. */
export function problemsOf(editor: Editor): Problems {
  const problems = checkers.get(editor) ?? new Problems(editor);
  checkers.set(editor, problems);
  return problems;
}
