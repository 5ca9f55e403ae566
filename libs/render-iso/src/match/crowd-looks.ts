import { LOOKS, type Frame } from '@isorama/packs/frame';
import { lookOfRole } from '@isorama/scene';
import { POSES } from '@isorama/sim-core/frame';
import {
  spriteAt,
  type ArtAction,
  type ArtClip,
  type ArtLook,
  type ArtSprite,
} from '../art/art-look';
import type { Looks } from '../art/looks';
import { TICK_MS } from './figures';

const [ATTACK, FALL] = [POSES.indexOf('attack'), POSES.indexOf('fall')];
/** A unit is in its attack pose for this long, so a longer attack is played faster. */
const ATTACK_MS = 400;

/** Which look each unit of a frame has, and which frame of it shows. */
export class CrowdLooks {
  /** The clip of the sprite that `spriteOf` last gave, and whether that is an animation's. */
  clip!: ArtClip;
  isAnimated = false;
  /** By the frame's numbers. Null while one loads. */
  private readonly known: (ArtLook | null | undefined)[];
  private readonly actions: (ArtAction | undefined)[][] = [];
  private readonly names: readonly string[];

  constructor(
    private readonly frame: Frame,
    private readonly looks: Looks,
    /** In ticks. */
    private readonly now: number,
  ) {
    // A frame that a program has made for itself may name no looks.
    this.names = (frame as Partial<Frame>).looks ?? LOOKS;
    this.known = this.names.map(() => undefined);
  }

  get count(): number {
    return this.names.length;
  }

  /** Undefined unless `lookOf` has been asked, as that starts to load it. */
  knownLookOf(index: number): ArtLook | null | undefined {
    return this.known[this.frame.units.look[index]];
  }

  lookOf(index: number): ArtLook | null {
    const { frame, looks, known } = this;
    const number = frame.units.look[index];
    if (known[number] !== undefined) return known[number];
    const role = (frame as Partial<Frame>).roles?.[frame.units.role[index]] ?? '';
    const base = looks.scene?.settings.game?.description?.roles.find(
      ({ name }) => name === role,
    )?.base;
    return (known[number] = looks.get(this.names[number] ?? '', lookOfRole(base ?? role)) ?? null);
  }

  spriteOf(index: number, look: ArtLook, direction: number): ArtSprite {
    const { units } = this.frame;
    const animated =
      units.animationSince && this.animated(index, look, direction, units.animationSince[index]);
    this.isAnimated = animated !== undefined;
    if (animated) return animated;
    const pose = units.pose[index];
    const clip = (this.clip = look.poses[pose][direction]);
    if (pose === FALL && !look.canFall) return clip.sprites[0];
    const ms = (this.now - units.poseSince[index]) * TICK_MS;
    // Units that began a loop together would otherwise move in step.
    if (clip.loops) return spriteAt(clip, ms + ((units.id[index] * 7) & 63) * TICK_MS, true);
    return spriteAt(
      clip,
      pose === ATTACK ? ms * Math.max(1, clip.lengthMs / ATTACK_MS) : ms,
      false,
    );
  }

  /** Undefined if it goes by its pose: it has no animation, its look lacks that, or that has ended. */
  private animated(index: number, look: ArtLook, direction: number, since: number) {
    const { units, animations } = this.frame;
    const [own, chosen] = [units.animation[index], units.stateAnimation?.[index] ?? 0];
    if (own === 0) return undefined;
    const actions = (this.actions[units.look[index]] ??= animations.map((name) =>
      look.action(name),
    ));
    const ms = Math.max(0, this.now - since) * TICK_MS;
    const played = own === chosen ? undefined : actions[own]?.[direction];
    if (
      played &&
      (played.loops || units.pose[index] === FALL || ms < (played.lengthMs || ATTACK_MS))
    )
      return spriteAt((this.clip = played), ms, played.loops);
    // A state's animation goes on for as long as the state does.
    const held = actions[chosen]?.[direction];
    return (
      held && spriteAt((this.clip = held), ms, held.statedLoop ?? animations[chosen] !== 'fall')
    );
  }
}
