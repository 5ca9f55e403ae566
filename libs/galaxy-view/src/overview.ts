import type { LoadImage, Stage } from '@isorama/render-iso';
import type { Point, WorldDocument } from '@isorama/scene';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { GalaxyCamera, ramp, type Viewpoint } from './camera';
import { Chart } from './chart';
import { FrontStage } from './front-stage';
import { markSystems } from './marks';
import { Painter } from './painter';
import { Pins } from './pins';
import { attachPointer } from './pointer';
import { SceneShelf } from './scenes';
import type { Pen } from './sky';
import type { OverviewTool } from './tool';

/** Systems are indexes into the world's. */
export interface OverviewState {
  /** The system whose scene is on show, in place of the galaxy. */
  inside?: number;
  /** Why that scene cannot be shown. */
  error?: string;
  hovered?: number;
  selected?: number;
  /** Where the camera was when the view was last taken down. */
  viewpoint?: Viewpoint;
}

export const createOverviewState = () => createStore<OverviewState>(() => ({}));

export interface OverviewSource {
  world: WorldDocument;
  loadImage: LoadImage;
  /** It may outlive the view. */
  state: StoreApi<OverviewState>;
}

const PICK_PX = 9;
/** A star's glow can reach the screen from this far outside it. */
const FRINGE_PX = 40;

/**
 * A world on the screen. Its systems are painted on a canvas, over a stage that draws the one in
 * front. As the camera comes down into that one, the canvas fades and the stage shows through.
 */
export class Overview {
  readonly camera = new GalaxyCamera(() => this.chart);
  readonly stage: Stage;
  readonly state: StoreApi<OverviewState>;
  readonly painter: Painter;
  tool: OverviewTool = {};
  dragging = false;
  /** The systems on the screen. */
  visible: Uint32Array = new Uint32Array();

  private readonly front: FrontStage;
  private readonly shelf: SceneShelf;
  private readonly pens: Record<'systems' | 'overlay', Pen>;
  private readonly pins: Pins;
  private readonly stops: (() => void)[];
  private charted?: Chart;

  private depth = 0;
  /** Where `leave` goes back to. */
  private cameFrom?: Viewpoint;
  /** What the camera keeps in frame as sizes become known, until the user moves it. */
  private framed?: () => Viewpoint;
  private steering = false;
  private stale = true;
  private requested = 0;
  private disposed = false;

  constructor(
    readonly element: HTMLElement,
    private readonly source: OverviewSource,
  ) {
    const { world, loadImage, state } = source;
    const { camera } = this;
    const layer = <Tag extends 'canvas' | 'div'>(tag: Tag) =>
      element.appendChild(
        Object.assign(document.createElement(tag), { className: 'galaxy-layer' }),
      );
    this.state = state;
    this.front = new FrontStage(element, loadImage, {
      onReady: () => this.invalidate(),
      onMove: (center) => this.followStage(center),
    });
    this.stage = this.front.stage;
    const [systems, overlay] = [layer('canvas'), layer('canvas')].map(
      (canvas) => canvas.getContext('2d') as Pen,
    );
    this.pens = { systems, overlay };
    for (const { canvas } of [systems, overlay]) canvas.oncontextrestored = () => this.invalidate();
    this.pins = new Pins(layer('div'));
    this.shelf = new SceneShelf(world.project, loadImage, () => this.invalidate());
    this.painter = new Painter(camera, this.shelf);

    const { viewpoint } = state.getState();
    if (viewpoint) camera.set(viewpoint);
    else this.framed = () => camera.whole();
    const observer = new ResizeObserver(() => this.draw(true));
    observer.observe(element);
    this.stops = [
      () => observer.disconnect(),
      attachPointer(this),
      world.subscribe(() => {
        this.framed = undefined;
        this.invalidate();
      }),
      state.subscribe(() => this.invalidateOverlay()),
      camera.onChange(() => {
        if (this.steering) return;
        this.framed = undefined;
        this.stage.camera.follow(null);
        this.invalidate();
      }),
    ];
  }

  get chart(): Chart {
    const { systems } = this.source.world;
    if (this.charted?.systems !== systems) {
      this.charted = new Chart(systems, (path) => this.shelf.peek(path)?.bounds);
    }
    return this.charted;
  }

  get inside(): number | undefined {
    return this.state.getState().inside;
  }

  systemAt(point: Point, reachPx = PICK_PX): number | undefined {
    return this.chart.nearest(this.camera.screenToWorld(point), reachPx / this.camera.zoom);
  }

  /** Zooms into a system's scene. */
  enter(index: number): void {
    const system = this.chart.systems.at(index);
    if (!system) return;
    if (this.depth === 0 && !this.camera.flying) this.cameFrom = this.camera.viewpoint;
    this.shelf.want(system.path, 0);
    this.frame(() => {
      const box = this.chart.boxes.at(index);
      return box ? this.camera.into(box) : this.camera.whole();
    });
  }

  /** Zooms back out, to where it was entered from. */
  leave(): void {
    const { cameFrom } = this;
    this.frame(() => cameFrom ?? this.camera.whole());
    this.element.focus();
  }

