import type { Asset } from '../project/assets';
import type { Scene } from '../scene/scene';
import { assetsUnder, sceneryOf, type Scenery, type SceneryEdit } from './scenery';

/** Notes the tick of each edit that is made to a scene, or to a file that it uses, while it plays. */
export class EditLog {
  /** Replaced whenever it changes. */
  edits: readonly SceneryEdit[] = [];
  readonly stop: () => void;
  private readonly used: Set<Asset>;

  constructor(
    readonly scene: Scene,
    tickNow: () => number,
  ) {
    this.used = assetsUnder([scene]);
    this.stop = scene.project.subscribe((document, { cause, ops }) => {
      if (cause === 'assets' && document === scene)
        for (const asset of assetsUnder([scene])) this.used.add(asset);
      if (cause === 'assets' || cause === 'opened') return;
      if (document !== scene && ![...this.used].some(({ value }) => value === document)) return;
      const tick = tickNow();
      this.bringForward(tick);
      this.edits = [
        ...this.edits,
        { tick, path: document.path, ops: cause === 'reload' ? null : ops },
      ];
    });
  }

  hasEditsAfter(tick: number): boolean {
    return (this.edits.at(-1)?.tick ?? tick) > tick;
  }

  /** After a branch, the edits of the ticks that were dropped hold from this one. */
  bringForward(tick: number): void {
    if (!this.hasEditsAfter(tick)) return;
    this.edits = this.edits.map((edit) => (edit.tick > tick ? { ...edit, tick } : edit));
  }

  scenery(): Promise<Scenery> {
    return sceneryOf(this.scene, this.edits, this.used);
  }
}
