import type { Order } from '@isorama/progress';
import { surveyScene, type Scene } from '@isorama/scene';
import { useEffect } from 'react';
import { createStore } from 'zustand/vanilla';
import { wallsOf } from '../geometry/nav-cells';
import type { Editor } from '../model';
import { surveyOptionsOf } from './surveys';

/** It waits for a pause in the edits, so that a stroke stays quick. */
const PAUSE_MS = 200;

/** The order in which a scene opens, or else why it has none to show. The last stays until the next is in. */
export const orders = createStore<{ scene?: Scene; order?: Order | string }>(() => ({}));

async function orderIn(editor: Editor, scene: Scene): Promise<Order | string> {
  const walls = wallsOf(scene);
  if (typeof walls === 'string') return 'This scene cannot be played: see Problems.';
  const { order } = await surveyScene(scene, walls, {
    ...surveyOptionsOf(editor),
    withOrder: true,
  });
  return order ?? 'No player starts in this scene, and no Exit leads to it.';
}

/** Keeps `orders` up with a scene's edits, one survey at a time. */
export function useOrderOf(editor: Editor, scene: Scene): void {
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isWanted, isBusy, isStale] = [true, false, false];
    async function renew() {
      isStale = true;
      if (isBusy) return;
      for (isBusy = true; isStale && isWanted;) {
        isStale = false;
        const order = await orderIn(editor, scene).catch((error: Error) => error.message);
        if (isWanted) orders.setState({ scene, order });
      }
      isBusy = false;
    }
    const soon = () => {
      clearTimeout(timer);
      timer = setTimeout(renew, PAUSE_MS);
    };
    void renew();
    const stops = [scene.subscribe(soon), editor.files.watch(soon)];
    return () => {
      isWanted = false;
      clearTimeout(timer);
      for (const stop of stops) stop();
      orders.setState({ scene: undefined, order: undefined });
    };
  }, [editor, scene]);
}
