import type { Point } from '@isorama/scene';
import { cellKey, type Neighbours } from '../map/neighbours';
import type { Projection } from '../projection';
import { fade, multiply, rgba } from '../sprites/color';
import { DEPTH_STEPS, depthKey, sortByKey } from '../sprites/depth-sort';
import { FLOOR_DEPTH, ROOF_DEPTH } from '../sprites/depths';
import { showsAt } from '../sprites/rasterize';
import { erase, splitOff, topOf } from '../sprites/split';
import { Field, SPRITE_WORDS, type SpriteList } from '../sprites/sprite-list';
import type { Cutaway } from './cutaway';
import type { Decks } from './decks';
import type { Flights } from './flights';
import type { Heights } from './heights';
import type { Stander } from './sightlines';

const DIMMED = rgba(110, 114, 128);
const [FLOOR_KEY, ROOF_KEY] = [FLOOR_DEPTH, ROOF_DEPTH].map(depthKey);
/**
 * The art of stairs goes this far back, and whoever is on them goes to just in front of the art in
 * the next cell. That is still behind any wall in the next cell.
 */
const STAIRS_SINK = 1 / 8;
const CLIMBER_LEAD = 1 - STAIRS_SINK / 2;

/**
 * `scenery` may be a wall or the art of stairs. `whole` is never cut, and a `backdrop` or an
 * `overlay` lies under or over every floor.
 */
export type Sort = 'scenery' | 'thing' | 'whole' | 'backdrop' | 'overlay';

/** Sprites that follow each other in the list, and show one thing at one place. */
interface Run {
  start: number;
  floor: number;
  /** In tiles. */
  x: number;
  y: number;
  sort: Sort;
  /** How many world pixels a tile hangs below its cell. */
  hang: number;
}

export interface StackOptions {
  /** No higher floor is drawn. */
  top?: number;
  /** Whether the floors under `top` are dimmed. */
  dims: boolean;
}

/**
 * Puts the sprites of a picture with floors in order. Floors are drawn lowest first, each sorted by
 * depth. The eye looks down, so that is right for all that stays under the next floor's height. The
 * part of a sprite that rises past it in the open, such as a head or a tree's crown, is cut off and
 * sorted with that floor. The cut goes by depth alone, so things keep their order across it.
 */
export class Stack {
  readonly heights: Heights;
  /** Set if floors were drawn from cached pages, out of which no deck can be cut. */
  isPaged = false;
  private readonly decks: Decks;
  private readonly flights: Flights;
  private readonly runs: Run[] = [];
  /** By sprite: its run, and the index of the floor that it is sorted with. */
  private readonly owners: Run[] = [];
  private readonly levels: number[] = [];

  constructor(
    private readonly list: SpriteList,
    private readonly projection: Projection,
    readonly cutaway: Cutaway,
    private readonly options: StackOptions,
  ) {
    ({
      heights: this.heights,
      decks: this.decks,
      flights: this.flights,
    } = cutaway.sightlines.storeys);
    this.mark(0, 0, 0, 'whole');
  }

  shows(floor: number): boolean {
    return floor <= (this.options.top ?? Infinity);
  }

  /** How much shows of what is at a place. */
  opacityAt(floor: number, x: number, y: number): number {
    return this.shows(floor) ? this.cutaway.opacityAt(floor, x, y) : 0;
  }

  /** The same for a figure, which may be on stairs. */
  opacityOf(elevation: number, x: number, y: number): number {
    return this.opacityAt(this.floorOf(elevation, x, y), x, y);
  }

  /** Says where the next sprites belong. */
  mark(floor: number, x: number, y: number, sort: Sort = 'thing', hang = 0): void {
    const start = this.list.count;
    this.runs.push({ start, floor, x, y, sort, hang });
  }

  floorOf(elevation: number, x: number, y: number): number {
    return this.cutaway.sightlines.floorOf(elevation, x, y, this.options.top);
  }

  /** Marks a figure, and gives the depth to draw it at. */
  stand(elevation: number, x: number, y: number, depth: number, neighbours: Neighbours): number {
    const floor = this.floorOf(elevation, x, y);
    this.mark(floor, x, y);
    return this.depthOn(elevation, floor, x, y, neighbours.settle(x, y, depth, floor));
  }

  /** As `stand`, for what is not in the list and so cannot be cut, such as an actor. */
  standWhole(stander: Stander, neighbours: Neighbours): number {
    const { elevation, x, y } = stander;
    const depth = this.stand(elevation, x, y, this.projection.depthAt(x, y), neighbours);
    this.mark(this.cutaway.sightlines.floorOfWhole(stander), x, y, 'whole');
    return depth;
  }

  /** A figure's depth, which on stairs puts it over their art. Climbers keep their own order. */
  private depthOn(elevation: number, floor: number, x: number, y: number, depth: number): number {
    const low = this.flights.over(floor, x, y)?.low;
    if (!low && elevation <= floor) return depth;
    const [cellX, cellY] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
    const centre = this.projection.depthAt(cellX, cellY);
    const lead = (depth - centre + 1) / 64;
    if (elevation > floor) return centre + CLIMBER_LEAD + lead;
    return low?.x === cellX && low.y === cellY ? Math.max(depth, centre + lead) : depth;
  }

