import { readGame, type ProjectDocument, type Scene } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import type { GameDescription, GameSource } from '@isorama/sim-core/level';
import { writeTiledClasses } from '../classes/write-classes';
import type { Editor } from '../model';
import { GameWorker, type GameRunner } from './game-worker';

interface Run {
  source: GameSource;
  described: Promise<GameDescription>;
}

class Games {
  private readonly runs = new WeakMap<ProjectDocument, Run>();

  constructor(
    private readonly editor: Editor,
    private readonly runner: GameRunner = new GameWorker(),
  ) {}

  async describe(scene: Scene): Promise<GameDescription | undefined> {
    const { project } = this.editor;
    await project.settled();
    const { document } = scene.settings;
    const source = document && (await readGame(project, document));
    if (!document || !source) return undefined;
    const last = this.runs.get(document);
    if (last && JSON.stringify(last.source) === JSON.stringify(source)) return last.described;
    const described = this.runner.describe(source).then(async (description) => {
      project.describeGame(document, description);
      await writeTiledClasses(this.editor, scene).catch((error: unknown) =>
        this.editor.output.warn(messageOf(error)),
      );
      return description;
    });
    this.runs.set(document, { source, described });
    return described;
  }
}

const ofEditors = new WeakMap<Editor, Games>();

export function gamesOf(editor: Editor): Games {
  const games = ofEditors.get(editor) ?? new Games(editor);
  ofEditors.set(editor, games);
  return games;
}

/**
 * What a scene's game defines, as its files now stand; undefined if its project has no game. This
 * runs the game, trusted or not, so it is for what the user has asked to play.
 * Rejects with the file and line of any fault.
 */
export const describeGameOf = (editor: Editor, scene: Scene) => gamesOf(editor).describe(scene);
