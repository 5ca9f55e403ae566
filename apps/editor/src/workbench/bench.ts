import {
  floorPoint,
  type PictureLayer,
  type Point,
  type Pose,
  type Scene,
  type ScreenPoint,
  type Tile,
} from '@isorama/scene';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { distance, plus, tidy } from '../geometry/plane';
import {
  ANGLES,
  EMPTY_LAYER,
  fromTilePixel,
  isCut,
  pictureOf,
  spreadOverAngles,
  toTilePixel,
  unturned,
  withCut,
  type Design,
} from './design';

/** Tiles from the anchor, past which the pivot and the footprint cannot go. */
export const MAX_REACH = 8;
const PIVOT_STEP = 0.05;

export interface BenchState {
  design: Design;
  undone: readonly Design[];
  done: readonly Design[];
  /** What the large view and the layer's settings are about. */
  layer: number;
  angle: number;
  flipX: boolean;
  figure: boolean;
  /** Whether a choice of tile or Z-bias is for this angle alone. */
  oneAngle: boolean;
  mode: 'pivot' | 'footprint' | 'cut';
  /** The corners of a cut that is not finished. */
  corners: readonly ScreenPoint[];
}

/** The furniture workbench without its screen. Nothing in the project changes until it is saved. */
export class Bench {
  readonly state: StoreApi<BenchState>;
  #merge: unknown;

  constructor(
    readonly scene: Scene,
    design: Design,
  ) {
    this.state = createStore<BenchState>(() => ({
      design,
      done: [],
      undone: [],
      corners: [],
      layer: 0,
      angle: 0,
      flipX: false,
      figure: true,
      oneAngle: false,
      mode: design.job === 'none' ? 'footprint' : 'pivot',
    }));
  }

  get now(): BenchState {
    return this.state.getState();
  }

  get pose(): Pose {
    return { angle: this.now.angle, flipX: this.now.flipX };
  }

  /** Changes what is looked at. A cut under way is given up. */
  look(view: Partial<Omit<BenchState, 'design' | 'done' | 'undone'>>): void {
    this.state.setState({ corners: [], ...view });
  }

  /** Changes in a row with the same `merge` are one undo step. */
  change(parts: Partial<Design>, merge?: unknown): void {
    const { design, done } = this.now;
    const joins = merge !== undefined && merge === this.#merge;
    this.#merge = merge;
    this.#show({ ...design, ...parts }, joins ? done : [...done, design], []);
  }

  undo(): void {
    const { design, done, undone } = this.now;
    this.#merge = undefined;
    if (done.length > 0) this.#show(done[done.length - 1], done.slice(0, -1), [design, ...undone]);
  }

  redo(): void {
    const { design, done, undone } = this.now;
    if (undone.length > 0) this.#show(undone[0], [...done, design], undone.slice(1));
  }

  changeLayer(parts: Partial<PictureLayer>, merge?: unknown): void {
    const { design, layer } = this.now;
    this.change(
      { pictures: design.pictures.with(layer, { ...design.pictures[layer], ...parts }) },
      merge,
    );
  }

  /** Puts a layer in front of the others, and makes it current. */
  addLayer(added = EMPTY_LAYER): void {
    const { pictures } = this.now.design;
    this.change({ pictures: [...pictures, added] });
    this.look({ layer: pictures.length });
  }

  removeLayer(): void {
    const rest = this.now.design.pictures.toSpliced(this.now.layer, 1);
    this.change({ pictures: rest.length > 0 ? rest : [EMPTY_LAYER] });
  }

  /** Toward the front for 1. */
  shiftLayer(way: 1 | -1): void {
    const { design, layer } = this.now;
    const { pictures } = design;
    if (!pictures[layer + way]) return;
    this.change({
      pictures: pictures.with(layer, pictures[layer + way]).with(layer + way, pictures[layer]),
    });
    this.look({ layer: layer + way });
  }

  /** Gives the current layer its tiles. A layer's angles all come from one tileset. */
  setTiles(tiles: readonly Tile[]): void {
    const { design, layer, angle, oneAngle } = this.now;
    const before = design.pictures[layer];
    const merge = `tiles ${layer} ${oneAngle && angle}`;
    if (!oneAngle) return this.changeLayer({ tiles: spreadOverAngles(tiles), clips: [] }, merge);
    const kept = before.tiles.map((one) =>
      one?.tile.tileset.is(tiles[0].tileset) ? one : undefined,
    );
    const clips = ANGLES.map((other) =>
      other === angle || !kept[other] ? undefined : before.clips[other],
    );
    this.changeLayer(
      { tiles: kept.with(angle, { tile: tiles[0], mirrored: false }), clips },
      merge,
    );
  }

