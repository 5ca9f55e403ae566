import { animationMode } from './animation';
import { cutMode } from './cut';
import { lookMode } from './look';
import type { TilesetMode } from './mode';
import { shapesMode } from './shapes';
import { terrainMode } from './terrain';
import { tilesMode } from './tiles';

/** In the order of their buttons. */
export const MODES: readonly TilesetMode[] = [
  tilesMode,
  cutMode,
  terrainMode,
  animationMode,
  shapesMode,
  lookMode,
];
