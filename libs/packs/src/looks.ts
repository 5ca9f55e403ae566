/** The built-in figures that a role can be drawn as. A hero has one for each form. */
export const LOOKS = [
  'survivor',
  'monster',
  'human',
  'animal',
  'soldier',
  'crew',
  'scout',
] as const;
export type Look = (typeof LOOKS)[number];
