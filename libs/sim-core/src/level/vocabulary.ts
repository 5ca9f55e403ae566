/** Lists whose order is part of the state: a unit stores an index into each. Append only. */
export const ROLES = ['survivor', 'monster', 'hero', 'soldier', 'crew', 'scout'] as const;
export const RARITIES = ['normal', 'magic', 'rare', 'unique'] as const;
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export const PICKUP_KINDS = ['health', 'mana', 'ammo', 'weapon', 'armour', 'gold'] as const;
/** A weapon pickup's amount is an index here. Every scout starts with the first. */
export const WEAPONS = ['pistol', 'rifle', 'shotgun'] as const;
export const BUILDING_KINDS = ['barracks', 'depot'] as const;
export const STRATEGIES = [
  'balanced',
  'aggressive',
  'defensive',
  'expansionist',
  'economic',
  'harasser',
  'rusher',
] as const;

/** A cell's value in a level's grid is its index here, which is also the nav library's `Cell`. */
export const NAV_KINDS = ['open', 'slow', 'solid'] as const;

export type Role = (typeof ROLES)[number];
export type Rarity = (typeof RARITIES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
export type PickupKind = (typeof PICKUP_KINDS)[number];
export type WeaponName = (typeof WEAPONS)[number];
export type BuildingKind = (typeof BUILDING_KINDS)[number];
export type Strategy = (typeof STRATEGIES)[number];
export type NavKind = (typeof NAV_KINDS)[number];

export const MAX_TEAMS = 8;
/** The most units that one spawner keeps. */
export const MAX_SPAWNED = 200_000;

/**
 * The way an occupant faces at each furniture angle, in tile axes. At 0 and 1 that is toward the
 * viewer, so a console hides its user. A horizontal flip swaps 0 with 1, and 2 with 3.
 */
export const ANGLE_FACING = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
] as const;
