import type { ControllerReport } from '@isorama/bot-ai';
import type { GameView, NodeView } from '@isorama/game/running';
import type {
  Frame,
  FrameFixture,
  FramePulse,
  FrameShip,
  GearView,
  LevelSystem,
} from '@isorama/packs';
import type { ChartState, DebugShape, GameDescription } from '@isorama/sim-core';
import { z } from 'zod';
import type { Chart } from '../charts/chart';
import { MARK_KINDS } from '../history/events';
import { MAX_CELLS } from '../replay/level-json';
import type { MindView } from '../seats/inspect';
import type { Subject } from '../seats/subject';
import { MAX_PART_BYTES, partSchema } from './packing';

// A film's layout. It has been released: later releases may add to it, and must read all of this.
// Its checksum catches damage, so of its long lists only the outline is checked.

const listOf = <Item>() => z.custom<Item[]>(Array.isArray, 'it is not a list');
const numbers = listOf<number>();
const words = z.array(z.string());

export const filmSchema = z.object({
  index: partSchema,
  /** Each shows the ticks from the `to` of the one before, or 0, to its own. */
  reels: z.array(partSchema.extend({ to: z.int().min(0) })).min(1),
  /** All are unpacked together. */
  events: z
    .array(partSchema)
    .refine(
      (parts) => parts.reduce((sum, { bytes }) => sum + bytes, 0) <= MAX_PART_BYTES,
      `they unpack to more than the limit of ${MAX_PART_BYTES >> 20} MB`,
    ),
  checksum: z.string(),
});
export type FilmData = z.infer<typeof filmSchema>;

const ground = z
  .object({ tick: z.int(), x: z.int(), y: z.int(), flips: numbers })
  .extend({ width: z.int().min(0), height: z.int().min(0) })
  .refine(({ width, height }) => width * height <= MAX_CELLS, `more than ${MAX_CELLS} cells`);

const chartState: z.ZodType<ChartState> = z.object({
  id: z.string(),
  name: z.string(),
  path: z.string(),
  description: z.string().optional(),
  type: z.enum(['atomic', 'compound', 'parallel', 'final', 'history']),
  initial: z.string().optional(),
  entry: words,
  exit: words,
  transitions: z.array(
    z.object({
      id: z.string(),
      source: z.string(),
      targets: words,
      trigger: z.string(),
      guard: z.string().optional(),
      actions: words,
      rank: z.int().optional(),
    }),
  ),
  children: z.lazy(() => z.array(chartState)),
});

const chart: z.ZodType<Chart> = z.object({
  id: z.string(),
  root: chartState,
  sensors: z.record(z.string(), z.string()),
  states: z.array(z.object({ name: z.string(), active: words })),
  start: z.string(),
  ownDelays: z.record(z.string(), z.number().nullable()).optional(),
});

const isDescription = (game: unknown) =>
  z.object({ nodes: listOf(), roles: listOf(), settings: listOf() }).safeParse(game).success;

export const indexSchema = z.object({
  name: z.string(),
  systems: listOf<LevelSystem>().optional(),
  legend: z.object({ look: words, pose: words, role: words, rarity: words }),
  charts: z.array(chart),
  /** By role, the id of the chart that its units' states belong to. */
  chartOfRole: z.record(z.string(), z.string()),
  /** What the project's game defined, if it had one. */
  game: z.custom<GameDescription>(isDescription, 'it is not a game').optional(),
  grounds: z.array(ground).min(1),
  configs: z.array(z.object({ tick: z.int(), config: z.record(z.string(), z.unknown()) })),
});
export type FilmIndex = z.infer<typeof indexSchema>;

const column = z.object({
  unit: z.number(),
  slack: z.number().optional(),
  counts: numbers,
  ticks: numbers,
  values: numbers,
});
const table = z.object({
  ids: numbers,
  from: numbers,
  until: numbers,
  columns: z.record(z.string(), column),
});

export const reelSchema = z.object({
  units: table,
  lists: z.record(z.string(), table.extend({ templates: words })),
});

/** Smooth numbers are kept to a hundredth, which for a ship need only be of this. */
export const SHIP_PIXELS = 32;

/** What each of a reel's `lists` holds. */
export interface ReelLists {
  /** One record. */
  match: Pick<Frame, 'tileUnits' | 'teams' | 'player' | 'over' | 'winner'> & {
    takenOver: boolean;
    ending?: string | null;
    /** The frame's `items` and `exit`, as JSON. */
    logic?: string;
  };
  /** One record, unless both are empty: a frame's `looks` past the legend's, and its `animations` past the first. */
  art: { looks: string[]; animations: string[] };
  fixtures: FrameFixture;
  pulses: FramePulse;
  projectiles: Frame['projectiles'][number];
  effects: Frame['effects'][number];
  pickups: Frame['pickups'][number];
  buildings: Frame['buildings'][number];
  /** With its position in `SHIP_PIXELS`. */
  ships: Omit<FrameShip, 'last'>;
  names: { id: number; name: string };
  /** Those that controllers run. */
  minds: { subject: Subject; chart: string; state: number; sensors: number; dueAt: number };
  gear: GearView & { subject: Subject };
  reports: ControllerReport & { subject: Subject };
  /** One record, in a project with a game. Its nodes and its shapes have lists of their own. */
  game: Pick<GameView, 'hud' | 'units' | 'error'>;
  nodes: NodeView;
  shapes: DebugShape;
  /** What units remember, and what their sensors read. */
  notes: { subject: Subject; state?: string } & Pick<MindView, 'context' | 'readings'>;
}

/** Events in columns. A tick is its difference from the one before, and `what` is an index. */
export const eventsSchema = z.object({
  ticks: numbers,
  subjects: numbers,
  what: numbers,
  kinds: z.array(
    z.union([
      z.object({ health: z.number(), mana: z.number() }),
      z.object({ kind: z.enum(MARK_KINDS), text: z.string(), link: z.string().optional() }),
      z.object({ life: z.enum(['born', 'gone']) }),
      z.object({
        mind: z.string(),
        from: z.string(),
        to: z.string(),
        reason: z.string(),
        sensors: z.record(z.string(), z.boolean()).nullable(),
        readings: words,
        taken: words,
      }),
    ]),
  ),
});
