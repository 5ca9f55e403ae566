import {
  gidFlags,
  placeProperties,
  readProperties,
  unionOf,
  type Rect,
  type Scene,
  type Tile,
} from '@isorama/scene';
import type { ImageStore } from '../image-store';
import { pixelsOf } from '../sprites/texture';
import { stripsOf } from './long-walls';
import { pieceOf, quadIn, type Piece } from './piece';
import { fitted, MISSING, reelOf } from './tile-art';

/** A tile counts as tall once it rises this share of a cell's height above its cell. */
const TALL_SHARE = 0.25;

/** How each gid is drawn in a tile layer, relative to its cell's origin. Its depth is its Z-bias. */
export class Stamps {
  /** A box, relative to a cell's origin, that holds any tile. */
  readonly reach: Rect;
  private readonly pieces = new Map<number, Piece | null>();
  private readonly rises = new Map<Piece, number>();
  private readonly hangs = new Map<Piece, number>();
  private readonly strips = new Map<Piece, Piece[] | undefined>();

  constructor(
    private readonly scene: Scene,
    private readonly images: ImageStore,
  ) {
    let reach = this.boxOf(undefined);
    for (const { tileset } of scene.tilesets) {
      const tiles = tileset.data.image ? tileset.tiles.slice(0, 1) : tileset.tiles;
      for (const tile of tiles) reach = unionOf(reach, this.reachOf(tile));
    }
    this.reach = reach;
  }

  /** Null while its image loads. */
  get(gid: number): Piece | null {
    let piece = this.pieces.get(gid | 0);
    if (piece === undefined) this.pieces.set(gid | 0, (piece = this.create(gid)));
    return piece;
  }

  preload(gids: Uint32Array): void {
    for (let i = 0, last = 0; i < gids.length; i++) {
      if (gids[i] !== last && gids[i] !== 0) this.get((last = gids[i]));
    }
  }

  /**
   * How many cells' heights it rises above its cell. That goes by its pixels, as floors often share
   * a sheet, and so a size, with walls.
   */
  riseOf(piece: Piece): number {
    let rise = this.rises.get(piece);
    if (rise === undefined) {
      const bitmap = pixelsOf(piece.reel.frames[0]);
      const clear = piece.downY > 0 ? (bitmap.firstOpaqueRow() / bitmap.height) * piece.downY : 0;
      rise = -(piece.bounds.y + clear) / this.scene.map.tileHeight - 1;
      this.rises.set(piece, rise);
    }
    return rise;
  }

  /** How many world pixels of it hang below its cell, as the sides of a platform may. */
  hangOf(piece: Piece): number {
    let hang = this.hangs.get(piece);
    if (hang === undefined) {
      hang = Math.max(piece.bounds.y + piece.bounds.height, 0);
      if (hang > 0 && piece.downY > 0) {
        const bitmap = pixelsOf(piece.reel.frames[0]);
        hang = Math.max(piece.y + (bitmap.endOfOpaqueRows() / bitmap.height) * piece.downY, 0);
      }
      this.hangs.set(piece, hang);
    }
    return hang;
  }

  isTall(piece: Piece): boolean {
    return this.riseOf(piece) > TALL_SHARE;
  }

  /** What stands in for it in a depth sort, if it is a long wall. */
  stripsOf(piece: Piece): readonly Piece[] | undefined {
    const { map } = this.scene;
    if (!this.strips.has(piece)) this.strips.set(piece, stripsOf(piece, -map.tileHeight / 2, map));
    return this.strips.get(piece);
  }

  private create(gid: number): Piece | null {
    const tile = this.scene.tile(gid);
    const reel = tile ? reelOf(this.images, tile) : MISSING;
    if (!reel) return null;
    const zBias = tile ? readProperties(placeProperties, tile.properties).values.zBias : 0;
    const hexagonal = this.scene.map.orientation === 'hexagonal';
    return pieceOf(reel, quadIn(this.boxOf(tile), gidFlags(gid), hexagonal), zBias);
  }

  private boxOf(tile: Tile | undefined): Rect {
    const { tileWidth, tileHeight } = this.scene.map;
    const cell = { x: 0, y: -tileHeight, width: tileWidth, height: tileHeight };
    if (!tile?.width || !tile.height) return cell;
    const { tileRenderSize, tileOffset = { x: 0, y: 0 } } = tile.tileset.data;
    const own = { x: 0, y: -tile.height, width: tile.width, height: tile.height };
    const box = tileRenderSize === 'grid' ? fitted(cell, tile) : own;
    const x = box.x + (tileOffset.x * box.width) / tile.width;
    return { ...box, x, y: box.y + (tileOffset.y * box.height) / tile.height };
  }

  /** Allows for any flip or turn. */
  private reachOf(tile: Tile): Rect {
    const { x, y, width, height } = this.boxOf(tile);
    const side = Math.max(width, height);
    const spin = this.scene.map.orientation === 'hexagonal' ? side / 2 : 0;
    const size = side + spin * 2;
    return { x: x - spin, y: y + height - side - spin, width: size, height: size };
  }
}
