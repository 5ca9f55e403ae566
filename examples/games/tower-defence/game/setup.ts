// The game's settings and state come first, so that every other file knows their types.
import { setupGame, z, type WorldOf } from 'isorama/game';

const game = setupGame({
  settings: {
    lives: z.int().min(1).default(10).describe('Each creep that gets through takes some.'),
    gold: z.int().min(0).default(160).describe('What the builder starts with.'),
    waves: z.int().min(1).max(100).default(8).describe('How many must be held off.'),
    waveSeconds: z.number().min(1).default(14).describe('The time from one wave to the next.'),
    growth: z.number().min(0).default(0.25).describe('The share of health that each wave adds.'),
    arrowCost: z.int().min(1).default(40).describe('The price of an arrow tower, or a level.'),
    cannonCost: z.int().min(1).default(70).describe('The price of a cannon, or a level.'),
  },
  // `toCome` counts the creeps that have been called and are not yet on the map.
  state: ({ lives, gold }) => ({ lives, gold, wave: 0, toCome: 0 }),
});

export const { defineGame, defineNode, defineRole } = game;
export type World = WorldOf<typeof game>;

export const DEFENDERS = 0;
export const CREEPS = 1;
