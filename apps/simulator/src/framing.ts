import type { Camera } from '@isorama/render-iso';

const PADDING_PX = 8;

/** Shows all of a map, and goes on doing so as the view changes size, until the camera is moved. */
export class Framing {
  /** The camera as the last fit left it. */
  private fitted?: { center: object; zoom: number; width: number; height: number };

  constructor(private readonly camera: Camera) {
    camera.onChange(() => {
      const { fitted } = this;
      if (fitted?.center !== camera.center || fitted.zoom !== camera.zoom) return;
      if (fitted.width !== camera.width || fitted.height !== camera.height) this.fit();
    });
  }

  fit(): void {
    const { camera } = this;
    this.fitted = undefined;
    camera.fit(undefined, PADDING_PX);
    const { center, zoom, width, height } = camera;
    this.fitted = { center, zoom, width, height };
  }
}
