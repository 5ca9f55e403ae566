import type { Rect } from '@isorama/scene';
import { ramp, type GalaxyCamera } from './camera';
import { middleOf, sideOf, type Chart } from './chart';
import type { LoadedScene, SceneShelf } from './scenes';
import { Sky, SPACE_COLOR, type Pen } from './sky';

/** A system's size on the screen as its scene starts to show, and as its icon is gone. */
const SCENE_PX = { from: 36, to: 110 };
/** Anything smaller is only a point, even where maps adjoin. */
const SPECK_PX = 3;
const FLIGHT_STILL_PX = 256;
/** The stage takes over from the still of the system in front, so that one needs no more. */
const STAGED_STILL_PX = 1024;
const UNLOADED_FILL = 'rgb(86 96 120 / 25%)';
const OUTLINE = { map: '#566078', missing: '#ff8585' };

export interface Painting {
  chart: Chart;
  /** The systems on the screen. */
  visible: Uint32Array;
  /** The one on the stage beneath, and how much of that shows through. */
  staged?: number;
  reveal: number;
  dragging: boolean;
}

/** Draws a world's systems, each as an icon or as its scene, by its size on the screen. */
export class Painter {
  /** The radius of an ordinary star, which grows as the camera comes nearer. */
  starPx = 2;
  private readonly sky = new Sky();

  constructor(
    private readonly camera: GalaxyCamera,
    private readonly shelf: SceneShelf,
  ) {}

  paint(pen: Pen, painting: Painting): void {
    const { chart, visible, staged, reveal, dragging } = painting;
    const { width, height, zoom } = this.camera;
    const gapPx = (sideOf(chart.bounds) * zoom) / Math.sqrt(chart.boxes.length);
    this.starPx = Math.min(0.42 * Math.sqrt(gapPx), 7) || 7;

    pen.globalAlpha = 1;
    pen.fillStyle = chart.isGalaxy ? SPACE_COLOR : '#14161b';
    pen.fillRect(0, 0, width, height);
    if (chart.isGalaxy && reveal < 1) this.sky.drawCloud(pen, this.camera, chart, dragging);
    if (staged !== undefined) {
      this.paintSystem(pen, painting, staged);
      pen.globalCompositeOperation = 'destination-out';
      pen.globalAlpha = reveal;
      pen.fillStyle = 'black';
      pen.fillRect(0, 0, width, height);
      pen.globalCompositeOperation = 'source-over';
    }

    const corner = this.camera.visibleRect();
    this.sky.dots.begin(width, height);
    pen.globalAlpha = 1;
    for (const index of visible) {
      const box = chart.boxes[index];
      if (sideOf(box) * zoom < SPECK_PX) {
        const x = (box.x + box.width / 2 - corner.x) * zoom;
        const y = (box.y + box.height / 2 - corner.y) * zoom;
        this.sky.drawStar(pen, chart.systems[index].name, x, y, this.starPx);
      } else if (index !== staged) {
        this.paintSystem(pen, painting, index);
        pen.globalAlpha = 1;
      }
    }
    this.sky.dots.drawOn(pen);
  }

  private paintSystem(pen: Pen, { chart, staged }: Painting, index: number): void {
    const { camera, shelf } = this;
    const system = chart.systems[index];
    const sidePx = sideOf(chart.boxes[index]) * camera.zoom;
    const most = camera.flying ? FLIGHT_STILL_PX : index === staged ? STAGED_STILL_PX : Infinity;
    const wantedPx = Math.min(sidePx * devicePixelRatio, most);
    const loaded = sidePx > SCENE_PX.from ? shelf.want(system.path, wantedPx) : undefined;
    const shown = loaded?.still ? ramp(sidePx, SCENE_PX.from, SCENE_PX.to) : 0;

    if (!chart.isGalaxy || loaded?.error) {
      this.paintFrame(pen, chart.boxes[index], loaded, shown);
    } else if (shown < 1) {
      pen.globalAlpha = 1 - shown;
      const { x, y } = camera.worldToScreen(middleOf(chart.boxes[index]));
      this.sky.drawStar(pen, system.name, x, y, Math.max(this.starPx, Math.min(sidePx / 4, 24)));
    }
    if (!loaded?.still) return;
    const { canvas, area } = loaded.still;
    const box = camera.boxOnScreen({ ...area, x: system.x + area.x, y: system.y + area.y });
    pen.globalAlpha = shown;
    pen.drawImage(canvas, box.x, box.y, box.width, box.height);
  }

  /** The boxes of isometric maps overlap where the maps adjoin, so those keep no frame or ground. */
  private paintFrame(pen: Pen, box: Rect, loaded: LoadedScene | undefined, shown: number): void {
    const { x, y, width, height } = this.camera.boxOnScreen(box);
    const map = loaded?.scene?.map;
    const ground = map?.orientation === 'orthogonal' ? map.backgroundColor : undefined;
    pen.globalAlpha = ground ? 1 : 1 - shown;
    // Tiled puts a colour's alpha first.
    pen.fillStyle = ground ? `#${ground.slice(-6)}` : UNLOADED_FILL;
    pen.strokeStyle = loaded?.error ? OUTLINE.missing : OUTLINE.map;
    pen.fillRect(x, y, width, height);
    pen.strokeRect(x, y, width, height);
  }
}
