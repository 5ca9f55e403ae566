export const SCOUT_ROLES = ['scout'] as const;

/** A weapon pickup's amount is an index here. Every scout starts with the first. */
export const WEAPONS = ['pistol', 'rifle', 'shotgun'] as const;
export type WeaponName = (typeof WEAPONS)[number];
