import { furnitureProperties, reference } from '@isorama/packs/level';
import {
  DEFAULT_TILE_UNITS,
  FLOORS,
  TILE_UNITS,
  NAV_KINDS,
  stairsFields,
} from '@isorama/sim-core/level';
import { z } from 'zod';

// The properties that shape a scene but never reach a match as they are.

/** The map property `isorama`. A scene of a later version is refused. */
export const FORMAT_VERSION = 1;

const zBias = z.number().min(-1000).max(1000).default(0).describe('Added to its depth, in tiles.');
const pivot = z.number().min(-64).max(64).default(0);

export const mapProperties = z.object({
  preset: z.string().optional().describe('The SimConfig preset of its matches.'),
  config: z.string().optional().meta({
    description: 'Changes to the preset: JSON, or a path=value on each line.',
    multiline: true,
  }),
  tileUnits: z
    .number()
    .min(TILE_UNITS.least)
    .max(TILE_UNITS.most)
    .default(DEFAULT_TILE_UNITS)
    .describe('World units along a tile’s edge.'),
  instanceOnly: z
    .boolean()
    .default(false)
    .describe('It stands on the ground of the scenes that hold it, so its own is not checked.'),
});

const nav = z.enum(NAV_KINDS).optional();

export const layerProperties = z.object({
  solid: z
    .boolean()
    .optional()
    .describe(
      'All in it blocks, even when hidden; or, if false, nothing does. Unset: the rules decide.',
    ),
  nav: nav.describe('What the tiles and objects in it are, unless they say otherwise.'),
  ySort: z
    .boolean()
    .optional()
    .describe('Shares one depth sort with units, furniture and the ySort layers next to it.'),
  zBias,
});

export const floorProperty = z.object({
  floor: z
    .int()
    .min(FLOORS.least)
    .max(FLOORS.most)
    .optional()
    .describe('Makes it a storey or a platform, whose height on screen is its offset.'),
});

export const groupProperties = floorProperty.extend(layerProperties.shape);

export const navProperty = z.object({
  nav: nav.describe(
    'Paths avoid slow cells, and nothing enters solid ones. Open clears what is beneath, as a bridge. Unset: the rules decide.',
  ),
});

/** What a tile, or an object of no node type, can have. */
export const placeProperties = navProperty.extend({ zBias });

export const sceneFurnitureProperties = furnitureProperties.extend({
  nav: z.enum(NAV_KINDS).default('slow').describe('What its footprint is to those who walk.'),
  footprint: z
    .string()
    .optional()
    .describe('Its cells at angle 0, such as "0,0 1,0". Unset: those that it stands on.'),
  pivotX: pivot.describe('Where its user is: tiles along x from its anchor, at angle 0.'),
  pivotY: pivot.describe('The same along y.'),
  flipX: z
    .boolean()
    .default(false)
    .describe('Mirrors it left to right, on top of its tile’s flip.'),
  flipY: z
    .boolean()
    .default(false)
    .describe('Mirrors it top to bottom, on top of its tile’s flip.'),
  zBias,
});

export const stairsProperties = z.object({
  to: reference('Stairs', 'The other end. Only one of the two needs it.'),
  ...stairsFields,
});

export const cameraProperties = z.object({
  zoom: z.number().min(0.01).max(64).default(1).describe('Screen pixels to one of the map’s.'),
});

export const instanceProperties = z.object({
  scene: z
    .string()
    .optional()
    .meta({ description: 'The scene that it places.', file: ['.tmx', '.tmj', '.json'] }),
});
