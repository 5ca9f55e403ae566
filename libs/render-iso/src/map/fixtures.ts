import type { FrameFixture } from '@isorama/packs/frame';
import {
  boundsOf,
  FixturePlan,
  isFixture,
  type Rect,
  type Scene,
  type TileChange,
  type TileLayer,
  type Touched,
} from '@isorama/scene';
import { withGhosts, type CellSource, type GhostCell } from './ghost-cells';

/** The cells of one tile layer that doors and switches change, as they now are. */
export interface Swaps {
  readonly swapped: readonly GhostCell[];
  /** The layer with them painted in, only them, and the layer with them erased. */
  readonly cells: CellSource;
  readonly alone: CellSource;
  readonly without: CellSource;
  readonly area: Rect;
  /** The same for any state of the same cells. */
  readonly places: string;
}

/** How the doors and switches of a scene and its instances stand: as in a match, or else as they start. */
export class Fixtures {
  private known?: {
    plan: FixturePlan;
    layers: Map<string, { changes: TileChange[]; swaps?: Swaps }>;
  };
  private shown?: readonly FrameFixture[];
  private states = new Map<string, boolean>();

  constructor(private readonly scene: Scene) {}

  /** It is another object once the scene has changed. */
  get plan(): FixturePlan {
    return this.current().plan;
  }

  show(fixtures: readonly FrameFixture[] | undefined): void {
    if (fixtures === this.shown) return;
    this.shown = fixtures;
    this.states = new Map(fixtures?.map(({ key, isOn }) => [key, isOn]));
  }

  isOn(key: string, atFirst: boolean): boolean {
    return this.states.get(key) ?? atFirst;
  }

  update({ cells, layers, objects }: Touched): void {
    const { scene } = this;
    const had = new Set(
      this.known?.plan.doorsAndSwitches.map(({ object }) => parseInt(object.key)),
    );
    const matters = (id: number) => {
      const source = scene.object(id);
      const object = source && scene.resolve(source);
      return had.has(id) || (object && (object.type === 'Instance' || isFixture(object)));
    };
    const mayPaint = had.size > 0 || scene.settings.document?.data.classes !== undefined;
    if (layers.size > 0 || (cells.size > 0 && mayPaint) || [...objects].some(matters))
      this.known = undefined;
  }

  /** Undefined for a layer in which nothing changes. */
  swapsIn(placementKey: string, layer: TileLayer): Swaps | undefined {
    const { layers } = this.current();
    const entry = layers.size > 0 ? layers.get(`${placementKey} ${layer.id}`) : undefined;
    if (!entry) return undefined;
    const { changes, swaps } = entry;
    const gidOf = ({ key, startsOn, on, off }: TileChange) => (this.isOn(key, startsOn) ? on : off);
    if (swaps?.swapped.every(({ gid }, index) => gid === gidOf(changes[index]))) return swaps;
    const swapped = changes.map((one) => ({
      layerId: layer.id,
      x: one.x,
      y: one.y,
      gid: gidOf(one),
    }));
    const box = boundsOf(swapped);
    const erased = () => swapped.map((cell) => ({ ...cell, gid: 0 }));
    return (entry.swaps = {
      swapped,
      cells: withGhosts(layer.cells, swapped),
      alone: withGhosts(undefined, swapped),
      without: swaps?.without ?? withGhosts(layer.cells, erased()),
      area: { ...box, width: box.width + 1, height: box.height + 1 },
      places: swaps?.places ?? swapped.map(({ x, y }) => `${x},${y}`).join(' '),
    });
  }

  private current() {
    if (this.known) return this.known;
    const plan = new FixturePlan(this.scene);
    const layers = new Map<string, { changes: TileChange[]; swaps?: Swaps }>();
    for (const change of plan.tileChanges()) {
      const key = `${change.placement.key} ${change.layer.id}`;
      if (!layers.get(key)?.changes.push(change)) layers.set(key, { changes: [change] });
    }
    return (this.known = { plan, layers });
  }
}
