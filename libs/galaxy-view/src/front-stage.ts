import { Stage, type LoadImage } from '@isorama/render-iso';
import type { Point, Scene } from '@isorama/scene';
import type { Viewpoint } from './camera';

/** The system that is on the stage. */
export interface Staged {
  index: number;
  scene: Scene;
  /** Where its scene's pixels start, in the world's. */
  origin: Point;
}

export interface FrontStageEvents {
  onReady(): void;
  /** The stage's own camera went to a world point, to follow a unit or for a click on the minimap. */
  onMove(center: Point): void;
}

/** The stage beneath an overview. It draws the system in front, lined up with the world's camera. */
export class FrontStage {
  readonly stage: Stage;
  staged?: Staged;
  /** Whether the staged scene has been drawn with all of its images. */
  ready = false;
  private center?: Point;
  private aligning = false;

  constructor(
    element: HTMLElement,
    private readonly loadImage: LoadImage,
    private readonly events: FrontStageEvents,
  ) {
    const { camera } = (this.stage = new Stage(element));
    camera.onChange(() => {
      if (this.aligning || !this.staged || camera.center === this.center) return;
      const { x, y } = (this.center = camera.center);
      events.onMove({ x: x + this.staged.origin.x, y: y + this.staged.origin.y });
    });
  }

  show(staged: Staged | undefined, { center, zoom }: Viewpoint): void {
    const { stage } = this;
    const isSame = staged?.scene === this.staged?.scene;
    this.staged = staged;
    this.ready &&= isSame;
    stage.canvas.style.visibility = staged ? '' : 'hidden';
    if (!staged) return stage.setScene(null);

    const { scene, origin } = staged;
    this.aligning = true;
    stage.camera.set({ center: { x: center.x - origin.x, y: center.y - origin.y }, zoom });
    this.aligning = false;
    this.center = stage.camera.center;
    // In this frame, or it would lag behind what is painted over it.
    if (isSame) return stage.draw();

    stage.setScene(scene, this.loadImage);
    void stage.settled().then(() => {
      this.ready ||= this.staged?.scene === scene;
      this.events.onReady();
    });
  }
}
