// The game's settings and state come first, so that every other file knows their types.
import { setupGame, z, type WorldOf } from 'isorama/game';

const game = setupGame({
  settings: {
    sightRange: z.number().min(0).default(520).describe('How far a guard sees.'),
    sightDegrees: z.number().min(0).max(360).default(75).describe('How wide a guard’s cone is.'),
    noticeSeconds: z.number().min(0.1).default(0.5).describe('How long a guard takes to be sure.'),
    footstepRange: z.number().min(0).default(260).describe('How far a run is heard.'),
    coins: z.int().min(0).default(3).describe('How many coins the thief can throw.'),
    coinRange: z.number().min(0).default(500).describe('How far a falling coin is heard.'),
    alarmSeconds: z.number().min(0).default(12).describe('How long the bell rings.'),
    alarmSight: z.number().min(1).default(1.3).describe('Multiplies sight while it rings.'),
    nightSeconds: z.number().min(1).default(180).describe('The time until dawn.'),
  },
  state: ({ coins }) => ({ coins, stolen: 0, alarmUntil: 0 }),
});

export const { defineGame, defineNode, defineRole } = game;
export type World = WorldOf<typeof game>;

export const THIEVES = 0;
export const GUARDS = 1;
