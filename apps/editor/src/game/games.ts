import { readGame, Scene, type ProjectDocument } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import type { GameDescription, GameSource } from '@isorama/sim-core/level';
import { createStore } from 'zustand/vanilla';
import { writeTiledClasses } from '../classes/write-classes';
import { isCode, type Editor } from '../model';
import { GameWorker, type GameRunner } from './game-worker';

/** Editors save several files at once. */
const SETTLE_MS = 50;
/** Code that is being typed is run after a pause this long. */
const TYPING_MS = 600;
const FAULT_TOPIC = 'game';

/** What came of running a game's files. */
export interface Run {
  source: GameSource;
  /** The file, line and cause, if they did not load. */
  fault?: string;
}

export interface GamesOptions {
  /** Where the user's trust is kept between visits. */
  trust?: { readTrust(): Promise<boolean>; writeTrust(trusted: boolean): Promise<void> };
  runner?: GameRunner;
}

export const isSameGame = (a: GameSource | undefined, b: GameSource | undefined) =>
  JSON.stringify(a) === JSON.stringify(b);

/**
 * Keeps open scenes told what their project's game defines. Code runs only when the user asks to
 * play it, or has trusted the project: having played one version allows no later one.
 */
export class Games {
  readonly state = createStore(() => ({
    /** Undefined until the stored choice has been read. */
    trusted: undefined as boolean | undefined,
    /** By its `isorama.json`, each game that has been run as its files now stand. */
    runs: new Map() as ReadonlyMap<ProjectDocument, Run>,
  }));
  readonly runner: GameRunner;
  private lastJob: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly options: GamesOptions = {},
  ) {
    this.runner = options.runner ?? new GameWorker();
    editor.disk.changed.listen(({ path }) => isCode(path) && this.followSoon());
    editor.project.subscribe(({ kind }) => kind.name === 'project' && this.followSoon());
    // A match takes in only what is saved, and new definitions would start it again.
    editor.project.subscribe(({ kind }, { cause }) => {
      if (kind.name === 'text' && cause !== 'opened' && !editor.play.match)
        this.followSoon(TYPING_MS);
    });
    editor.state.subscribe(({ tabs, online }, before) => {
      if (tabs !== before.tabs || online !== before.online) this.followSoon();
    });
  }

  /** Takes up the stored choice, which may have been changed in another tab. */
  async recallTrust(): Promise<void> {
    this.applyTrust((await this.options.trust?.readTrust()) ?? false);
  }

  async setTrusted(trusted: boolean): Promise<void> {
    await this.options.trust?.writeTrust(trusted);
    this.applyTrust(trusted);
  }

  runOf({ settings: { document } }: Scene): Run | undefined {
    return document && this.state.getState().runs.get(document);
  }

  /** See `describeGameOf`. */
  describe(scene: Scene): Promise<GameDescription | undefined> {
    return this.inTurn(async () => {
      this.editor.disk.forgetPackages();
      await scene.project.settled();
      const { document } = scene.settings;
      const source = document && (await readGame(scene.project, document));
      if (!document || !source) return undefined;
      const last = this.runOf(scene);
      const isKnown = last && !last.fault && isSameGame(last.source, source);
      const { fault } = isKnown ? last : await this.run(scene, document, source);
      if (fault) throw new Error(fault);
      return document.description;
    });
  }

  /** Catches up with the game's files for every open scene. */
  follow(): Promise<void> {
    return this.inTurn(async () => {
      const { project, state } = this.editor;
      await project.settled();
      const scenes = state.getState().tabs.flatMap(({ document }) => {
        return document instanceof Scene ? [[document.settings.document, document] as const] : [];
      });
      for (const [document, scene] of new Map(scenes))
        if (document) await this.followGame(scene, document);
    });
  }

  private async followGame(scene: Scene, document: ProjectDocument): Promise<void> {
    const { project, output, play } = this.editor;
    // Problems tells of a game that cannot be read.
    const source = await readGame(project, document).catch(() => undefined);
    if (isSameGame(source, this.runOf(scene)?.source)) return;
    if (!source || !this.state.getState().trusted) return this.record(document, undefined);
    const { fault } = await this.run(scene, document, source);
    // A match that is playing says so itself, and so does code that is being typed.
    const isTyping = this.editor.document?.kind.name === 'text';
    if (fault && !play.match && !isTyping && this.state.getState().trusted)
      output.error(`The game does not load. ${fault}`, { topic: FAULT_TOPIC });
  }

  /** After a fault, scenes keep what the game last defined. */
  private async run(scene: Scene, document: ProjectDocument, source: GameSource): Promise<Run> {
    const { editor } = this;
    const former = document.description;
    let description: GameDescription;
    try {
      description = await this.runner.describe(source);
    } catch (error) {
      const run = { source, fault: messageOf(error) };
      this.record(document, run);
      return run;
    }
    if (JSON.stringify(description) !== JSON.stringify(former))
      editor.project.describeGame(document, description);
    this.record(document, { source });
    await writeTiledClasses(editor, scene, former).then(
      ({ isWritten, summary }) => isWritten && editor.output.log(summary),
      (error: unknown) =>
        editor.output.warn(`Tiled will not see the game’s classes. ${messageOf(error)}`),
    );
    return { source };
  }

  private record(document: ProjectDocument, run: Run | undefined): void {
    const runs = new Map(this.state.getState().runs);
    if (run) runs.set(document, run);
    else runs.delete(document);
    this.editor.output.withdraw(FAULT_TOPIC);
    this.state.setState({ runs });
  }

  private applyTrust(trusted: boolean): void {
    const wasTrusted = this.state.getState().trusted;
    this.state.setState({ trusted });
    if (trusted) this.followSoon();
    if (trusted || !wasTrusted) return;
    this.runner.stop();
    void this.inTurn(async () => {
      for (const document of this.state.getState().runs.keys()) {
        this.record(document, undefined);
        this.editor.project.describeGame(document, undefined);
      }
    });
  }

  private followSoon(delayMs = SETTLE_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.editor.attempt(() => this.follow()), delayMs);
  }

  /** One at a time, so that an older version never has the last word. */
  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    return (this.lastJob = this.lastJob.then(job, job));
  }
}

const ofEditors = new WeakMap<Editor, Games>();

/** An editor's games. The first call sets them up, with its `options`. */
export function gamesOf(editor: Editor, options?: GamesOptions): Games {
  const games = ofEditors.get(editor) ?? new Games(editor, options);
  ofEditors.set(editor, games);
  return games;
}

/**
 * What a scene's game defines, as its files now stand; undefined if its project has no game. This
 * runs the game, trusted or not, so it is for what the user has asked to play.
 * Rejects with the file and line of any fault.
 */
export const describeGameOf = (editor: Editor, scene: Scene) => gamesOf(editor).describe(scene);
