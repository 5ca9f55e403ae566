import { InputError } from '@isorama/sim-core/error';
import { parseSettings } from '@isorama/sim-core/settings-file';
import { z } from 'zod';
import { isRaw } from '../format/records/codec';
import type { Point, Rect, Size } from '../model/plane';
import { directionNamed, type Direction } from './directions';
import { thereAndBack } from './grid';
import { titleOfClip, withIdle, type ClipDraft } from './labels';

/** A frame's place in the image, and where that lies in the whole frame if it was trimmed. */
export interface AsepriteFrame extends Rect {
  readonly offset: Point;
}

/** What the JSON of Aseprite's Export Sprite Sheet says. A clip's tile ids are indexes into `frames`. */
export interface AsepriteSheet {
  /** As it is written, which in old versions is a whole path on the artist's computer. */
  readonly image: string | undefined;
  /** Of a frame before trimming. */
  readonly size: Size;
  readonly frames: readonly AsepriteFrame[];
  readonly clips: readonly ClipDraft[];
  /** The pivot of its first slice that has one. */
  readonly foot: Point | undefined;
}

const MOST_REPEATS = 100;
/** Tags may overlap, so their frames are counted in all. */
const MOST_STEPS = 100_000;

/** Aseprite itself writes some numbers as text. */
const whole = (least: number, most = 1_000_000) => {
  const error = `must be a whole number from ${least} to ${most}`;
  const spelt = (given: unknown) =>
    typeof given === 'string' && given.trim() ? Number(given) : given;
  return z.preprocess(spelt, z.int(error).min(least, error).max(most, error));
};
const object = <Shape extends z.ZodRawShape>(shape: Shape) => z.object(shape, 'must be an object');
const list = <Item extends z.ZodType>(item: Item) => z.array(item, 'must be a list');
const point = object({ x: whole(-1_000_000), y: whole(-1_000_000) });
const PLAYS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

const sheetSchema = object({
  frames: list(
    object({
      frame: object({ x: whole(0), y: whole(0), w: whole(0), h: whole(0) }),
      rotated: z.literal(false, 'must be false: pack the sheet with no frame turned').nullish(),
      spriteSourceSize: point.nullish(),
      sourceSize: object({ w: whole(1), h: whole(1) }).nullish(),
      duration: whole(0).nullish(),
    }),
  ).min(1, 'must not be empty'),
  meta: object({
    image: z.string('must be text').nullish(),
    frameTags: list(
      object({
        name: z.coerce.string().default(''),
        from: whole(0),
        to: whole(0),
        direction: z
          .preprocess(
            (given) => `${given}`.trim().toLowerCase(),
            z.enum(PLAYS, `must be one of ${PLAYS.join(', ')}`),
          )
          .nullish(),
        repeat: whole(0, 65_535).nullish(),
      }),
    ).nullish(),
    layers: list(object({ name: z.coerce.string().default('') })).nullish(),
    slices: list(
      object({ keys: list(object({ bounds: point, pivot: point.nullish() })) }),
    ).nullish(),
  }).nullish(),
});
type Tag = NonNullable<NonNullable<z.output<typeof sheetSchema>['meta']>['frameTags']>[number];

/** Reads `walk_ne`, `Walk Left` or `downRun`. A tag that is only a direction is a walk. */
function labelOf(tag: string): { action: string; direction: Direction | ''; word: string } {
  const words = [...tag.matchAll(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\d+/gu)];
  const spans = [2, 1].flatMap((count) => [words.slice(-count), words.slice(0, count)]);
  for (const span of spans.filter(({ length }) => length > 0)) {
    const word = span.map(([text]) => text.toLowerCase()).join('');
    const direction = word === 'side' ? 'e' : directionNamed(word);
    if (!direction) continue;
    const last = span[span.length - 1];
    const rest = tag.slice(0, span[0].index) + tag.slice(last.index + last[0].length);
    return { action: rest.replace(/^[\s_./:-]+|[\s_./:-]+$/g, '') || 'walk', direction, word };
  }
  return { action: tag.trim(), direction: '', word: '' };
}

/** The frames that a tag plays. In a ping-pong, each way counts as one repeat. */
function orderOf({ from, to, direction, repeat }: Tag): number[] {
  const span = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction?.endsWith('reverse')) span.reverse();
  const isPingPong = direction?.startsWith('pingpong') && span.length > 1;
  const cycle = isPingPong ? thereAndBack(span) : span;
  if (!repeat) return cycle;
  const times = Math.min(repeat, MOST_REPEATS);
  const length = isPingPong ? times * (span.length - 1) + 1 : times * span.length;
  return Array.from({ length }, (_, index) => cycle[index % cycle.length]);
}

