import { compileLevel, type Scene } from '@isorama/scene';
import type { DebugShape } from '@isorama/sim-core';
import type { Editor } from '../model';
import { gamesOf, type Run } from './games';

const PAUSE_MS = 120;
const TOPIC = 'gizmos';

/** What a game draws over one scene, from a match of it that runs for one tick. */
export class SceneGizmos {
  private shapes: readonly DebugShape[] = [];
  /** What the latest shapes were asked for. */
  private asked?: { version: number; run: Run };
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastError: string | undefined;

  constructor(
    private readonly editor: Editor,
    private readonly scene: Scene,
    private readonly onChange: () => void,
  ) {}

  /** The last that were drawn. If the scene or game has changed since, new ones follow at a pause. */
  current(): readonly DebugShape[] {
    const { version } = this.scene;
    const run = gamesOf(this.editor).runOf(this.scene);
    if (!run || run.fault) return [];
    if (this.asked?.version !== version || this.asked.run !== run) {
      const asked = (this.asked = { version, run });
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.draw(asked), PAUSE_MS);
    }
    return this.shapes;
  }

  private async draw(asked: { version: number; run: Run }): Promise<void> {
    const { editor, scene } = this;
    const games = gamesOf(editor);
    if (games.runOf(scene) !== asked.run) return;
    const drawing = async () => {
      const level = compileLevel(scene);
      // Scripts draw no gizmos, and need not be run.
      const units = level.units.map((unit) => ({ ...unit, script: undefined }));
      return games.runner.drawGizmos({ ...level, units, game: asked.run.source });
    };
    // Why a level does not load is for Problems and Play to say.
    const { shapes = [], error = undefined } = (await drawing().catch(() => undefined)) ?? {};
    if (asked !== this.asked) return;
    if (error !== this.lastError) {
      editor.output.withdraw(TOPIC);
      if (error) editor.output.warn(`A gizmo cannot be drawn. ${error}`, { topic: TOPIC });
    }
    this.lastError = error;
    this.shapes = shapes;
    this.onChange();
  }
}
