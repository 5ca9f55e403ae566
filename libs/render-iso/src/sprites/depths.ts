/** Depths that lie under and over everything that stands in a depth sort. */
export const FLOOR_DEPTH = -1e6;
export const GROUND_MARK_DEPTH = FLOOR_DEPTH + 1;
export const ROOF_DEPTH = 1e6;
