import type { MindMoment, Moment } from '@isorama/playtest';
import type { TilePoint } from '@isorama/scene';
import type { Editor, SceneTab } from '../model';
import { playScene } from '../play/playing';
import type { Run } from './playtest';
import { fingerprintOf } from './scene-version';

/**
 * Plays a playtest's match again up to a moment, and pauses there. All before it can be scrubbed.
 * If the scene has since been edited, it is drawn as it was.
 */
export async function openMoment(
  editor: Editor,
  tab: SceneTab,
  { version }: Run,
  { seed, tick, at, subject }: Moment & Partial<MindMoment> & { at?: TilePoint },
): Promise<void> {
  const { level, scenery, fingerprint } = version;
  const isCurrent = (await fingerprintOf(tab.scene)) === fingerprint;
  const earlier = isCurrent ? undefined : { scene: await version.open(), scenery };
  const match = await playScene(editor, tab, { paused: true, seed, level, earlier });
  if (at) editor.reveal.emit({ at });
  await match.seek(tick);
  if (subject === undefined) return;
  match.select(subject);
  editor.showPanel.emit('debugger');
}
