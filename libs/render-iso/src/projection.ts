import { createGrid, createGround, type Grid, type GridShape, type Ground } from '@isorama/scene';
import { DEFAULT_TILE_UNITS } from '@isorama/sim-core/level';
import { ART_TILE } from './art';

/** How the ground lies on the screen, as plain numbers for loops that place thousands of things. */
export class Projection {
  readonly grid: Grid;
  readonly ground: Ground;
  /** Whether its cells are diamonds, as on a staggered map too. */
  readonly isometric: boolean;
  /** World pixels down the screen for each step of depth. */
  readonly depthPixels: number;
  /** The screen steps along each axis of the ground. They mean nothing on a hexagonal map. */
  readonly xAxis: { x: number; y: number };
  readonly yAxis: { x: number; y: number };
  private readonly origin: { x: number; y: number };

  constructor(
    shape: GridShape,
    /** World pixels for each pixel of the built-in art. */
    readonly artScale = shape.tileWidth / (isDiamond(shape) ? ART_TILE.width : ART_TILE.height),
  ) {
    this.grid = createGrid(shape);
    this.ground = createGround(shape);
    this.isometric = isDiamond(shape);
    this.depthPixels = shape.tileHeight / (isDiamond(shape) ? 2 : 1);
    const [origin, alongX, alongY] = [
      { x: 0, y: 0 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
    ].map(this.ground.toScreen);
    this.origin = origin;
    this.xAxis = { x: alongX.x - origin.x, y: alongX.y - origin.y };
    this.yAxis = { x: alongY.x - origin.x, y: alongY.y - origin.y };
  }

  /** For a world with no scene file. A figure keeps its size, however small the cells are. */
  static ofTerrain(tileUnits: number): Projection {
    const share = tileUnits / DEFAULT_TILE_UNITS;
    const size = { tileWidth: ART_TILE.width * share, tileHeight: ART_TILE.height * share };
    return new Projection({ orientation: 'isometric', height: 0, ...size }, 1);
  }

  worldX(tileX: number, tileY: number): number {
    return this.origin.x + tileX * this.xAxis.x + tileY * this.yAxis.x;
  }

  worldY(tileX: number, tileY: number): number {
    return this.origin.y + tileX * this.xAxis.y + tileY * this.yAxis.y;
  }

  /** In tiles: x + y on an isometric map, and y on an orthogonal one. */
  depthAt(tileX: number, tileY: number): number {
    const { ground } = this;
    const y = ground.isPlane
      ? this.worldY(tileX, tileY)
      : ground.toScreen({ x: tileX, y: tileY }).y;
    return y / this.depthPixels;
  }
}

function isDiamond({ orientation }: GridShape): boolean {
  return orientation === 'isometric' || orientation === 'staggered';
}
