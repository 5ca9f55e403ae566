/** A cell's value in a level's grid is its index here, which is also the nav library's `Cell`. */
export const NAV_KINDS = ['open', 'slow', 'solid'] as const;
export type NavKind = (typeof NAV_KINDS)[number];

export const MAX_TEAMS = 8;
/** The most units that one spawner keeps. */
export const MAX_SPAWNED = 200_000;
