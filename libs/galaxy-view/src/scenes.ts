import { Snapshots, type LoadImage } from '@isorama/render-iso';
import { pictureBoundsOf, type Project, type Rect, type Scene } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { middleOf, sideOf } from './chart';

/** A scene as a still picture, and the part of its pixels that the picture covers. */
export interface Still {
  canvas: HTMLCanvasElement;
  area: Rect;
}

export interface LoadedScene {
  scene?: Scene;
  bounds?: Rect;
  error?: string;
  still?: Still;
  /** What `still` was drawn from. */
  drawn?: { sidePx: number; version: number };
}

const SIDE_PX = { least: 128, most: 2048 };
/** Trees and walls stand above a map's top corner. */
const HEADROOM = 0.06;
const JOBS_AT_ONCE = 3;
/** Past this, the stills that were longest off the screen are dropped. */
const BUDGET_PIXELS = 48_000_000;

/** Opens a scene when it is first wanted, and keeps a picture of it as large as was asked for. */
export class SceneShelf {
  private readonly entries = new Map<string, LoadedScene>();
  private readonly busy = new Set<string>();
  private readonly snapshots: Snapshots;
  private readonly stop: () => void;

  constructor(
    private readonly project: Project,
    loadImage: LoadImage,
    private readonly onChange: () => void,
  ) {
    this.snapshots = new Snapshots(loadImage);
    this.stop = project.subscribe(({ path }) => {
      if (this.entries.get(path)?.error) this.entries.delete(path);
      onChange();
    });
  }

  get working(): boolean {
    return this.busy.size > 0;
  }

  peek(path: string): LoadedScene | undefined {
    return this.entries.get(path);
  }

  /** What there is now. If that is too little, more comes, and `onChange` is called. */
  want(path: string, wantedPx: number): LoadedScene {
    const entry = this.entries.get(path) ?? {};
    // A map keeps its order, so the least recently wanted come first.
    this.entries.delete(path);
    this.entries.set(path, entry);
    const rounded = 2 ** Math.ceil(Math.log2(wantedPx));
    const sidePx = Math.max(SIDE_PX.least, Math.min(rounded, SIDE_PX.most));
    const { drawn, scene, error } = entry;
    const isEnough = drawn && drawn.sidePx >= sidePx && drawn.version === scene?.version;
    if (!isEnough && !error && !this.busy.has(path) && this.busy.size < JOBS_AT_ONCE) {
      this.busy.add(path);
      this.draw(path, entry, sidePx)
        .catch((failure: unknown) => (entry.error = messageOf(failure)))
        .finally(() => {
          this.busy.delete(path);
          this.onChange();
        });
    }
    return entry;
  }

  dispose(): void {
    this.stop();
  }

  private async draw(path: string, entry: LoadedScene, sidePx: number): Promise<void> {
    const scene = (entry.scene = await this.project.openScene(path));
    const { version } = scene;
    const bounds = (entry.bounds = pictureBoundsOf(scene));
    const room = HEADROOM * sideOf(bounds);
    const zoom = sidePx / Math.max(1, sideOf(bounds) + 2 * room);
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.round((bounds.width + 2 * room) * zoom));
    canvas.height = Math.max(1, Math.round((bounds.height + 2 * room) * zoom));
    const center = middleOf(bounds);
    await this.snapshots.view(canvas, scene, { center, zoom });
    const [width, height] = [canvas.width / zoom, canvas.height / zoom];
    const area = { x: center.x - width / 2, y: center.y - height / 2, width, height };
    entry.still = { canvas, area };
    entry.drawn = { sidePx, version };
    this.trim();
  }

  private trim(): void {
    let pixels = 0;
    for (const entry of [...this.entries.values()].reverse()) {
      pixels += entry.still ? entry.still.canvas.width * entry.still.canvas.height : 0;
      if (pixels > BUDGET_PIXELS) entry.still = entry.drawn = undefined;
    }
  }
}
