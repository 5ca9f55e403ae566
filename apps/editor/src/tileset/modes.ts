import { lookMode } from '../looks/mode';
import type { TilesetMode } from './mode';
import { tilesMode } from './tiles';

/** In the order of their buttons. */
export const MODES: readonly TilesetMode[] = [tilesMode, lookMode];
