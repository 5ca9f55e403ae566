import type { RoleMachine } from '@isorama/match/role-machines';
import type { ProjectDocument, Scene } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import type { GameSource } from '@isorama/sim-core/level';
import { createStore } from 'zustand/vanilla';
import { gamesOf } from '../game';
import type { Editor, SceneTab } from '../model';
import { withProjectPaths } from './project-places';

/** What one version of a game has. */
export interface ExaminedGame {
  source: GameSource;
  roles: RoleMachine[];
  /** Why its roles could not be read. */
  fault?: string;
}

export interface BuiltInMachines {
  roles: RoleMachine[];
  bots: RoleMachine[];
}

/**
 * Knows the machines of each game that the editor has run. It never runs a version that has not been
 * run already, so the project's trust decides here too.
 */
export class Machines {
  readonly state = createStore(() => ({
    /** By its `isorama.json`, the last version of each game that loaded. */
    games: new Map() as ReadonlyMap<ProjectDocument, ExaminedGame>,
    builtIn: undefined as BuiltInMachines | undefined,
    /** The scene that was last in front. It stays while its code is being edited. */
    tab: undefined as SceneTab | undefined,
    /** The key of the entry that the dock shows. */
    chosen: undefined as string | undefined,
  }));
  private lastJob = Promise.resolve();

  constructor(private readonly editor: Editor) {
    const games = gamesOf(editor).state;
    games.subscribe(({ runs }, before) => runs !== before.runs && void this.follow());
    editor.state.subscribe(() => this.followTabs());
    this.followTabs();
    void this.follow();
  }

  gameOf({ settings: { document } }: Scene): ExaminedGame | undefined {
    return document && this.state.getState().games.get(document);
  }

  choose(chosen: string): void {
    this.state.setState({ chosen });
  }

  async loadBuiltIn(): Promise<void> {
    if (this.state.getState().builtIn) return;
    this.state.setState({ builtIn: await gamesOf(this.editor).runner.builtInMachines() });
  }

  /** Catches up with the games that have been run. One at a time, so that the latest has the last word. */
  follow(): Promise<void> {
    return (this.lastJob = this.lastJob.then(async () => {
      const runs = () => gamesOf(this.editor).state.getState().runs;
      const before = this.state.getState().games;
      const games = new Map<ProjectDocument, ExaminedGame>();
      for (const [document, { source, fault }] of runs()) {
        const last = before.get(document);
        const isWanted = !fault && last?.source !== source && runs().has(document);
        const game = isWanted ? await this.examine(source, document) : last;
        if (game) games.set(document, game);
      }
      const isSame = [...before, ...games].every(([key]) => before.get(key) === games.get(key));
      if (!isSame) this.state.setState({ games });
    }));
  }

  private async examine(source: GameSource, { path }: ProjectDocument): Promise<ExaminedGame> {
    try {
      const roles = await gamesOf(this.editor).runner.examine(source);
      return { source, roles: roles.map((role) => withProjectPaths(role, path)) };
    } catch (error) {
      return { source, roles: [], fault: messageOf(error) };
    }
  }

  private followTabs(): void {
    const tab = this.editor.lastScene;
    if (tab !== this.state.getState().tab) this.state.setState({ tab });
  }
}

const ofEditors = new WeakMap<Editor, Machines>();

/** An editor's machines, which start to follow its games when they are first asked for. */
export function machinesOf(editor: Editor): Machines {
  const machines = ofEditors.get(editor) ?? new Machines(editor);
  ofEditors.set(editor, machines);
  return machines;
}