/** A formatter may have sorted the names, so where they differ only in a number, that is the order. */
function inOrder(frames: Record<string, unknown>): unknown[] {
  const names = Object.keys(frames);
  const isNumbered = new Set(names.map((name) => name.replace(/\d+(?=\D*$)/, ''))).size === 1;
  const numberOf = (name: string) => Number(/\d+(?=\D*$)/.exec(name)?.[0]);
  if (isNumbered) names.sort((a, b) => numberOf(a) - numberOf(b));
  return names.map((name) => frames[name]);
}

/** With Split Layers, each frame is there once for each layer, which its name has in brackets. */
function isSplit(frames: unknown, layers: readonly { name: string }[]): boolean {
  const names = Array.isArray(frames)
    ? frames.map((frame) => `${frame.filename}`)
    : Object.keys(frames as object);
  return (
    layers.filter((layer) => names.some((name) => name.includes(`(${layer.name})`))).length > 1
  );
}

/** Reads both the array and the hash form. @throws InputError that names the file, the place and the cause. */
export function readAseprite(path: string, bytes: Uint8Array): AsepriteSheet {
  const raw = parseSettings(bytes, path);
  const refuse = (message: string) => new InputError(`${path}: ${message}.`);
  if (!raw.frames) throw refuse('it has no "frames", so it is not the JSON of a sprite sheet');
  const listed = isRaw(raw.frames) ? inOrder(raw.frames) : raw.frames;
  const { data, error } = sheetSchema.safeParse({ ...raw, frames: listed });
  if (error) {
    const [{ path: place, message }] = error.issues;
    throw refuse(`${z.core.toDotPath(place)} ${message}`);
  }
  const { frames, meta } = data;
  if (isSplit(raw.frames, meta?.layers ?? []))
    throw refuse('its layers are apart. Export it with Split Layers off');
  const tags: Tag[] = meta?.frameTags?.length
    ? meta.frameTags
    : [{ name: 'idle', from: 0, to: frames.length - 1 }];
  const labels = tags.map(({ name }, index) => labelOf(name.trim() || `tag${index + 1}`));
  const actions = labels.map(({ action }) => action.toLowerCase());
  const isAlone = (index: number) =>
    actions.indexOf(actions[index]) === actions.lastIndexOf(actions[index]);
  const titles = new Set<string>();
  let steps = 0;
  const clips = tags.map((tag, index): ClipDraft => {
    const { name, from, to, repeat } = tag;
    if (from > to || to >= frames.length)
      throw refuse(
        `the tag "${name}" has the frames ${from} to ${to}, and the sheet has 0 to ${frames.length - 1}`,
      );
    const order = orderOf(tag);
    if ((steps += order.length) > MOST_STEPS)
      throw refuse(`its tags have more than the limit of ${MOST_STEPS} frames`);
    // With no other like it, a tag such as `pick_up` names no direction.
    const { word, ...label } = labels[index];
    const isPhrase = /^(up|down|back)$/.test(word) && isAlone(index);
    const { action: wanted, direction } = isPhrase
      ? { action: name.trim(), direction: '' as const }
      : label;
    let action = wanted;
    for (let copy = 2; titles.has(titleOfClip({ action, direction })); copy++)
      action = `${wanted}${copy}`;
    titles.add(titleOfClip({ action, direction }));
    const shown = order.map((tileId) => ({ tileId, durationMs: frames[tileId].duration ?? 100 }));
    return { action, direction, frames: shown, ...(repeat ? { loop: false } : undefined) };
  });
  const key = meta?.slices?.flatMap(({ keys }) => keys).find(({ pivot }) => pivot);
  const sizes = frames.map(({ sourceSize, frame }) => sourceSize ?? frame);
  return {
    image: meta?.image ?? undefined,
    size: {
      width: Math.max(...sizes.map(({ w }) => w)),
      height: Math.max(...sizes.map(({ h }) => h)),
    },
    frames: frames.map(({ frame: { x, y, w: width, h: height }, spriteSourceSize: offset }) => {
      return { x, y, width, height, offset: offset ?? { x: 0, y: 0 } };
    }),
    clips: withIdle(clips),
    foot: key?.pivot ? { x: key.bounds.x + key.pivot.x, y: key.bounds.y + key.pivot.y } : undefined,
  };
}
