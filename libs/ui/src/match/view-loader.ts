import { openView, readViewOf, type OpenedView } from '@isorama/excalibur/hosting';
import type { Scene } from '@isorama/scene';
import { hashData } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';

export interface ViewNews {
  viewCode: OpenedView | undefined;
  viewFault: string | undefined;
}

/** Keeps a project's view code as its files stand. One load runs at a time. */
export class ViewLoader {
  private loaded?: { hash: string; code?: OpenedView };
  private work = Promise.resolve();
  private loads = 0;

  constructor(private readonly onChange: (news: ViewNews) => Promise<void>) {}

  /** Runs the view of a scene's project, unless that is the one that it has. With no scene, drops it. */
  load(scene: Scene | undefined): Promise<void> {
    const own = ++this.loads;
    return (this.work = this.work.then(async () => {
      let next: typeof this.loaded;
      let viewFault: string | undefined;
      try {
        const source = scene && (await readViewOf(scene));
        const hash = hashData([source]);
        if (own !== this.loads || hash === this.loaded?.hash) return;
        next = { hash };
        next.code = source && (await openView({ source }));
      } catch (error) {
        viewFault = messageOf(error);
      }
      this.loaded?.code?.dispose?.();
      this.loaded = next;
      await this.onChange({ viewCode: next?.code, viewFault });
    }));
  }
}
