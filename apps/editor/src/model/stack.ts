import { allLayers, floorOfLayer, floorsInPlay, placementsOf } from '@isorama/scene';
import type { Op, Placement, Scene, SceneFloor, ScreenPoint, TileLayer } from '@isorama/scene';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { groupBy } from './group-by';

/** A tile layer of a scene or of one of its instances. */
export interface Deck {
  readonly layer: TileLayer;
  readonly placement: Placement;
}

/** The floors of a scene and its instances, and where each lies in the map's picture. */
export class Stack {
  /** Lowest first. Floor 0 is always there. */
  readonly floors: readonly SceneFloor[];
  readonly #placements: readonly Placement[];
  #decks?: Map<number, Deck[]>;

  constructor(private readonly scene: Scene) {
    this.#placements = placementsOf(scene);
    this.floors = floorsInPlay(this.#placements);
  }

  get isFlat(): boolean {
    return this.floors.length === 1;
  }

  get(floor: number): SceneFloor | undefined {
    return this.floors.find(({ number }) => number === floor);
  }

  /** The next floor up, or with −1 down. */
  beside(floor: number, way: 1 | -1): SceneFloor | undefined {
    return way > 0
      ? this.floors.find(({ number }) => number > floor)
      : this.floors.findLast(({ number }) => number < floor);
  }

  /** From a place on the ground to where it shows on a floor. */
  offsetOf(floor = 0): ScreenPoint {
    return this.get(floor)?.offset ?? { x: 0, y: 0 };
  }

  lift({ x, y }: ScreenPoint, floor?: number): ScreenPoint {
    const offset = this.offsetOf(floor);
    return { x: x + offset.x, y: y + offset.y };
  }

  lower({ x, y }: ScreenPoint, floor?: number): ScreenPoint {
    const offset = this.offsetOf(floor);
    return { x: x - offset.x, y: y - offset.y };
  }

  toScreen(tile: TilePoint): ScreenPoint {
    return this.lift(this.scene.grid.tileToScreen(tile), tile.floor);
  }

  middleOf({ x, y, floor }: TilePoint): ScreenPoint {
    return this.toScreen({ x: x + 0.5, y: y + 0.5, floor });
  }

  outlineOf({ x, y, floor }: TilePoint): ScreenPoint[] {
    return this.scene.grid.cellOutline(x, y).map((corner) => this.lift(corner, floor));
  }

  /** The cell of a floor that shows at a place. */
  cellAt(at: ScreenPoint, floor: number): TilePoint {
    const { x, y } = this.scene.grid.cellAt(this.lower(at, floor));
    return pointOn(x, y, floor);
  }

  decksOn(floor: number): readonly Deck[] {
    this.#decks ??= groupBy(
      this.#placements.flatMap((placement) =>
        (placement.visible ? allLayers(placement.scene.map) : []).flatMap((layer) =>
          layer.type === 'tilelayer' ? { layer, placement } : [],
        ),
      ),
      ({ layer, placement }) => floorOfLayer(placement, layer),
    );
    return this.#decks.get(floor) ?? [];
  }
}

const known = new WeakMap<Scene, { version: number; stack?: Stack }>();

/** Painting and dragging leave the stack as it is, unless an instance moves. */
function keepsStack(scene: Scene, op: Op): boolean {
  if (op.op !== 'set' || op.target.type !== 'object') return op.op === 'cells';
  const object = scene.object(op.target.id);
  return /^[xy]$/.test(op.field) && !!object && scene.resolve(object).type !== 'Instance';
}

export function stackOf(scene: Scene): Stack {
  let entry = known.get(scene);
  if (!entry) {
    const made = (entry = { version: scene.version });
    known.set(scene, made);
    scene.subscribe(({ ops }) => {
      const keeps = ops.length > 0 && ops.every((op) => keepsStack(scene, op));
      if (keeps && made.version === scene.version - 1) made.version++;
    });
  }
  if (!entry.stack || entry.version !== scene.version) {
    entry.stack = new Stack(scene);
    entry.version = scene.version;
  }
  return entry.stack;
}
