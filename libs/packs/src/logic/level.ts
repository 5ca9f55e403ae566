import {
  lookField,
  MAX_SPAWNED,
  teamField,
  type LevelArea,
  type LevelNode,
  type TilePoint,
} from '@isorama/sim-core/level';
import { z } from 'zod';

export * from './vocabulary';

const seconds = z.number().min(0).max(86_400);
const item = z.string().optional();
/** In a level it is the key of that node. */
export const reference = (className: string, description: string) =>
  z
    .custom<string>()
    .optional()
    .meta({ description, node: [className] });
const autoStart = z
  .boolean()
  .optional()
  .describe('Starts with the match. Unset: it does, unless another node is wired to start it.');
const otherTile = (help: string) => z.int().min(0).optional().describe(help);

export const doorProperties = z.object({
  open: z.boolean().default(false).describe('Whether it starts open. It is solid while shut.'),
  key: item.describe('It opens for a player who comes to it with this item.'),
  takesKey: z.boolean().default(false).describe('The key is used up.'),
  unlocked: z.boolean().default(false).describe('It opens for any player who comes to it.'),
  openTile: otherTile('The tile of its own tileset that shows while it is open. Unset: none.'),
});

export const switchProperties = z.object({
  once: z.boolean().default(false).describe('It can be used only once.'),
  requires: item.describe('Only a unit that carries this item can use it.'),
  team: teamField.optional().describe('The team whose units use it. Unset: players.'),
  onTile: otherTile('The tile of its own tileset that shows while it is on. Unset: the same.'),
});

export const timerProperties = z.object({
  seconds: seconds.default(5).describe('The time from its start until it is done.'),
  repeat: z.boolean().default(false).describe('Starts again each time that it is done.'),
  autoStart,
});

export const counterProperties = z.object({
  count: z
    .int()
    .min(1)
    .max(1e9)
    .optional()
    .describe('It is done on reaching this. Unset: the number of links that add to it.'),
  repeat: z.boolean().default(false).describe('Counts from 0 again each time that it is done.'),
});

export const endingProperties = z.object({
  winner: teamField.optional().describe('The team that wins by it. Unset: none.'),
});

export const ROUTE_MODES = ['loop', 'backAndForth', 'once'] as const;

export const routeProperties = z.object({
  mode: z
    .enum(ROUTE_MODES)
    .optional()
    .describe('How it is walked. Unset: a polygon is a loop, and a line is back and forth.'),
  pauseSeconds: seconds.default(0).describe('The wait at each of its points.'),
  pace: z.number().min(0.01).max(1).default(0.6).describe('The share of a unit’s speed used.'),
});

export const exitProperties = z.object({
  scene: z
    .string()
    .optional()
    .meta({ description: 'The scene that it leads to.', file: ['.tmx', '.tmj', '.json'] }),
  entrance: z
    .string()
    .optional()
    .describe('The name of the Label or Exit there to arrive at. Unset: where its player starts.'),
  requires: item.describe('Only a player who carries this item can take it.'),
});

const stat = (help: string, most: number) =>
  z.number().min(0).max(most).optional().describe(`${help} Unset: its role’s.`);

export const variantProperties = z.object({
  health: z.number().positive().max(1e9).optional().describe('Hit points. Unset: its role’s.'),
  speed: stat('World units a second.', 5000),
  damage: stat('Hit points a blow, for a role that strikes.', 1e9),
  radius: z
    .number()
    .positive()
    .max(200)
    .optional()
    .describe('Half the space that it keeps from others. Unset: its role’s.'),
  look: lookField,
});

/** For both a Unit and a Spawner. */
const troopFields = {
  variant: reference('Variant', 'Another name and other stats than its role’s.'),
  route: reference('Route', 'It walks this while it has no foe.'),
};

export const logicUnitFields = {
  ...troopFields,
  carries: item.describe('Items that it starts with, between commas. It drops them when it dies.'),
};

