import {
  checkScene,
  checkWorld,
  Scene,
  WorldDocument,
  type Document,
  type Problem,
} from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { createStore } from 'zustand/vanilla';
import { openCode } from '../code';
import { placesIn } from '../code/places';
import { gamesOf } from '../game';
import { machinesOf } from '../machines/machines';
import { machineProblemsIn } from '../machines/problems';
import { isCode, kindOf, type Editor } from '../model';
import { matchSettingsOf } from '../nodes/match-rules';
import { surveyOptionsOf } from '../progress/surveys';

const LEAST_DELAY_MS = 250;

/** A problem, and the scene or world whose check found it. */
export interface SceneProblem extends Problem {
  scenePath: string;
  /** For a problem in code, its line in `file`. */
  line?: number;
}

/**
 * Checks the scene or world in front whenever editing pauses, as `isorama check` does, and all the
 * others too while the whole project is shown.
 */
class Problems {
  readonly state = createStore(() => ({
    inScene: [] as readonly SceneProblem[],
    /** Those of the whole project, while that is shown. */
    elsewhere: undefined as readonly SceneProblem[] | undefined,
  }));
  private timer: ReturnType<typeof setTimeout> | undefined;
  private delayMs = LEAST_DELAY_MS;
  private wholeProject = false;
  /** Grows with each check. Only the latest may publish what it finds. */
  private round = 0;
  /** So that only what has changed is checked again. */
  private checked = new WeakMap<Document, { version: number; problems: SceneProblem[] }>();

  constructor(private readonly editor: Editor) {
    this.checkSoon();
    editor.project.subscribe((document) => {
      if (this.wholeProject || document === editor.document) this.checkSoon();
    });
    editor.state.subscribe(({ active, entries }, before) => {
      if (active !== before.active) {
        this.state.setState({ inScene: [] });
        // A scene that leads to it may have been edited since.
        if (editor.document) this.checked.delete(editor.document);
      }
      if (active !== before.active || (this.wholeProject && entries !== before.entries))
        this.checkSoon();
    });
    // No document changes with a script or a game, or when a world's map comes or goes.
    const checkAfresh = () => {
      this.checked = new WeakMap();
      this.checkSoon();
    };
    editor.files.watch(({ kind, path }) => (kind !== 'changed' || isCode(path)) && checkAfresh());
    editor.project.subscribe(({ kind }) => kind.name === 'text' && checkAfresh());
    gamesOf(editor).state.subscribe(({ runs }, before) => runs !== before.runs && checkAfresh());
    machinesOf(editor).state.subscribe(
      ({ games }, before) => games !== before.games && checkAfresh(),
    );
  }

  /** Those that the panel lists. */
  get shown(): readonly SceneProblem[] {
    const { inScene, elsewhere } = this.state.getState();
    return elsewhere ?? inScene;
  }

  /** Lists the problems of every scene and world from now on. */
  checkProject(): Promise<void> {
    this.wholeProject = true;
    return this.checkNow();
  }

  checkSceneOnly(): void {
    this.wholeProject = false;
    this.state.setState({ elsewhere: undefined });
  }

  /** Opens a problem's scene, selects its node and brings the place into view. One in code opens there. */
  async goTo(problem: SceneProblem): Promise<void> {
    const { code, message, scenePath, node, layer, position, floor, file, line } = problem;
    const { editor } = this;
    if (line !== undefined) return void (await openCode(editor, file, line || undefined));
    const [named] = code === 'bad-script' ? placesIn(editor, message) : [];
    if (named) return void (await openCode(editor, named.path, named.line));
    if (!(await editor.open(scenePath)) || !editor.tab) return;
    const id = Number(node?.split('/')[0]);
    const objects = editor.tab.scene.object(id) ? [id] : undefined;
    const layers = !objects && layer !== undefined && editor.tab.scene.layer(layer) ? [layer] : [];
    editor.tab.select({ objects, layers, parts: node?.includes('/') ? [node] : undefined });
    if (/^(no-walls|no-floor|unclear-walls)$/.test(code)) await editor.run('tool.walls');
    // After the viewport has turned to that scene.
    if (objects || position)
      setTimeout(() => editor.reveal.emit(position ? { at: { ...position, floor } } : { objects }));
  }

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.checkNow(), this.delayMs);
  }

  private async checkNow(): Promise<void> {
    const { document, project, state } = this.editor;
    const [round, version, startMs] = [++this.round, document?.version, performance.now()];
    const inScene = document ? await this.check(document.path, document) : [];
    // A large scene waits for a longer pause, so that a check seldom falls inside a gesture.
    this.delayMs = Math.min(3000, Math.max(LEAST_DELAY_MS, 8 * (performance.now() - startMs)));
    if (document === this.editor.document && document?.version === version)
      this.state.setState({ inScene });

    const elsewhere: SceneProblem[][] = [];
    const isWanted = () => this.wholeProject && round === this.round;
    for (const { path } of state.getState().entries) {
      if (!isWanted()) return;
      if (kindOf(path) === 'scene') elsewhere.push(await this.check(path, project.openScene(path)));
      if (kindOf(path) === 'world') elsewhere.push(await this.check(path, project.openWorld(path)));
    }
    // Every scene of a game finds the same problems in its code.
    const inCode = new Set<string>();
    const isNew = ({ file, line, message }: SceneProblem) => {
      const key = JSON.stringify([file, line, message]);
      return line === undefined || (!inCode.has(key) && inCode.add(key));
    };
    if (isWanted()) this.state.setState({ elsewhere: elsewhere.flat().filter(isNew) });
  }

  private async check(
    scenePath: string,
    opening: Document | Promise<Document>,
  ): Promise<SceneProblem[]> {
    try {
      const { checked } = this;
      const document = await opening;
      const [known, { version }] = [checked.get(document), document];
      if (known?.version === version) return known.problems;
      const found = [
        ...(await problemsIn(this.editor, document)),
        ...machineProblemsIn(this.editor, document),
      ];
      const problems = found.map((problem) => ({
        ...problem,
        scenePath,
      }));
      checked.set(document, { version, problems });
      return problems;
    } catch (error) {
      const message = messageOf(error);
      return [
        { severity: 'error', code: 'unreadable', message, file: scenePath, node: null, scenePath },
      ];
    }
  }
}

/** The parsers load only for a scene that has a script. */
const checkScript = async (source: string) =>
  (await import('@isorama/match/script-syntax')).syntaxFaultOf(source);

async function problemsIn(editor: Editor, document: Document): Promise<Problem[]> {
  if (document instanceof WorldDocument) return (await checkWorld(document)).problems;
  if (!(document instanceof Scene)) return [];
  const problems = await checkScene(document, {
    checkConfig: (preset, config) => matchSettingsOf(document).resolve(preset, config),
    checkScript,
    ...surveyOptionsOf(editor),
  });
  const { fault } = gamesOf(editor).runOf(document) ?? {};
  // A file that cannot be parsed has been found without running it.
  const isListed = problems.some(({ code, node }) => code === 'bad-script' && node === null);
  if (!fault || isListed) return problems;
  const [message, file] = [`The game: ${fault}`, document.settings.document?.path ?? ''];
  return [{ severity: 'error', code: 'bad-script', message, file, node: null }, ...problems];
}

const checkers = new WeakMap<Editor, Problems>();

/** An editor's checker, which starts when it is first asked for. */
export function problemsOf(editor: Editor): Problems {
  const problems = checkers.get(editor) ?? new Problems(editor);
  checkers.set(editor, problems);
  return problems;
}
