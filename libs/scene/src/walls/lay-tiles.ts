import { settle } from '../geometry/objects';
import { trace, type Axis, type Outline } from '../geometry/trace';
import { CHUNK_SIZE } from '../model/cells';
import type { Point } from '../model/plane';
import type { TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { GROUND, SLOW, SOLID, type Cause, type DraftGrid } from './draft-grid';
import type { Judge } from './judge';
import { tileThing } from './thing';
import { shapesOfCell, slabOf } from './tile-shapes';

/** A tile's collision shapes reach no further than this from its own cell. */
export const SHAPE_REACH = 64;
/** Set on the bits of a tile that takes more than adding them to its cell. */
const SPECIAL = 128;

/** What a tile does to the cells around the one that it is in, which is 0,0. */
interface Imprint {
  readonly runs: [y: number, from: number, to: number, bits: number][];
  readonly cuts: [x: number, y: number, axis: Axis, far: boolean][];
}

interface TileEffect extends Cause {
  readonly bits: number;
  readonly imprint?: Imprint;
  /** A hidden tile counts only where it is the lowest, and so is the floor. */
  readonly onlyAsFloor: boolean;
}

/** Outlines on the screen, in cells of the ground. */
export function onGround({ ground }: Scene, outlines: readonly Outline[], shift: Point): Outline[] {
  const place = ({ x, y }: Point) => settle(ground.fromScreen({ x: x + shift.x, y: y + shift.y }));
  return outlines.map(({ points, closed }) => ({ closed, points: points.map(place) }));
}

/** Lays one tile layer on a grid, as often as its scene is instanced. Each gid is judged once. */
export class TileLayerRules {
  readonly effects = new Map<number, TileEffect>();
  /** Nearly all gids are small, and an array finds those much sooner than a map. 0 until known. */
  readonly #smallBits = new Uint8Array(8192);

  constructor(
    private readonly scene: Scene,
    readonly layer: TileLayer,
    private readonly judge: Judge,
    /** Pixels from the floor's picture to this layer's. */
    private readonly shift: Point,
  ) {}

  lay(grid: DraftGrid, offset: Point): void {
    const { ground } = this.scene;
    const { cells, area } = grid;
    const small = this.#smallBits;
    const direct = !ground.renumbered && !grid.causes;
    const shaped: number[] = [];
    for (const { x: left, y: top, gids } of this.layer.cells.chunks()) {
      const [column, firstRow] = [left + offset.x - area.x, top + offset.y - area.y];
      for (let row = 0; row < CHUNK_SIZE; row++) {
        const rowInside = direct && firstRow + row >= 0 && firstRow + row < area.height;
        const start = (firstRow + row) * area.width + column;
        const [from, to] = rowInside ? [-column, area.width - column] : [0, 0];
        for (let i = 0; i < CHUNK_SIZE; i++) {
          const gid = gids[row * CHUNK_SIZE + i];
          if (gid === 0) continue;
          const bits = (gid < small.length && small[gid]) || this.#effectOf(gid).bits;
          if (bits < SPECIAL && i >= from && i < to) {
            cells[start + i] |= bits;
            continue;
          }
          const cell = ground.cellOfTile({ x: left + i, y: top + row });
          const [x, y] = [cell.x + offset.x, cell.y + offset.y];
          if (this.#layOne(grid, x, y, this.#effectOf(gid))) shaped.push(x, y, gid);
        }
      }
    }
    // Shapes go last, so that a bridge never clears the rail of the tile beside it.
    for (let i = 0; i < shaped.length; i += 3) {
      const [x, y, effect] = [shaped[i], shaped[i + 1], this.#effectOf(shaped[i + 2])];
      for (const [dy, from, to, bits] of effect.imprint?.runs ?? []) {
        for (let dx = from; dx < to; dx++) grid.add(grid.placeOf(x + dx, y + dy), bits, effect);
      }
      for (const [dx, dy, axis, far] of effect.imprint?.cuts ?? []) {
        grid.cut(x + dx, y + dy, axis, far, effect);
      }
    }
  }

  /** Gives whether its shapes are still to be laid. */
  #layOne(grid: DraftGrid, x: number, y: number, effect: TileEffect): boolean {
    const place = grid.placeOf(x, y);
    const overGround = place >= 0 && (grid.cells[place] & GROUND) !== 0;
    if (effect.onlyAsFloor && overGround) return false;
    // An open tile with nothing under it is the floor, and leaves a collision layer's marks.
    if (effect.ruling.verdict === 'open' && overGround) grid.clear(x, y, effect);
    else grid.add(place, effect.bits & ~SPECIAL, effect);
    return effect.imprint !== undefined;
  }

  #effectOf(gid: number): TileEffect {
    let effect = this.effects.get(gid);
    if (effect) return effect;
    const thing = tileThing(this.scene, this.layer, gid);
    const ruling = this.judge.rule(thing);
    const { verdict, marker, shapes, evenHidden } = ruling;
    const { tile } = thing;
    const isGround = !marker && verdict !== 'ignored';
    const imprint = this.#imprintOf(
      shapes && tile ? shapesOfCell(this.scene, tile, gid) : [],
      isGround && tile ? slabOf(this.scene, tile) : [],
    );
    const onlyAsFloor = thing.hidden && !evenHidden;
    const special = imprint || onlyAsFloor || verdict === 'open' || verdict === 'ignored';
    const bits =
      (verdict === 'solid' ? SOLID : verdict === 'slow' ? SLOW : 0) |
      (isGround ? GROUND : 0) |
      (special ? SPECIAL : 0);
    this.effects.set(gid, (effect = { thing, ruling, bits, imprint, onlyAsFloor }));
    if (gid < this.#smallBits.length) this.#smallBits[gid] = bits;
    return effect;
  }

  #imprintOf(outlines: readonly Outline[], slab: readonly Outline[]): Imprint | undefined {
    if (outlines.length + slab.length === 0) return undefined;
    const side = 2 * SHAPE_REACH + 1;
    const reach = { x: -SHAPE_REACH, y: -SHAPE_REACH, width: side, height: side };
    const imprint: Imprint = { runs: [], cuts: [] };
    for (const outline of onGround(this.scene, slab, this.shift)) {
      trace(outline, reach, { cover: (...run) => imprint.runs.push([...run, GROUND]), cut() {} });
    }
    for (const outline of onGround(this.scene, outlines, this.shift)) {
      trace(outline, reach, {
        cover: (...run) => imprint.runs.push([...run, SOLID]),
        cut(x, y, axis, far) {
          // A shape along the edge of its own cell belongs to that cell.
          const isOwn = (dx: number, dy: number) => x + dx === 0 && y + dy === 0;
          const ownIsFar = axis === 'x' ? isOwn(1, 0) : isOwn(0, 1);
          imprint.cuts.push([x, y, axis, ownIsFar || (far && !isOwn(0, 0))]);
        },
      });
    }
    return imprint;
  }
}
