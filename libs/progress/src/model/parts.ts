import type {
  Level,
  LevelCounter,
  LevelDoor,
  LevelEnding,
  LevelExit,
  LevelPickup,
  LevelSwitch,
  LevelTimer,
} from '@isorama/packs/level';
import type { LevelNode, LevelZone, TilePoint } from '@isorama/sim-core/level';

// What a model is made of.

/** A Unit or a Spawner, as far as its progress goes. */
export interface Troop extends LevelNode {
  role: string;
  team?: number;
  speed?: number;
  script?: string;
  carries?: string;
  route?: string;
}

export type TroopSpawner = Level['spawners'][number];

interface Nodes {
  Door: LevelDoor;
  Switch: LevelSwitch;
  Zone: LevelZone;
  Exit: LevelExit;
  Pickup: Omit<LevelPickup, 'look'>;
  Timer: LevelTimer;
  Counter: LevelCounter;
  Ending: LevelEnding;
  Spawner: TroopSpawner;
  Unit: Troop;
  /** A Route, a game's node, or anything else that a link joins. */
  Other: LevelNode;
}

export type Kind = keyof Nodes;

interface Common {
  /** Its place in the model's parts, and in a state. */
  index: number;
  /** The links from it, and those to it. */
  out: Wire[];
  into: Wire[];
  /** Where a player sets it off, unlocks it, takes it or fights it. */
  cells: number[];
  rooms: Room[];
  /** The item that it ignores a player without. */
  needs?: Item;
  /** What a player gets of it. */
  gives: Item[];
  /** Whether setting it off could leave a player worse off than leaving it alone. */
  isRisky: boolean;
}

export type PartOf<K extends Kind> = Common & { kind: K; node: Nodes[K] };
/** A node that takes part in how the level opens. */
export type Part = { [K in Kind]: PartOf<K> }[Kind];
export type Door = PartOf<'Door'>;

/** A link. Its signal and action are in small letters. */
export interface Wire {
  from: Part;
  signal: string;
  to: Part;
  action: string;
}

export interface Item {
  index: number;
  /** In small letters. */
  name: string;
  sources: Part[];
  users: Part[];
  /** The doors that use it up. */
  takers: Door[];
}

/** Cells that hang together, and where all the same things happen. */
export interface Room {
  index: number;
  /** One of its cells, and how many it has. */
  cell: number;
  size: number;
  sides: Room[];
  /** It is solid unless all of these are open. */
  doors: Door[];
  /** What a player sets off here, in the order that the sim tries them. */
  triggers: Part[];
  /** Who can be fought from here. */
  foes: Part[];
  hall: Hall;
}

/** A region of the level, stairs and all, with all doors shut, or else the cells of a door. */
export interface Hall {
  index: number;
  rooms: Room[];
  doors: Door[];
  sides: Set<Hall>;
}

/** Where a player starts, and with what. */
export interface Start extends TilePoint {
  team: number;
  items: Readonly<Record<string, number>>;
}

export interface Player {
  room: Room;
  team: number;
  items: Map<Item, number>;
}

/** As many as anyone could need. It fits a state, and so does twice as much. */
export const PLENTY = 1_000_000_000;

export const isPlain = ({ doors, triggers }: Room): boolean => doors.length + triggers.length === 0;

export const wiresFrom = ({ out }: Part, signal: string): Wire[] =>
  out.filter((wire) => wire.signal === signal);

export const isToldTo = ({ into }: Part, ...actions: string[]): boolean =>
  into.some(({ action }) => actions.includes(action));

export const canShut = (part: Part): boolean =>
  part.kind === 'Door' && isToldTo(part, 'close', 'toggle');

const linksTo = (part: Part, action: string) =>
  part.into.filter((wire) => wire.from !== part && wire.action === action && wire.signal).length;

export const goalOf = (counter: PartOf<'Counter'>): number =>
  counter.node.count ?? Math.max(1, linksTo(counter, 'add'));

export const startsAtOnce = (part: PartOf<'Timer'> | PartOf<'Spawner'>): boolean =>
  part.node.autoStart ?? linksTo(part, 'start') === 0;

/** Whether a switch or a zone heeds the units of a team. */
export const heeds = ({ kind, node }: Part, team: number): boolean =>
  (kind !== 'Switch' && kind !== 'Zone') || (node.team ?? team) === team;

/** Whether to come to it, or to reach it, is to finish the level. */
export const isFinish = ({ kind, node }: Part): boolean =>
  kind === 'Ending' ||
  (kind === 'Exit' && Boolean(node.scene)) ||
  (kind === 'Zone' && node.effect === 'goal');