  showAll(): void {
    this.frame(() => this.camera.whole());
  }

  invalidate(): void {
    this.stale = true;
    this.element.ariaBusy = 'true';
    this.invalidateOverlay();
  }

  /** For a change that leaves the systems as they are, such as a ship's move. */
  invalidateOverlay(): void {
    if (!this.disposed) this.requested ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws now. There is seldom a need, as each change asks for a drawing. */
  draw(all = this.stale): void {
    const { camera, element } = this;
    cancelAnimationFrame(this.requested);
    this.requested = 0;
    if (this.disposed || element.clientWidth === 0 || element.clientHeight === 0) return;
    if (all) this.drawSystems();
    this.drawOverlay();
    if (camera.flying || this.stale) this.invalidate();
    const isStaging = this.front.staged !== undefined && !this.front.ready;
    element.ariaBusy = `${this.stale || this.shelf.working || isStaging}`;
    element.dataset.view = `${camera.center.x} ${camera.center.y} ${camera.zoom}`;
  }

  dispose(): void {
    const viewpoint = this.camera.width > 0 ? this.camera.viewpoint : undefined;
    this.disposed = true;
    this.state.setState({ viewpoint, inside: undefined, hovered: undefined });
    for (const stop of this.stops) stop();
    this.shelf.dispose();
    this.stage.dispose();
    this.element.replaceChildren();
  }

  private frame(viewpoint: () => Viewpoint): void {
    this.framed = viewpoint;
    this.stage.camera.follow(null);
    this.camera.flyTo(viewpoint());
    this.invalidate();
  }

  /** Moves a camera without its being taken for the user's doing. */
  private steer(move: () => void): void {
    this.steering = true;
    move();
    this.steering = false;
  }

  private drawSystems(): void {
    const { camera, element, chart } = this;
    this.stale = false;
    this.steer(() => {
      camera.resize(element.clientWidth, element.clientHeight);
      camera.advance();
      if (this.framed && !camera.flying) camera.set(this.framed());
    });

    const front = chart.nearest(camera.center, camera.width / camera.zoom);
    this.depth = front === undefined ? 0 : camera.depthIn(chart.boxes[front]);
    const loaded = front === undefined ? undefined : this.shelf.peek(chart.systems[front].path);
    const scene = this.depth > 0 ? loaded?.scene : undefined;
    const staged =
      front === undefined ? front : scene && { index: front, scene, origin: chart.systems[front] };
    this.front.show(staged, camera.viewpoint);
    const inside = this.depth >= 0.5 ? front : undefined;
    const error = inside === undefined ? undefined : loaded?.error;
    if (inside !== this.inside || error !== this.state.getState().error) {
      if (inside === undefined) this.cameFrom = undefined;
      this.state.setState({ inside, error, hovered: undefined });
    }

    const fringe = FRINGE_PX / camera.zoom;
    const { x, y, width, height } = camera.visibleRect();
    const [left, top] = [x - fringe, y - fringe];
    this.visible = chart.within({
      x: left,
      y: top,
      width: width + 2 * fringe,
      height: height + 2 * fringe,
    });
    const { visible, dragging } = this;
    const reveal = this.front.ready ? this.depth : 0;
    this.painter.paint(this.cleared('systems'), {
      chart,
      visible,
      staged: staged?.index,
      reveal,
      dragging,
    });
    if (visible.some((index) => this.isMismeasured(index))) {
      this.charted = undefined;
      this.stale = true;
    }
  }

  private isMismeasured(index: number): boolean {
    const { systems, boxes } = this.chart;
    const [system, box] = [systems[index], boxes[index]];
    const bounds = this.shelf.peek(system.path)?.bounds;
    if (!bounds) return false;
    const isMoved = system.x + bounds.x !== box.x || system.y + bounds.y !== box.y;
    return isMoved || bounds.width !== box.width || bounds.height !== box.height;
  }

  private followStage(center: Point): void {
    if (this.steering || this.camera.flying) return;
    this.framed = undefined;
    this.steer(() => this.camera.set({ center }));
    this.invalidate();
  }

  private drawOverlay(): void {
    const { pins, camera, depth, element } = this;
    const overlay = {
      pen: this.cleared('overlay'),
      pins,
      galaxyOpacity: ramp(depth, 0.5, 0),
      insideOpacity: ramp(depth, 0.5, 1),
    };
    pins.begin(camera, element.parentElement?.querySelectorAll<HTMLElement>('.galaxy-bar') ?? []);
    markSystems(this, overlay, () => this.tool.draw?.(overlay));
    pins.end();
  }

  private cleared(name: keyof Overview['pens']): Pen {
    const pen = this.pens[name];
    const { canvas } = pen;
    const [width, height] = [this.camera.width, this.camera.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, this.camera.width, this.camera.height);
    // Chromium can show an older frame of a canvas that was cleared and then not drawn on.
    pen.globalAlpha = 0.01;
    pen.fillRect(0, 0, 1, 1);
    return pen;
  }
}
