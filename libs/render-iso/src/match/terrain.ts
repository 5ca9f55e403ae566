import type { Rect } from '@isorama/scene';
import { DEFAULT_TILE_UNITS, NAV_KINDS, type LevelGrid } from '@isorama/sim-core/level';
import { ART_TILE } from '../art';
import { SOUTH, type ArtLook, type ArtSprite } from '../art/art-look';
import { builtInLook } from '../art/looks';
import { PageCache } from '../page-cache';
import type { Pass } from '../pass';
import { Projection } from '../projection';
import { mix, rgba, WHITE } from '../sprites/color';
import { FLOOR_DEPTH } from '../sprites/depths';
import { INKS } from '../sprites/inks';
import { Style } from '../sprites/sprite-list';
import { rectOf } from '../sprites/views';
import { ArtPen } from './figures';

const SLOW = NAV_KINDS.indexOf('slow');
const SOLID = NAV_KINDS.indexOf('solid');
/** With more ground tiles, or cells, than this in view, the terrain is drawn from cached pages. */
const MOST_GROUND_TILES = 6000;
const MOST_CELLS = 250_000;
/** Smaller cells than this are too small for a block's picture, and are drawn as columns of rock. */
const LEAST_BLOCK_UNITS = 75;
/** In world pixels: the rim of a rock, and how much it climbs at each terrace inward. */
const RIM_HEIGHT = 26;
const TERRACE_HEIGHT = 9;
const TERRACE_CELLS = [1, 2, 4];
const ROUGHNESS = 5;
const SHADOW_UNITS = 22;
const TALLEST = 2 * ART_TILE.height;

const PATCH_TILES = 7;
const DECOR_DEPTH = FLOOR_DEPTH + 0.5;

const LUSH = rgba(200, 218, 214);
const ROCK_LOW = rgba(139, 138, 134);
const ROCK_HIGH = rgba(188, 185, 176);
const LEFT_FACE = rgba(122, 121, 124);
const RIGHT_FACE = rgba(84, 86, 96);
const SHADOW = rgba(10, 18, 24, 70);
const SLOW_TINT = rgba(240, 190, 70, 90);

function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

/** From 0 to 255, and smooth between whole coordinates. */
function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number) =>
    (hash(left, row) & 255) * (left + 1 - x) + (hash(left + 1, row) & 255) * (x - left);
  return (along(top) * (top + 1 - y) + along(top + 1) * (y - top)) | 0;
}

/** The built-in tiles. An action's frames are the variants of one. */
class Tiles {
  readonly pen = new ArtPen(1);
  private readonly variants: Record<string, readonly ArtSprite[]> = {};

  constructor(private readonly look: ArtLook) {}

  resize(size: number): void {
    this.pen.take(this.look, this.look.rest[SOUTH], size);
  }

  variant(kind: 'ground' | 'decor' | 'rock' | 'wall', x: number, y: number): ArtSprite {
    const sprites = (this.variants[kind] ??= (this.look.action(kind) ?? this.look.rest)[
      SOUTH
    ].sprites);
    return sprites[hash(x, y) % sprites.length];
  }
}

/** The ground and rocks of a world that has nav cells but no scene file. */
export class Terrain {
  readonly projection: Projection;
  /** How many cells lie along a ground tile's edge. */
  private readonly groundCells: number;
  /** Each column's height, from when it is first drawn. */
  private heights?: Uint8Array;
  private readonly pages = new PageCache((pass) => {
    this.paint(pass);
    pass.list.sortFrom(0);
  });

  constructor(
    private grid: LevelGrid,
    readonly tileUnits: number,
  ) {
    this.projection = Projection.ofTerrain(tileUnits);
    this.groundCells = Math.max(1, Math.round(DEFAULT_TILE_UNITS / tileUnits));
  }

  setGrid(grid: LevelGrid): void {
    this.grid = grid;
    this.heights = undefined;
    this.pages.invalidate();
  }

