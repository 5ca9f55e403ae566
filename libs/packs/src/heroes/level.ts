import { z } from 'zod';

export const HERO_ROLES = ['hero'] as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const heroFields = {
  kit: z.string().optional().describe('A hero’s abilities. Unset: its team’s.'),
  difficulty: z.enum(DIFFICULTIES).optional().describe('A hero’s reflexes. Unset: its team’s.'),
};
