/** What a designer can make a cell. */
export const NAV_KINDS = ['open', 'slow', 'solid'] as const;
export type NavKind = (typeof NAV_KINDS)[number];

/**
 * A cell's value in a level's grid is its index here, which is also the nav library's `Cell`. A gap
 * is where a floor has nothing to stand on, and is open to the floor below.
 */
export const CELL_KINDS = [...NAV_KINDS, 'gap'] as const;
export type CellKind = (typeof CELL_KINDS)[number];

/** The numbers that a floor may have. */
export const FLOORS = { least: -32, most: 63 };
/** The most flights of stairs in a level. */
export const MAX_STAIRS = 1000;
/** How far apart a flight's ends may be along either axis, in tiles. */
export const MAX_STAIRS_SPAN = 256;

export const MAX_TEAMS = 8;
/** The most units that one spawner keeps. */
export const MAX_SPAWNED = 200_000;
