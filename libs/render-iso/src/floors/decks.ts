import {
  allLayers,
  floorOfLayer,
  type Cells,
  type Ground,
  type Placement,
  type Point,
  type Rect,
} from '@isorama/scene';
import { overlaps, viewOf } from '../sprites/views';

const SIDE = 16;
const [EMPTY, UNKNOWN] = [0, -1];
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Cells of one floor that have tiles and touch each other, such as a bridge or a storey. */
export interface Deck {
  readonly floor: number;
  /** Those of any higher floor that lie over it. */
  readonly above: ReadonlySet<Deck>;
}

interface Source {
  readonly cells: Cells;
  readonly offset: Point;
  /** In cells of the ground. */
  readonly area: Rect;
}

/** Where each floor has tiles. It reads only the parts that it is asked about, and follows no edit. */
export class Decks {
  private readonly sources = new Map<number, Source[]>();
  /** By floor, squares of cells. Each is `EMPTY`, `UNKNOWN`, or one more than its deck's index. */
  private readonly squares = new Map<number, Map<number, Int32Array>>();
  private readonly found: Deck[] = [];

  constructor(
    private readonly placements: readonly Placement[],
    private readonly ground: Ground,
    private readonly floors: readonly number[],
  ) {}

  covers(floor: number, x: number, y: number): boolean {
    return this.squareAt(floor, x, y)[placeOf(x, y)] !== EMPTY;
  }

  at(floor: number, x: number, y: number): Deck | undefined {
    const label = this.squareAt(floor, x, y)[placeOf(x, y)];
    return label === UNKNOWN ? this.flood(floor, x, y) : this.found[label - 1];
  }

  /** As `at`, but it finds no deck that has not been asked for, which could be all of the ground. */
  knownAt(floor: number, x: number, y: number): Deck | undefined {
    const label = this.squareAt(floor, x, y)[placeOf(x, y)];
    return label > 0 ? this.found[label - 1] : undefined;
  }

  private flood(floor: number, firstX: number, firstY: number): Deck {
    const deck = { floor, above: new Set<Deck>() };
    const label = this.found.push(deck);
    const higher = this.floors.filter((other) => other > floor);
    const waiting = [Math.floor(firstX), Math.floor(firstY)];
    this.squareAt(floor, firstX, firstY)[placeOf(firstX, firstY)] = label;
    while (waiting.length > 0) {
      const [x, y] = waiting.splice(-2);
      for (const other of higher) {
        const over = this.at(other, x, y);
        if (over) deck.above.add(over);
      }
      for (const step of STEPS) {
        const square = this.squareAt(floor, x + step.x, y + step.y);
        const place = placeOf(x + step.x, y + step.y);
        if (square[place] !== UNKNOWN) continue;
        square[place] = label;
        waiting.push(x + step.x, y + step.y);
      }
    }
    return deck;
  }

  private squareAt(floor: number, x: number, y: number): Int32Array {
    let squares = this.squares.get(floor);
    if (!squares) this.squares.set(floor, (squares = new Map()));
    const left = Math.floor(x) & -SIDE;
    const top = Math.floor(y) & -SIDE;
    const key = (top / SIDE) * 2 ** 16 + left / SIDE;
    let square = squares.get(key);
    if (!square) squares.set(key, (square = this.read(floor, left, top)));
    return square;
  }

  private read(floor: number, left: number, top: number): Int32Array {
    const square = new Int32Array(SIDE * SIDE);
    const box = viewOf({ x: left, y: top, width: SIDE, height: SIDE }, 1);
    for (const { cells, offset, area } of this.sourcesOf(floor)) {
      if (!overlaps(box, area)) continue;
      for (let place = 0; place < square.length; place++) {
        const cell = { x: left + (place % SIDE), y: top + Math.floor(place / SIDE) };
        const { x, y } = this.ground.tileOfCell(cell);
        if (cells.get(x - offset.x, y - offset.y) !== 0) square[place] = UNKNOWN;
      }
    }
    return square;
  }

  private sourcesOf(floor: number): Source[] {
    let sources = this.sources.get(floor);
    sources ??= this.placements.flatMap((placement) => {
      const { scene, offset, visible } = placement;
      return (visible ? allLayers(scene.map) : []).flatMap((layer) => {
        if (layer.type !== 'tilelayer' || floorOfLayer(placement, layer) !== floor) return [];
        if (!scene.layerState(layer).plays) return [];
        const own = scene.bounds();
        const tiles = { ...own, x: own.x + offset.x, y: own.y + offset.y };
        return { cells: layer.cells, offset, area: this.ground.boundsOfTiles(tiles) };
      });
    });
    this.sources.set(floor, sources);
    return sources;
  }
}

const placeOf = (x: number, y: number) =>
  (Math.floor(y) & (SIDE - 1)) * SIDE + (Math.floor(x) & (SIDE - 1));