  /** The current layer's Z-bias at each angle, be it its own or the default. */
  get biases(): number[] {
    const { design, layer } = this.now;
    return ANGLES.map((angle) => pictureOf(this.scene, design, { angle }, layer)?.zBias ?? 0);
  }

  setBias(bias: number, merge?: unknown): void {
    const { oneAngle, angle } = this.now;
    this.changeLayer(
      { zBias: oneAngle ? this.biases.with(angle, bias) : ANGLES.map(() => bias) },
      merge,
    );
  }

  /** The corners of the current layer's cut, on screen. */
  get cutOutline(): ScreenPoint[] {
    const picture = pictureOf(this.scene, this.now.design, this.pose, this.now.layer);
    return picture?.clip?.map((corner) => fromTilePixel(picture, corner)) ?? [];
  }

  /** A press in the large view. Gives what to call as the pointer moves, if it starts a drag. */
  press(at: ScreenPoint, reach: number): ((at: ScreenPoint) => void) | undefined {
    const { mode } = this.now;
    if (mode === 'cut') return this.#cut(at, reach);
    const drag = mode === 'pivot' ? this.#dragPivot() : this.#paintFootprint(at);
    drag(at);
    return drag;
  }

  /** Makes the corners so far a front layer, or the current cut layer's part at this angle. */
  finishCut(): void {
    const { design, layer, angle, corners } = this.now;
    const picture = pictureOf(this.scene, design, this.pose, this.#cutSource);
    if (!picture || corners.length < 3) return;
    const clip = corners.map((corner) => toTilePixel(picture, corner));
    const [current, source] = [design.pictures[layer], design.pictures[this.#cutSource]];
    const reusable = isCut(current) || !current.tiles.some(Boolean);
    if (reusable) this.changeLayer(withCut(current, source, angle, clip));
    else this.addLayer(withCut(EMPTY_LAYER, source, angle, clip));
    this.look({});
  }

  /** The layer that a cut would be taken from: the current one, or the whole one behind it. */
  get #cutSource(): number {
    const { design, layer, angle } = this.now;
    return design.pictures.findLastIndex((one, i) => i <= layer && !isCut(one) && one.tiles[angle]);
  }

  #ground(at: ScreenPoint, whole = false): Point {
    const tile = this.scene.ground.fromScreen(at);
    const place = whole ? plus(floorPoint(tile), { x: 0.5, y: 0.5 }) : tile;
    const { x, y } = unturned(this.scene, this.now.design, this.pose, place);
    const step = whole ? 1 : PIVOT_STEP;
    const fit = (value: number) =>
      tidy(Math.round(Math.max(-MAX_REACH, Math.min(MAX_REACH, value)) / step) * step);
    return { x: fit(x), y: fit(y) };
  }

  #dragPivot() {
    const merge = {};
    return (at: ScreenPoint) => this.change({ pivot: this.#ground(at) }, merge);
  }

  /** A drag adds cells if it starts on a free one, and else takes them away. One always stays. */
  #paintFootprint(start: ScreenPoint) {
    const without = (cell: Point) =>
      this.now.design.footprint.filter((one) => distance(one, cell) > 0);
    const adds = without(this.#ground(start, true)).length === this.now.design.footprint.length;
    const merge = {};
    return (at: ScreenPoint) => {
      const cell = this.#ground(at, true);
      const footprint = adds ? [...without(cell), cell] : without(cell);
      const { length } = this.now.design.footprint;
      if (footprint.length > 0 && footprint.length !== length) this.change({ footprint }, merge);
    };
  }

  #cut(at: ScreenPoint, reach: number) {
    const { design, layer, angle, corners } = this.now;
    const near = (corner: ScreenPoint) => distance(corner, at) <= reach;
    const grabbed = corners.length === 0 ? this.cutOutline.findIndex(near) : -1;
    const picture = pictureOf(this.scene, design, this.pose, layer);
    if (grabbed >= 0 && picture?.clip) {
      const [current, clip, merge] = [design.pictures[layer], picture.clip, {}];
      return (to: ScreenPoint) =>
        this.changeLayer(
          withCut(current, current, angle, clip.with(grabbed, toTilePixel(picture, to))),
          merge,
        );
    }
    if (corners.length > 0 && (near(corners[0]) || near(corners[corners.length - 1])))
      this.finishCut();
    else if (this.#cutSource >= 0) this.look({ corners: [...corners, at] });
    return undefined;
  }

  #show(design: Design, done: readonly Design[], undone: readonly Design[]) {
    const layer = Math.min(this.now.layer, design.pictures.length - 1);
    this.state.setState({ design, done, undone, layer });
  }
}