  bounds(): Rect {
    return this.projection.grid.screenBounds(this.grid);
  }

  /** The caller sorts what this adds. */
  draw(pass: Pass): void {
    if (typeof builtInLook(pass.images, 'terrain') === 'string') return;
    const { width, height } = rectOf(pass.view);
    const { xAxis } = this.projection;
    const cells = Math.min((width * height) / (2 * xAxis.x * xAxis.y), this.grid.cells.length);
    const far = cells > MOST_CELLS || cells / this.groundCells ** 2 > MOST_GROUND_TILES;
    if (!far || !pass.cached) return this.paint(pass);
    const bounds = this.bounds();
    pass.list.atDepth(FLOOR_DEPTH);
    this.pages.draw(pass, { ...bounds, y: bounds.y - TALLEST, height: bounds.height + TALLEST });
  }

  private paint(pass: Pass): void {
    const look = builtInLook(pass.images, 'terrain');
    if (typeof look === 'string') return;
    const art = new Tiles(look);
    const { grid } = this;
    this.paintGround(pass, art);
    art.resize(this.tileUnits / DEFAULT_TILE_UNITS);
    const asBlocks = this.tileUnits >= LEAST_BLOCK_UNITS;
    this.forEachRow(pass, 1, TALLEST, (y, from, to) => {
      const row = (y - grid.y) * grid.width - grid.x;
      for (let x = from; x <= to; x++) {
        const cell = grid.cells[row + x];
        if (cell === SLOW) this.drawFlat(pass, x, y, SLOW_TINT);
        else if (cell !== SOLID) continue;
        else if (asBlocks) this.drawBlock(pass, art, x, y);
        else this.drawColumn(pass, x, y);
      }
    });
  }

  /** Patches of shade and scattered plants let the eye see that the view is moving. */
  private paintGround(pass: Pass, art: Tiles): void {
    const { groundCells, projection } = this;
    art.resize((groundCells * this.tileUnits) / DEFAULT_TILE_UNITS);
    this.forEachRow(pass, groundCells, ART_TILE.height / 2, (y, from, to) => {
      for (let x = from; x <= to; x++) {
        const worldX = projection.worldX(x, y) * groundCells;
        const worldY = projection.worldY(x + 0.5, y + 0.5) * groundCells;
        const lushness = noise(x / PATCH_TILES, y / PATCH_TILES);
        pass.list.atDepth(FLOOR_DEPTH);
        pass.list.pen(mix(WHITE, LUSH, lushness), Style.smooth | Style.seamless);
        const { base } = art.variant('ground', x, y);
        if (base) art.pen.add(pass.list, base, worldX, worldY);
        if (hash(y, x) % 1024 > lushness) continue;
        pass.list.atDepth(DECOR_DEPTH);
        art.pen.draw(pass.list, art.variant('decor', x + 1, y), worldX, worldY, WHITE);
      }
    });
  }

  /** Visits the squares of `side` cells that are in the grid, and in view if they rise by `rise`. */
  private forEachRow(
    { view }: Pass,
    side: number,
    rise: number,
    visit: (y: number, from: number, to: number) => void,
  ): void {
    const { grid } = this;
    const stepX = this.projection.xAxis.x * side;
    const stepY = this.projection.xAxis.y * side;
    const overhang = rise / 4;
    const [leastSum, mostSum] = [view.top / stepY - 3, (view.bottom + rise) / stepY];
    const leastDifference = (view.left - overhang) / stepX - 2;
    const mostDifference = (view.right + overhang) / stepX + 2;
    const [left, right] = [Math.floor(grid.x / side), Math.ceil((grid.x + grid.width) / side) - 1];
    const top = Math.max(Math.ceil((leastSum - mostDifference) / 2), Math.floor(grid.y / side));
    const bottom = Math.min((mostSum - leastDifference) / 2, (grid.y + grid.height) / side - 1e-6);
    for (let y = top; y <= bottom; y++) {
      const from = Math.ceil(Math.max(leastSum - y, leastDifference + y, left));
      visit(y, from, Math.floor(Math.min(mostSum - y, mostDifference + y, right)));
    }
  }

