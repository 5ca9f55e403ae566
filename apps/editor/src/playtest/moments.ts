import type { Moment } from '@isorama/match/playtest';
import { compile, type TilePoint } from '@isorama/scene';
import { hashData } from '@isorama/sim-core';
import type { Editor, SceneTab } from '../model';
import { playScene } from '../play/playing';
import type { Run } from './playtest';

/** Plays a playtest's match again up to a moment, and pauses there. All before it can be scrubbed. */
export async function openMoment(
  editor: Editor,
  tab: SceneTab,
  { level, fingerprint }: Run,
  { seed, tick, at }: Moment & { at?: TilePoint },
): Promise<void> {
  const match = await playScene(editor, tab, { paused: true, seed, level });
  if (at) editor.reveal.emit({ at });
  const present = await compile(tab.scene).then(hashData, () => undefined);
  if (present !== fingerprint)
    editor.output.warn('The scene has changed since this playtest. The match plays it as it was.');
  await match.seek(tick);
}
