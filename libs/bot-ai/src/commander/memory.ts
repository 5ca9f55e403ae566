import type { Order } from '@isorama/packs';
import { createMindMemory, type MindMemory, type WorldPoint } from '@isorama/sim-core';
import { type BehaviourName } from './machine';

/** A soldier is in one squad, or in none until a behaviour picks it up. */
export const SQUADS = ['reserve', 'force', 'guard', 'raiders'] as const;
export type Squad = (typeof SQUADS)[number];

/** A squad's standing order. */
export type Post = WorldPoint & { order: Order };

/** How the squad that a phase depends on stood at the last decision. */
export interface Pulse {
  health: number;
  /** The mean, to its post. */
  distance: number;
  capture: number;
}

export interface Counters {
  decisions: number;
  commands: number;
  transitions: number;
  recoveries: number;
  attacks: number;
  retreats: number;
  raids: number;
  captured: number;
  lost: number;
}

/** All that a commander remembers from one decision to the next. Plain data. */
export interface CommanderMemory {
  mind: MindMemory;
  /** When it entered its phase, and the decisions since the last progress. */
  enteredAt: number;
  stalledCycles: number;
  pulse: Pulse;
  running: BehaviourName[];

  /** The ids of each squad's soldiers, and the order that they all have. */
  squads: Record<Squad, number[]>;
  posts: Partial<Record<Squad, Post>>;
  /** What the force is after. With no foe's building to take, `building` is 0 and it hunts units. */
  objective: { building: number; assault: boolean; startedAt: number } | undefined;
  /** How many of the force have died since it set out. */
  fallen: number;
  /** Its attacks since it last captured a building. */
  waves: number;
  raid: { building: number; endsAt: number; homeward: boolean } | undefined;
  nextRaidAt: number;
  /** The part of a soldier that production has earned. */
  credit: number;

  /** By building id: until when a blow on it counts as a threat, and until when it is left alone. */
  alarms: Readonly<Record<number, number>>;
  shunned: Readonly<Record<number, number>>;
  counters: Counters;
}

export const emptySquads = (): Record<Squad, number[]> => ({
  reserve: [],
  force: [],
  guard: [],
  raiders: [],
});

/** One that a decision may change. It is written out, since a spread of it costs as much as the rest. */
export const draftOf = (memory: CommanderMemory): CommanderMemory => ({
  mind: { ...memory.mind },
  enteredAt: memory.enteredAt,
  stalledCycles: memory.stalledCycles,
  pulse: memory.pulse,
  running: memory.running,
  squads: memory.squads,
  posts: memory.posts,
  objective: memory.objective,
  fallen: memory.fallen,
  waves: memory.waves,
  raid: memory.raid,
  nextRaidAt: memory.nextRaidAt,
  credit: memory.credit,
  alarms: memory.alarms,
  shunned: memory.shunned,
  counters: { ...memory.counters },
});

export const createCommanderMemory = (): CommanderMemory => ({
  mind: createMindMemory(),
  enteredAt: 0,
  stalledCycles: 0,
  pulse: { health: 0, distance: 0, capture: 0 },
  running: [],
  squads: emptySquads(),
  posts: {},
  objective: undefined,
  fallen: 0,
  waves: 0,
  raid: undefined,
  nextRaidAt: 0,
  credit: 0,
  alarms: {},
  shunned: {},
  counters: {
    decisions: 0,
    commands: 0,
    transitions: 0,
    recoveries: 0,
    attacks: 0,
    retreats: 0,
    raids: 0,
    captured: 0,
    lost: 0,
  },
});
