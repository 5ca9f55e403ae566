import { readProperties } from '@isorama/sim-core/level';
import { didYouMean, quote } from '@isorama/sim-core/text';
import { z } from 'zod';
import type { Picture, Tile, Tileset } from '../scene/tileset';
import { directionNamed, DIRECTIONS, type ByDirection, type Direction } from './directions';

/** Every frame is copied once to be drawn, so this bounds a look's memory. */
const MOST_PIXELS = 64 * 1024 * 1024;
const pixels = z.number().min(-16_384).max(16_384);

export const TINTS = ['none', 'all', 'mask', 'color'] as const;

/** What the tileset of a look can have. */
export const lookProperties = z.object({
  footX: pixels.optional().describe('Where it stands, from a frame’s left. Unset: the middle.'),
  footY: pixels.optional().describe('The same from a frame’s top. Unset: the bottom.'),
  scale: z.number().min(0.01).max(64).default(1).describe('Map pixels to one of its own.'),
  gridWidth: z
    .number()
    .min(1)
    .max(16_384)
    .optional()
    .describe(
      'The width of the isometric tile that it was drawn for, if it scales with the map’s.',
    ),
  smooth: z.boolean().default(false).describe('Blurs when it is enlarged.'),
  tint: z
    .enum(TINTS)
    .optional()
    .describe('What takes its team’s colour. Unset: its tintMask or tintColor, or else nothing.'),
  tintMask: z
    .string()
    .optional()
    .meta({ description: 'A grey image, laid over its own in its team’s colour.', file: ['.png'] }),
  tintColor: z.string().optional().describe('The colour whose shades become its team’s.'),
});

/** What a tile of a look can have. */
export const lookTileProperties = z.object({
  action: z.string().optional().describe('The action that its animation shows.'),
  direction: z.string().optional().describe('The compass point that it faces on the screen.'),
  loop: z.boolean().optional().describe('Unset: idle, walk and sit loop.'),
  offsetX: pixels.default(0).describe('Where its picture lies in the frame, if that was trimmed.'),
  offsetY: pixels.default(0).describe('The same from the top.'),
});

export interface LookFrame {
  /** Undefined if its tile has no image, or is not there. */
  readonly picture: Picture | undefined;
  /** Where the feet are, from the picture's top left corner. */
  readonly footX: number;
  readonly footY: number;
  readonly durationMs: number;
}

/** One action in one direction. */
export interface LookClip {
  readonly tile: Tile;
  readonly frames: readonly LookFrame[];
  /** Undefined leaves it to the action. */
  readonly loop?: boolean;
}

export type LookTint =
  { kind: 'none' | 'all' } | { kind: 'mask'; path: string } | { kind: 'color'; color: string };

/** What stands in for a pose that a look lacks, before `idle` does. */
const STAND_INS: Partial<Record<string, readonly string[]>> = {
  idle: ['stand'],
  walk: ['run', 'move', 'fly'],
  attack: ['shoot'],
  fall: ['die', 'death', 'dead'],
};
const LOOPING = ['idle', 'stand', 'walk', 'run', 'move', 'fly', 'sit'];

export const foldAction = (action: string) => action.trim().toLowerCase();
export const usuallyLoops = (action: string) => LOOPING.includes(foldAction(action));

const looks = new WeakMap<Tileset, Look>();

/** A tileset, read as the animations of a unit or a thing. What is wrong in it is left out. */
export class Look {
  readonly values: z.output<typeof lookProperties>;
  readonly tint: LookTint;
  /** By name, in small letters. */
  readonly actions = new Map<string, Map<Direction | '', LookClip>>();
  /** Each names its place in the tileset, and the cause. */
  readonly faults: string[];
  /** Its first tile. Undefined if it has none, or is too large to draw. */
  readonly first?: LookClip;

  static of(tileset: Tileset): Look {
    const look = looks.get(tileset) ?? new Look(tileset);
    looks.set(tileset, look);
    return look;
  }

