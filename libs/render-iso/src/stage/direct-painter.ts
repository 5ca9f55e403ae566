import { ExcaliburGraphicsContextWebGL, type ExcaliburGraphicsContext } from 'excalibur';
import { LAZY_RENDERERS } from './lazy-renderers';
import type { Painter } from './surface';

/** Excalibur's graphics context alone, for a picture with no match in it. `draw` works in device pixels. */
export function directPainter(
  canvas: HTMLCanvasElement,
  draw: (context: ExcaliburGraphicsContext) => void,
): Painter {
  const context = new ExcaliburGraphicsContextWebGL({
    canvasElement: canvas,
    enableTransparency: false,
    antialiasing: false,
    multiSampleAntialiasing: false,
    useDrawSorting: false,
    ...LAZY_RENDERERS,
  });
  return {
    paint(size, background) {
      if (context.width !== size.width || context.height !== size.height) {
        Object.assign(canvas, size);
        context.updateViewport(size);
      }
      context.backgroundColor = background;
      context.beginDrawLifecycle();
      context.resetTransform();
      context.clear();
      draw(context);
      context.flush();
      context.endDrawLifecycle();
      return true;
    },
  };
}