  /** Cuts the sprites where they pass through a floor's height, and sorts them all. */
  arrange(): void {
    const { list, runs, heights, levels, owners } = this;
    const { count } = list;
    levels.length = owners.length = count;
    // A floor with nothing in view cannot cover what rises through it.
    const inView = new Set<number>();
    const endOf = (place: number) => (place + 1 < runs.length ? runs[place + 1].start : count);
    for (let place = 0, last = NaN; place < runs.length; place++) {
      const { start, floor } = runs[place];
      if (floor !== last && endOf(place) > start) inView.add((last = floor));
    }
    const ceilings = heights.numbers.map((floor) =>
      inView.has(floor) && this.shows(floor) ? heights.offsetAt(floor).y : Infinity,
    );
    runs.forEach((run, place) => {
      const end = endOf(place);
      for (let index = run.start; index < end; index++) this.place(index, run, ceilings);
    });
    list.sortFrom(0);
    sortByKey(list.order, new Int32Array(levels), 0, list.count);
  }

  /**
   * After `arrange`: the cells, by `cellKey`, of the scenery that hides someone. That to either side
   * goes with it, or it would look like a gap in a wall.
   */
  wallsBefore(watched: Stander): Set<number> {
    const { list, owners, levels } = this;
    const { elevation, x, y } = watched;
    const floor = this.floorOf(elevation, x, y);
    const level = this.heights.indexOf(floor);
    const key = depthKey(this.depthOn(elevation, floor, x, y, this.projection.depthAt(x, y)));
    const body = this.cutaway.sightlines.bodyOf(watched);
    const beside = [-1, 1].map((way) => ({ ...body[0], x: body[0].x + way * watched.height }));
    const cells = new Set<number>();
    let isHidden = false;
    for (let index = 0; index < levels.length; index++) {
      if (list.keys[index] <= key || levels[index] < level) continue;
      const run = owners[index];
      if (run.sort !== 'scenery' || topOf(list, index) > body[0].y) continue;
      const covers = (point: Point) => showsAt(list, index, point.x, point.y);
      const hides = body.some(covers);
      if (hides || beside.some(covers)) cells.add(cellKey(run.x, run.y, run.floor));
      isHidden ||= hides;
    }
    return isHidden ? cells : new Set();
  }

  /** After `arrange`: dims, fades and takes away what is not to be seen in full. */
  shade(): void {
    const { list, owners, cutaway } = this;
    const { top = -Infinity, dims } = this.options;
    if (top === -Infinity && cutaway.isEmpty) return;
    for (let index = 0; index < owners.length; index++) {
      const { floor, x, y, sort } = owners[index];
      if (sort === 'backdrop' || sort === 'overlay') continue;
      const isWall = sort === 'scenery' && list.keys[index] > FLOOR_KEY;
      const opacity =
        this.opacityAt(floor, x, y) * (isWall ? cutaway.wallOpacityAt(floor, x, y) : 1);
      const color = index * SPRITE_WORDS + Field.color;
      if (opacity === 0) erase(list, index);
      else if (opacity < 1) list.words[color] = fade(list.words[color], opacity);
      if (dims && floor < top) list.words[color] = multiply(list.words[color], DIMMED);
    }
  }

  /** After `arrange`: the floor of the thing that a sprite shows. */
  floorOfSprite(index: number): number {
    return this.owners[index].floor;
  }

  /** After `arrange`: the floor that a sprite is sorted with. */
  levelOfSprite(index: number): number {
    return this.heights.numbers[this.levels[index]];
  }

  /** `ceilings` has the height on screen of each floor, or ∞ for one that takes nothing in. */
  private place(index: number, run: Run, ceilings: readonly number[]): void {
    const { list, heights, levels, owners } = this;
    const { floor, x, y, sort, hang } = run;
    const own = heights.indexOf(floor);
    const key = list.keys[index];
    owners[index] = run;
    levels[index] = sort === 'backdrop' ? -1 : sort === 'overlay' ? ceilings.length : own;
    if ((sort !== 'scenery' && sort !== 'thing') || key >= ROOF_KEY) return;
    if (key <= FLOOR_KEY) return hang > 0 && own > 0 ? this.drop(index, run, own) : undefined;
    if (sort === 'scenery' && this.flights.over(floor, x, y)) {
      list.keys[index] -= STAIRS_SINK * DEPTH_STEPS;
      return;
    }

    const groundY = (key / DEPTH_STEPS) * this.projection.depthPixels;
    let lastCeiling = ceilings[own];
    for (let level = own + 1, part = index; level < ceilings.length; level++) {
      if (ceilings[level] >= lastCeiling) continue;
      const lineY = groundY + (lastCeiling = ceilings[level]);
      if (topOf(list, part) >= lineY) return;
      const upper = heights.numbers[level];
      if (this.decks.covers(upper, x, y) && this.opacityAt(upper, x, y) > 0) return;
      part = splitOff(list, part, lineY, 'above');
      if (part < 0) return;
      owners[part] = run;
      levels[part] = level;
    }
  }

  /** A block whose top is the floor stands on the floor below, so its sides are sorted with that. */
  private drop(index: number, run: Run, level: number): void {
    const { list, heights, projection } = this;
    const own = heights.offsetAt(run.floor).y;
    if (run.hang < (heights.offsetAt(heights.numbers[level - 1]).y - own) / 2) return;
    const depth = projection.depthAt(run.x, run.y);
    const part = splitOff(list, index, depth * projection.depthPixels + own, 'below');
    if (part < 0) return;
    list.keys[part] = depthKey(depth);
    this.owners[part] = run;
    this.levels[part] = level - 1;
  }
}
