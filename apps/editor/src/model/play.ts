import type { EditLog, Scene, TilePoint } from '@isorama/scene';
import type { LiveMatch } from '@isorama/ui';
import { createStore } from 'zustand/vanilla';
import type { SceneTab } from './scene-tab';

export interface PlayState {
  /** The running match and its scene; neither while editing. */
  match: LiveMatch | undefined;
  tab: SceneTab | undefined;
  /** The edits that were made to that scene meanwhile. */
  log?: EditLog;
  /** In place of a log: a copy of the scene from before some edits, which the match plays. */
  earlier?: Scene;
  /** Where the match asks the viewport to look as it starts. */
  startingView?: { at: TilePoint; zoom: number };
  /** Of the next match. */
  seed: number;
}

/** Which match is running, if any. A match never changes its scene. */
export class Play {
  readonly state = createStore<PlayState>(() => ({
    match: undefined,
    tab: undefined,
    seed: 1,
  }));
  private release: (() => void) | undefined;

  get match(): LiveMatch | undefined {
    return this.state.getState().match;
  }

  /** Replaces any other match. `release` is called when this one stops. */
  adopt(running: Omit<PlayState, 'seed'>, release: () => void): void {
    const previous = this.release;
    this.release = release;
    this.state.setState(running);
    previous?.();
  }

  stop(): void {
    this.state.setState({ match: undefined, tab: undefined, log: undefined, earlier: undefined });
    this.release?.();
    this.release = undefined;
  }
}
