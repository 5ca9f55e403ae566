import type { Rect } from '@isorama/scene';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { plainContext } from '../../tiles/pictures';
import type { View } from './zoom-view';

/** Draws, in the art's pixels, all that touches `area`. */
export type Paint = (context: CanvasRenderingContext2D, area: View) => void;

export interface ArtCanvasProps {
  view: View;
  /** All is drawn again whenever this is another function. */
  paint: Paint;
  /** Starts to report the areas that must be drawn again, or undefined for all. Returns how to stop. */
  watch?(redraw: (areas: readonly Rect[] | undefined) => void): () => void;
}

/** One layer of a `ZoomView`. */
export function ArtCanvas({ view, paint, watch }: ArtCanvasProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = view.zoom * devicePixelRatio;
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * scale));
  useLayoutEffect(() => draw(canvas.current, view, paint, [view]), [view, paint]);
  useEffect(
    () => watch?.((areas = [view]) => draw(canvas.current, view, paint, areas)),
    [view, paint, watch],
  );
  return <canvas ref={canvas} aria-hidden {...{ width, height }} />;
}

function draw(canvas: HTMLCanvasElement | null, view: View, paint: Paint, areas: readonly Rect[]) {
  const context = canvas && plainContext(canvas);
  if (!canvas || !context) return;
  const scale = view.zoom * devicePixelRatio;
  for (const area of areas) {
    // Whole pixels of the canvas, or the area's edges would blend with what was there.
    const left = Math.max(0, Math.floor((area.x - view.x) * scale));
    const top = Math.max(0, Math.floor((area.y - view.y) * scale));
    const width = Math.min(canvas.width, Math.ceil((area.x + area.width - view.x) * scale)) - left;
    const height =
      Math.min(canvas.height, Math.ceil((area.y + area.height - view.y) * scale)) - top;
    if (width <= 0 || height <= 0) continue;
    context.save();
    context.beginPath();
    context.rect(left, top, width, height);
    context.clip();
    context.clearRect(left, top, width, height);
    context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
    context.imageSmoothingEnabled = view.zoom < 1;
    context.imageSmoothingQuality = 'medium';
    context.lineWidth = 1 / view.zoom;
    context.lineJoin = 'round';
    paint(context, {
      x: view.x + left / scale,
      y: view.y + top / scale,
      width: width / scale,
      height: height / scale,
      zoom: view.zoom,
    });
    context.restore();
  }
}
