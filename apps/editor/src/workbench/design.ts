import {
  draftObject,
  FLIP_X,
  FLIP_Y,
  layOutFurniture,
  type Furniture,
  type FurnitureDefinition,
  type FurniturePicture,
  type PictureLayer,
  type Point,
  type Pose,
  type Scene,
  type ScreenPoint,
  type Tile,
  type TileChoice,
  type TilePoint,
} from '@isorama/scene';
import { minus } from '../geometry/plane';

/** A piece of furniture on the workbench. Every change makes a new one, so undo is a list of them. */
export interface Design extends Omit<FurnitureDefinition, 'tiles' | 'footprint'> {
  readonly name: string;
  readonly footprint: readonly Point[];
}

export const ANGLES = [0, 1, 2, 3];

export const EMPTY_LAYER: PictureLayer = { tiles: ANGLES.map(() => undefined), clips: [] };

export const BLANK_DESIGN: Design = {
  name: 'Chair',
  pictures: [EMPTY_LAYER],
  footprint: [{ x: 0, y: 0 }],
  pivot: { x: 0, y: 0 },
  nav: 'slow',
  job: 'sit',
};

/** Nobody uses it or walks through it, so no part of it is drawn in front of a user. */
export const PROP_DESIGN: Design = {
  ...BLANK_DESIGN,
  name: 'Prop',
  pictures: [{ ...EMPTY_LAYER, zBias: ANGLES.map(() => 0) }],
  nav: 'solid',
  job: 'none',
};

/** Four tiles are the four angles. Fewer are mirrored to make up the rest: 1 is 0's mirror, 3 is 2's. */
export function spreadOverAngles(tiles: readonly Tile[]): TileChoice[] {
  const [toward, away] = [tiles[0], tiles[Math.min(tiles.length - 1, 2)]];
  const or = (own: Tile | undefined, mirror: Tile) => ({ tile: own ?? mirror, mirrored: !own });
  return [
    { tile: toward, mirrored: false },
    or(tiles.length > 2 ? tiles[1] : undefined, toward),
    { tile: away, mirrored: false },
    or(tiles[3], away),
  ];
}

export const isCut = ({ clips }: PictureLayer) => clips.some((clip) => clip !== undefined);

/** The layer whose tiles stand for the piece, in Tiled and as its object's box. */
export function baseLayerOf({ pictures }: Design): PictureLayer | undefined {
  return pictures.find(({ tiles }) => tiles.some(Boolean));
}

/** A layer's tile at each angle. An angle that has none borrows another's. */
export function shownTiles({ tiles }: PictureLayer): (TileChoice | undefined)[] {
  return ANGLES.map((angle) => tiles[angle] ?? tiles.find(Boolean));
}

/** The design standing on cell 0,0, laid out by the same code as a placed piece. */
export function layOutDesign(scene: Scene, design: Design, pose: Pose): Furniture {
  const tiles = shownTiles(baseLayerOf(design) ?? EMPTY_LAYER);
  const at = { x: 0.5, y: 0.5 };
  // A plain class, so that a tile which is already some other furniture is only a picture here.
  const draft = draftObject(scene, { class: 'Picture', tile: tiles[pose.angle]?.tile, at });
  return layOutFurniture({ ...design, tiles }, scene.resolve(draft), pose);
}

/** A place on the ground of a laid-out design, as the design states it: from the anchor, at angle 0. */
export function unturned(scene: Scene, design: Design, pose: Pose, at: TilePoint): Point {
  const [u, v] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((pivot) => {
    const piece = layOutDesign(scene, { ...design, pivot }, pose);
    return minus(piece.pivot, piece.anchor);
  });
  const { x, y } = minus(at, layOutDesign(scene, design, pose).anchor);
  return { x: x * u.x + y * u.y, y: x * v.x + y * v.y };
}

/** One layer's picture in a pose, if it has one there. */
export function pictureOf(scene: Scene, design: Design, pose: Pose, layer: number) {
  if (!design.pictures[layer]?.tiles[pose.angle]) return undefined;
  const before = design.pictures.slice(0, layer).filter(({ tiles }) => tiles[pose.angle]).length;
  return layOutDesign(scene, design, pose).pictures.at(before);
}

const mirrored = (share: number, flipped: number) => (flipped ? 1 - share : share);

/** A place on screen as a pixel of the picture's unflipped tile, which is how a cut is stored. */
export function toTilePixel({ box, tile, flags }: FurniturePicture, { x, y }: ScreenPoint): Point {
  const pixel = (share: number, size: number) => Math.round(Math.max(0, Math.min(1, share)) * size);
  return {
    x: pixel(mirrored((x - box.x) / box.width, flags & FLIP_X), tile.width),
    y: pixel(mirrored((y - box.y) / box.height, flags & FLIP_Y), tile.height),
  };
}

export function fromTilePixel(
  { box, tile, flags }: FurniturePicture,
  { x, y }: Point,
): ScreenPoint {
  return {
    x: box.x + mirrored(x / tile.width, flags & FLIP_X) * box.width,
    y: box.y + mirrored(y / tile.height, flags & FLIP_Y) * box.height,
  };
}

/** `layer` showing only `clip` of `source`'s picture at an angle, and at each that has the same tile. */
export function withCut(
  layer: PictureLayer,
  source: PictureLayer,
  angle: number,
  clip: readonly Point[],
): PictureLayer {
  const same = (other: number) => source.tiles[other]?.tile.id === source.tiles[angle]?.tile.id;
  return {
    ...layer,
    tiles: ANGLES.map((other) => (same(other) ? source.tiles[other] : layer.tiles[other])),
    clips: ANGLES.map((other) => (same(other) ? clip : layer.clips[other])),
  };
}
