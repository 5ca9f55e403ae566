import type { BuildingKind, PickupKind } from '@isorama/packs/level';
import type { Look } from '@isorama/packs';
import type { Pose } from '@isorama/sim-core';
import atlas from './atlas.json';

// The pictures that any map can use. `npm run art` writes atlas.png and atlas.json.

/** The grid that the pictures were made for. Scale them by a map's tile width over this one. */
export const ART_TILE = { width: 128, height: 64 } as const;

/** A rectangle of atlas.png. Its corner is drawn at the ground point plus the offset. */
export interface ArtRect {
  x: number;
  y: number;
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
}

/** Draw `base`, which has the shadow, and then the grey `mask` multiplied by a team's colour. */
export interface ArtSprite {
  base: ArtRect;
  mask?: ArtRect;
}

export interface ArtAnimation {
  /** By facing, as in `FrameUnits`, and then by frame. */
  facings: ArtSprite[][];
  ticksPerFrame: number;
  /** One that does not loop holds its last frame. */
  loop: boolean;
}

export interface BuiltInArt {
  units: Record<Look, Record<Pose, ArtAnimation>>;
  pickups: Record<PickupKind, ArtSprite>;
  buildings: Record<BuildingKind, ArtSprite>;
  /** By furniture angle. The occupant goes between the two layers. */
  seats: { back: ArtSprite; front: ArtSprite }[];
  /** Variants for one tile, anchored at its centre. Any two ground tiles join; decor lies on them. */
  terrain: Record<'ground' | 'decor' | 'rock' | 'wall', ArtSprite[]>;
}

function rect([x, y, width, height, offsetX, offsetY]: number[]): ArtRect {
  return { x, y, width, height, offsetX, offsetY };
}

/** A packed sprite is the six numbers of its base, then those of its mask if it has one. */
function sprite(packed: number[]): ArtSprite {
  return { base: rect(packed), mask: packed.length > 6 ? rect(packed.slice(6)) : undefined };
}

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  convert: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value)]);
  return Object.fromEntries(entries);
}

export const ART: BuiltInArt = {
  units: mapValues(atlas.units, (poses) =>
    mapValues(poses, (pose) => ({ ...pose, facings: pose.facings.map((row) => row.map(sprite)) })),
  ),
  pickups: mapValues(atlas.pickups, sprite),
  buildings: mapValues(atlas.buildings, sprite),
  seats: atlas.seats.map((seat) => mapValues(seat, sprite)),
  terrain: mapValues(atlas.terrain, (variants) => variants.map(sprite)),
};
