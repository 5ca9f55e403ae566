import { bodyFields } from '@isorama/sim-core';
import { z } from 'zod';
import { abilitySchema, SLOTS_PER_FORM, type Ability } from '../combat/abilities';

export const FORMS = ['human', 'animal'] as const;
export type Form = (typeof FORMS)[number];

const slots = z.array(abilitySchema).length(SLOTS_PER_FORM);

export const kitSchema = z.strictObject({
  stance: z.enum(['brawler', 'kiter']).describe('Closes in, or holds a distance.'),
  ...bodyFields({ health: 600, mana: 100, manaRegen: 30, speed: 310 }),
  human: slots.describe('The abilities of the form that it starts in.'),
  animal: slots
    .refine((form) => form.every((slot) => slot.effect !== 'heal'), 'only a human form can heal')
    .describe('The abilities of its other form.'),
});
export type Kit = z.output<typeof kitSchema>;

type Numbers = [range: number, radius: number, cooldownTicks: number, power: number, cost: number];

const strike = (name: string, targeting: Ability['targeting'], numbers: Numbers) => {
  const [range, radius, cooldownTicks, power, cost] = numbers;
  return { name, targeting, range, radius, cooldownTicks, power, cost };
};
const heal = (name: string, power: number, cooldownTicks: number, cost: number) =>
  ({ name, effect: 'heal', power, cooldownTicks, cost }) as const;
const transform = (name: string) => ({ name, effect: 'transform', cooldownTicks: 60 }) as const;

export const DEFAULT_KITS: Record<string, z.input<typeof kitSchema>> = {
  brawler: {
    stance: 'brawler',
    human: [
      strike('Hammer', 'unit', [220, 0, 30, 70, 15]),
      strike('Quake', 'ground', [360, 160, 54, 45, 25]),
      heal('Second wind', 90, 150, 35),
      transform('Bear form'),
    ],
    animal: [
      strike('Maul', 'unit', [190, 0, 44, 120, 25]),
      strike('Swipe', 'unit', [240, 0, 24, 55, 15]),
      strike('Pounce', 'skillshot', [560, 60, 36, 60, 20]),
      transform('Human form'),
    ],
  },
  kiter: {
    stance: 'kiter',
    health: 560,
    human: [
      strike('Long shot', 'skillshot', [700, 70, 30, 80, 15]),
      strike('Volley', 'ground', [520, 160, 56, 40, 25]),
      heal('Salve', 75, 150, 35),
      transform('Wolf form'),
    ],
    animal: [
      strike('Bite', 'unit', [200, 0, 26, 75, 15]),
      strike('Leap', 'skillshot', [360, 60, 30, 65, 20]),
      strike('Howl', 'ground', [320, 150, 48, 35, 20]),
      transform('Human form'),
    ],
  },
  reaver: {
    stance: 'brawler',
    health: 620,
    speed: 320,
    human: [
      strike('Axe throw', 'unit', [360, 0, 40, 60, 20]),
      strike('Cleave', 'unit', [200, 0, 36, 90, 20]),
      heal('Bloodlust', 80, 140, 35),
      transform('Boar form'),
    ],
    animal: [
      strike('Gore', 'unit', [190, 0, 52, 165, 35]),
      strike('Stampede', 'ground', [420, 180, 60, 45, 25]),
      strike('Charge', 'skillshot', [300, 60, 28, 60, 15]),
      transform('Human form'),
    ],
  },
  seer: {
    stance: 'kiter',
    health: 580,
    speed: 300,
    human: [
      strike('Spark', 'skillshot', [480, 60, 22, 60, 15]),
      strike('Hex', 'unit', [340, 0, 40, 65, 20]),
      heal('Renewal', 110, 150, 35),
      transform('Spirit form'),
    ],
    animal: [
      strike('Moonbeam', 'skillshot', [750, 65, 34, 90, 20]),
      strike('Starfall', 'ground', [560, 200, 60, 40, 30]),
      strike('Antlers', 'unit', [210, 0, 30, 70, 15]),
      transform('Human form'),
    ],
  },
};