  private constructor(readonly tileset: Tileset) {
    const { values, faults } = readProperties(lookProperties, tileset.properties);
    this.values = values;
    this.faults = faults.map(({ message }) => message);
    for (const { id } of tileset.data.tiles) this.#add(tileset.tile(id));
    const first = tileset.tile(0) ?? tileset.tiles.at(0);
    if (first) this.first = this.clipOf(first);
    else if (!tileset.sheet?.missing) this.faults.push('it has no tiles');
    this.tint = this.#readTint();
    if (this.pictures().reduce((sum, one) => sum + one.width * one.height, 0) > MOST_PIXELS) {
      this.faults.push(
        `its frames have more than the limit of ${MOST_PIXELS >> 20} million pixels`,
      );
      this.first = undefined;
    }
  }

  /** The action that shows a pose. Undefined leaves it to the first tile. */
  actionFor(pose: string): string | undefined {
    const names = [pose, 'idle'].flatMap((name) => [name, ...(STAND_INS[name] ?? [])]);
    return names.find((name) => this.actions.has(name));
  }

  /** A tile's own animation, or just that tile. */
  clipOf(tile: Tile): LookClip {
    const steps = tile.animation.length > 0 ? tile.animation : [{ tileId: tile.id, durationMs: 0 }];
    const frames = steps.map(({ tileId, durationMs }) => {
      const shown = this.tileset.tile(tileId);
      const { width, height, properties } = shown ?? tile;
      const { footX = width / 2, footY = height } = this.values;
      const { offsetX, offsetY } = readProperties(lookTileProperties, properties).values;
      return { picture: shown?.image, footX: footX - offsetX, footY: footY - offsetY, durationMs };
    });
    return { tile, frames, loop: readProperties(lookTileProperties, tile.properties).values.loop };
  }

  /** The pictures of its actions and of its first tile, once each. */
  pictures(): Picture[] {
    const clips = [...this.actions.values()].flatMap((drawn) => [...drawn.values()]);
    const frames = [...clips, this.first].flatMap((clip) => clip?.frames ?? []);
    return [...new Set(frames.flatMap(({ picture }) => picture ?? []))];
  }

  /** The action that a tile is labelled with, or is a frame of. */
  actionWith({ id }: Tile): ByDirection<LookClip> | undefined {
    const has = ({ tile }: LookClip) =>
      tile.id === id || tile.animation.some(({ tileId }) => tileId === id);
    return [...this.actions.values()].find((drawn) => [...drawn.values()].some(has));
  }

  #add(tile: Tile | undefined): void {
    if (!tile) return;
    const fault = (cause: string) => void this.faults.push(`tile ${tile.id}: ${cause}`);
    const { values, faults } = readProperties(lookTileProperties, tile.properties);
    for (const { message } of faults) fault(message);
    const [action, written] = [foldAction(values.action ?? ''), values.direction?.trim() ?? ''];
    if (!action) return written ? fault('it has a direction, but no action') : undefined;
    const direction = written ? directionNamed(written) : '';
    if (direction === undefined) {
      const hint = didYouMean(written, ['north', 'east', 'south', 'west']);
      return fault(
        `direction must be one of ${DIRECTIONS.join(', ')}, not ${quote(written)}.${hint}`,
      );
    }
    const drawn = this.actions.get(action) ?? new Map<Direction | '', LookClip>();
    const twin = drawn.get(direction)?.tile.id;
    if (twin !== undefined)
      return fault(`tile ${twin} is ${`${action} ${direction}`.trim()} already`);
    const lost = tile.animation.find(({ tileId }) => !this.tileset.tile(tileId)?.image);
    if (lost) fault(`its animation has the tile ${lost.tileId}, which has no picture`);
    this.actions.set(action, drawn.set(direction, this.clipOf(tile)));
  }

  #readTint(): LookTint {
    const { tintColor: color } = this.values;
    const path = this.tileset.properties.path('tintMask');
    const { tint: kind = path ? 'mask' : color ? 'color' : 'none' } = this.values;
    if (kind === 'none' || kind === 'all') return { kind };
    if (kind === 'color' && color && /^#?([\da-f]{2})?[\da-f]{6}$/i.test(color.trim()))
      return { kind, color: color.trim() };
    const isOneImage = new Set(this.pictures().map((one) => one.path)).size <= 1;
    if (kind === 'mask' && path && isOneImage) return { kind, path };
    this.faults.push(
      kind === 'color'
        ? `tintColor must be a colour such as #ff00ff, not ${quote(color)}`
        : path
          ? 'a tintMask needs all the frames to be in one image'
          : 'its tint is a mask, so it needs a tintMask',
    );
    return { kind: 'none' };
  }
}