export const logicSpawnerFields = {
  ...troopFields,
  autoStart,
  waves: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe('It sends its count this many times, each when the last are dead. Unset: no waves.'),
  waveSeconds: seconds.default(2).describe('The wait between two waves.'),
  waveGrowth: z
    .int()
    .min(0)
    .max(MAX_SPAWNED)
    .default(0)
    .describe('How many more each wave has than the one before.'),
};

/** A project's game may define a class of the same name, which then takes this one's place. */
interface LogicNode extends LevelNode {
  /** What is wrong with its properties, in a project with a game. It counts unless that is so. */
  fault?: string;
}

/** A point is its cell. */
interface WithArea {
  area?: LevelArea;
}

type Values<Schema extends z.ZodObject> = z.output<Schema>;

/** A node's `key` is its own, so the item that opens a door is its `lock`. */
export type LevelDoor = LogicNode &
  Omit<Values<typeof doorProperties>, 'key'> & { lock?: string; cells: TilePoint[] };
export type LevelSwitch = LogicNode & WithArea & Values<typeof switchProperties>;
export type LevelTimer = LogicNode & Values<typeof timerProperties>;
export type LevelCounter = LogicNode & Values<typeof counterProperties>;
export type LevelEnding = LogicNode & Values<typeof endingProperties>;
export type LevelRoute = LogicNode &
  Required<Values<typeof routeProperties>> & { points: TilePoint[] };
/** Its `scene` is a path from the folder of the level's own scene. */
export type LevelExit = LogicNode & WithArea & Values<typeof exitProperties>;
/** Its `look` is given to the Units and Spawners that refer to it. */
export type LevelVariant = LogicNode & Omit<Values<typeof variantProperties>, 'look'>;
export type LogicUnit = Values<z.ZodObject<typeof logicUnitFields>>;
export type LogicSpawner = Partial<Values<z.ZodObject<typeof logicSpawnerFields>>>;

/** Joins a signal of the node whose key is `from` to an action of the node `to`. */
export interface LevelLink {
  from: string;
  signal: string;
  to: string;
  action: string;
}

/** What a player takes from one scene to the next. */
export interface Carried {
  role: string;
  /** As a share of its maximum. */
  health: number;
  items: Record<string, number>;
  /** What each pack and the project's game keep of it, by their names. */
  kept: Record<string, unknown>;
}

/** How a player has left a level. */
export interface Departure {
  scene: string;
  entrance?: string;
  carried: Carried;
}

/** A level's logic. A list that would be empty is left out. */
export interface LogicLevel {
  doors?: LevelDoor[];
  switches?: LevelSwitch[];
  timers?: LevelTimer[];
  counters?: LevelCounter[];
  endings?: LevelEnding[];
  routes?: LevelRoute[];
  exits?: LevelExit[];
  variants?: LevelVariant[];
  links?: LevelLink[];
  /** What the player comes with, from `arriveIn`. */
  arrival?: Carried;
}

/** By class, the list that a level has its nodes in. */
export const LOGIC_LISTS = {
  Door: 'doors',
  Switch: 'switches',
  Timer: 'timers',
  Counter: 'counters',
  Ending: 'endings',
  Route: 'routes',
  Exit: 'exits',
  Variant: 'variants',
} as const;
export type LogicClass = keyof typeof LOGIC_LISTS;

/** What a match ends in at an Ending or an Exit that has no name. */
export const UNNAMED_ENDINGS = { ending: 'end', exit: 'exit' };

/** The endings that a level has with no game's code. */
export const endingsOf = ({ endings = [], exits = [] }: LogicLevel): string[] => [
  ...endings.map(({ name }) => name || UNNAMED_ENDINGS.ending),
  ...exits.map(({ name }) => name || UNNAMED_ENDINGS.exit),
];

/** The level's logic, with every list there. It is replaced, never edited, so snapshots share it. */
export type Logic = Required<Omit<LogicLevel, 'arrival'>> & {
  /** Where each node that a link joins was placed, by key. */
  ends: Record<string, LevelNode>;
};
