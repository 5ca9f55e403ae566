/** A gid is an unsigned 32-bit number: a tile's number in its map, under these four flags. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
/** Swaps x and y before the other flips. On a hexagonal map, turns by 60°. */
export const FLIP_DIAGONAL = 0x20000000;
export const ROTATE_HEX_120 = 0x10000000;
export const GID_MASK = 0x0fffffff;

export const bareGid = (gid: number): number => gid & GID_MASK;
export const gidFlags = (gid: number): number => (gid & ~GID_MASK) >>> 0;
/** `gid` with each of `flags` switched. */
export const toggleFlags = (gid: number, flags: number): number => (gid ^ flags) >>> 0;
