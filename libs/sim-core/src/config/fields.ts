import { z } from 'zod';

// Builders for SimConfig's fields. Each has a default, a range and a line of help.

export const amount = (value: number, help: string, max = 1e9) =>
  z.number().min(0).max(max).default(value).describe(help);

export const positive = (value: number, help: string, max = 1e9) =>
  z.number().positive().max(max).default(value).describe(help);

export const whole = (value: number, help: string, min = 0, max = 1_000_000) =>
  z.int().min(min).max(max).default(value).describe(help);

export const share = (value: number, help: string) => amount(value, help, 1);

export const seconds = (value: number, help: string) => amount(value, help, 86_400);

export const flag = (value: boolean, help: string) => z.boolean().default(value).describe(help);

/** A group of fields, all of which have defaults. */
export function section<Shape extends z.ZodRawShape>(help: string, shape: Shape) {
  const object = z.strictObject(shape);
  return object.prefault({} as z.input<typeof object>).describe(help);
}

/** The values of some sections or fields. */
export type SettingsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** The numbers that all units of a role share. */
export interface Body {
  health: number;
  mana: number;
  healthRegen: number;
  manaRegen: number;
  speed: number;
  radius: number;
  /** Of a blow, for a role that strikes. */
  damage?: number;
}

/** The fields that every kind of unit has. */
export const bodyFields = (body: Partial<Body> & Pick<Body, 'health' | 'speed'>) => ({
  health: positive(body.health, 'Hit points.'),
  mana: amount(body.mana ?? 0, 'The pool that abilities draw on.'),
  healthRegen: amount(body.healthRegen ?? 0, 'Hit points regained a second.'),
  manaRegen: amount(body.manaRegen ?? 0, 'Mana regained a second.'),
  speed: amount(body.speed, 'World units a second.', 5000),
  radius: positive(body.radius ?? 20, 'Half the space that it keeps from others.', 200),
});