  private isSolid(x: number, y: number): boolean {
    const { grid } = this;
    const [column, row] = [x - grid.x, y - grid.y];
    const inside = column >= 0 && column < grid.width && row >= 0 && row < grid.height;
    return inside && grid.cells[row * grid.width + column] === SOLID;
  }

  /** Colours the ground from a cell on, for `length` cells along x. */
  private drawFlat({ list }: Pass, x: number, y: number, color: number, length = 1): void {
    const { projection } = this;
    const { x: stepX, y: stepY } = projection.xAxis;
    const [worldX, worldY] = [projection.worldX(x, y), projection.worldY(x, y)];
    list.pen(color);
    list.atDepth(DECOR_DEPTH);
    list.add(INKS.solid, worldX, worldY, stepX * length, stepY * length, -stepX, stepY);
  }

  /** A line of cells one thick is a wall, and anything else is rock. */
  private drawBlock({ list }: Pass, art: Tiles, x: number, y: number): void {
    const { projection } = this;
    const solid = (dx: number, dy: number) => this.isSolid(x + dx, y + dy);
    const inLine = solid(1, 0) || solid(-1, 0) || solid(0, 1) || solid(0, -1);
    const thick = [-1, 1].some((dx) =>
      [-1, 1].some((dy) => solid(dx, 0) && solid(0, dy) && solid(dx, dy)),
    );
    const sprite = art.variant(inLine && !thick ? 'wall' : 'rock', x, y);
    list.pen(WHITE);
    list.atDepth(x + y + 1);
    const [worldX, worldY] = [projection.worldX(x, y), projection.worldY(x + 0.5, y + 0.5)];
    art.pen.draw(list, sprite, worldX, worldY, WHITE);
  }

  private heightAt(x: number, y: number): number {
    if (!this.isSolid(x, y)) return 0;
    const { grid } = this;
    this.heights ??= new Uint8Array(grid.cells.length);
    return (this.heights[(y - grid.y) * grid.width + x - grid.x] ||= this.measure(x, y));
  }

  /** Rock climbs in terraces from its rim, so a cluster reads as a mound and a thin line as a wall. */
  private measure(x: number, y: number): number {
    let height = RIM_HEIGHT + (hash(x >> 1, y >> 1) % ROUGHNESS);
    for (const far of TERRACE_CELLS) {
      const across = this.isSolid(x - far, y) && this.isSolid(x + far, y);
      if (!across || !this.isSolid(x, y - far) || !this.isSolid(x, y + far)) break;
      height += TERRACE_HEIGHT;
    }
    return height;
  }

  private drawColumn(pass: Pass, x: number, y: number): void {
    const { list } = pass;
    const { projection } = this;
    const { x: stepX, y: stepY } = projection.xAxis;
    const height = this.heightAt(x, y);
    const topX = projection.worldX(x, y);
    const topY = projection.worldY(x, y) - height;
    const leftDrop = height - this.heightAt(x, y + 1);
    const rightDrop = height - this.heightAt(x + 1, y);
    if (rightDrop === height) this.drawFlat(pass, x + 1, y, SHADOW, SHADOW_UNITS / this.tileUnits);

    list.pen(LEFT_FACE, Style.smooth);
    list.atDepth(x + y + 1);
    if (leftDrop > 0) list.add(INKS.cliff, topX - stepX, topY + stepY, stepX, stepY, 0, leftDrop);
    list.color = RIGHT_FACE;
    if (rightDrop > 0) list.add(INKS.cliff, topX, topY + 2 * stepY, stepX, -stepY, 0, rightDrop);
    list.color = mix(ROCK_LOW, ROCK_HIGH, (height - RIM_HEIGHT) * 6 + (hash(x, y) % 48));
    list.add(INKS.solid, topX, topY, stepX, stepY, -stepX, stepY);
  }
}
