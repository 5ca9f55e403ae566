import {
  DIRECTIONS,
  facingIn,
  foldAction,
  usuallyLoops,
  type ByDirection,
  type Direction,
  type LookClip,
  type LookFrame,
  type PlacedTile,
  type Tile,
} from '@isorama/scene';
import { POSES } from '@isorama/sim-core/frame';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import type { Region } from '../sprites/texture';
import { ART_TILE } from '.';
import type { Atlas } from './atlas';
import type { CutLook } from './built-in';
import type { Patch } from './cut';

/** A picture, and where it lies from the feet, in the look's own pixels. */
export interface ArtRect {
  region: Region;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Draw `base`, and then the grey `mask` multiplied by a team's colour. */
export interface ArtSprite {
  base: ArtRect | undefined;
  mask: ArtRect | undefined;
}

/** An action as it shows in one direction. */
export interface ArtClip {
  sprites: readonly ArtSprite[];
  /** When each frame ends, and when the last does, in milliseconds. */
  ends: readonly number[];
  lengthMs: number;
  /** As its tile states it, and as it comes out. */
  statedLoop: boolean | undefined;
  loops: boolean;
  drawn: Direction | '';
  mirrored: boolean;
}

/** By direction, in the order of `DIRECTIONS`. */
export type ArtAction = readonly ArtClip[];

export const SOUTH = DIRECTIONS.indexOf('s');
const MISSING_SIDE = 32;

/** The frame that shows `ms` after a clip began. One that does not loop holds its last. */
export function spriteAt(
  { sprites, ends, lengthMs }: ArtClip,
  ms: number,
  loops: boolean,
): ArtSprite {
  const into = loops ? ms - Math.floor(ms / lengthMs) * lengthMs : ms;
  let frame = 0;
  while (frame < sprites.length - 1 && ends[frame] <= into) frame++;
  return sprites[frame];
}

/** A look, ready to be drawn. */
export class ArtLook {
  /** In the order of `POSES`. */
  readonly poses: readonly ArtAction[];
  /** What it shows as a thing that has no poses. */
  readonly rest: ArtAction;
  readonly canFall: boolean;
  readonly hasFoot: boolean;
  readonly style: number;
  /** Map pixels to one of its own, and negative if it is flipped. See `scaleOn`. */
  readonly scaleX: number;
  readonly scaleY: number;
  readonly radians: number;
  /** In its own pixels: how far its head is above its feet, and the furthest that any frame reaches. */
  readonly height: number;
  readonly reach: number = 0;
  private readonly gridShare: number;
  private readonly actions = new Map<string, ArtAction>();

  /** With `placed`, it is a tile object's picture, which stands as that object did. */
  constructor(
    private readonly source: CutLook,
    private readonly atlas: Atlas,
    private readonly placed?: PlacedTile & { tile: Tile },
  ) {
    const { look } = source;
    const { scale, smooth, gridWidth, footX, footY } = look.values;
    const own = placed ? look.clipOf(placed.tile) : look.first;
    const pictures = [
      ...look.pictures(),
      ...(own?.frames ?? []).flatMap((one) => one.picture ?? []),
    ];
    const cuts = pictures.flatMap((picture) => source.cut(picture) ?? []);
    atlas.add(cuts.flatMap(({ base, mask }) => [base?.bitmap ?? [], mask?.bitmap ?? []].flat()));

    this.hasFoot = footX !== undefined || footY !== undefined;
    this.style = smooth ? Style.smooth : Style.crisp;
    this.gridShare = gridWidth && !placed ? ART_TILE.width / gridWidth : 0;
    this.scaleX = placed?.scaleX ?? scale;
    this.scaleY = placed?.scaleY ?? scale;
    this.radians = ((placed?.degrees ?? 0) * Math.PI) / 180;
    for (const [name, drawn] of look.actions)
      this.actions.set(name, this.build(drawn, usuallyLoops(name)));
    const still = this.build(new Map([['', own ?? { frames: [] }]]), true);
    this.poses = POSES.map((pose) => this.action(look.actionFor(pose) ?? '') ?? still);
    this.canFall = look.actionFor('fall') !== look.actionFor('idle');
    // A sheet may hold a thing's picture beside the actions of something else.
    const around = placed && look.actionWith(placed.tile);
    this.rest = !placed ? this.poses[0] : around ? this.build(around, true) : still;

    const rectsOf = (sprites: readonly ArtSprite[]) =>
      sprites.flatMap(({ base, mask }) => [base ?? [], mask ?? []].flat());
    const heads = rectsOf(this.poses[0].map(({ sprites }) => sprites[0]));
    this.height = Math.max(0, ...heads.map(({ y, height }) => (this.scaleY < 0 ? y + height : -y)));
    for (const { sprites } of [still, ...this.actions.values()].flat()) {
      for (const { x, y, width, height } of rectsOf(sprites))
        this.reach = Math.max(
          this.reach,
          Math.hypot(Math.max(-x, x + width), Math.max(-y, y + height)),
        );
    }
  }

  action(name: string): ArtAction | undefined {
    return this.actions.get(foldAction(name));
  }

  /** What `scaleX` and `scaleY` are multiplied by, on a map where the built-in art has this scale. */
  scaleOn(artScale: number): number {
    return this.gridShare === 0 ? 1 : artScale * this.gridShare;
  }

  private build(
    drawn: ByDirection<Pick<LookClip, 'frames' | 'loop'>>,
    usually: boolean,
  ): ArtAction {
    const made = new Map(
      [...drawn].map(([direction, { frames, loop }]) => {
        let lengthMs = 0;
        const ends = frames.map(({ durationMs }) => (lengthMs += Math.max(0, durationMs)));
        const sprites = frames.length > 0 ? frames.map((frame) => this.spriteOf(frame)) : [MISSING];
        return [direction, { sprites, ends, lengthMs, statedLoop: loop, loops: loop ?? usually }];
      }),
    );
    return DIRECTIONS.map((_, direction) => {
      const { value, drawn, mirrored } = facingIn(made, direction);
      const { sprites, ends, lengthMs, statedLoop, loops } = value;
      return { sprites, ends, lengthMs, statedLoop, loops, drawn, mirrored };
    });
  }

  private spriteOf({ picture, footX, footY }: LookFrame): ArtSprite {
    const { placed, hasFoot } = this;
    const cut = picture && this.source.cut(picture);
    if (!cut) return MISSING;
    const x = footX + (placed && !hasFoot ? placed.footX - placed.tile.width / 2 : 0);
    const y = footY + (placed && !hasFoot ? placed.footY - placed.tile.height : 0);
    const rectOf = (patch: Patch | undefined): ArtRect | undefined => {
      const region = patch && this.atlas.regionOf(patch.bitmap);
      if (!patch || !region) return undefined;
      return {
        region,
        x: patch.left - x,
        y: patch.top - y,
        width: region.width,
        height: region.height,
      };
    };
    return { base: rectOf(cut.base), mask: rectOf(cut.mask) };
  }
}

const MISSING: ArtSprite = {
  base: {
    region: INKS.missing,
    x: -MISSING_SIDE / 2,
    y: -MISSING_SIDE,
    width: MISSING_SIDE,
    height: MISSING_SIDE,
  },
  mask: undefined,
};
