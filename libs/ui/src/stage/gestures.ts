import type { Stage } from '@isorama/render-iso';
import type { Point } from '@isorama/scene';

/** What the left button does on a stage. Points are screen pixels. */
export interface Gestures {
  /** Return a function to take the drag that starts here. Other drags pan the camera. */
  onDrag?(start: Point): ((to: Point) => void) | undefined;
  onClick?(point: Point): void;
}

const CLICK_SLOP_PX = 4;
const KEY_PAN_PX = 60;
const KEY_ZOOM = 1.25;

/** Drag or the arrow keys pan; the wheel, + and − zoom. Returns a function that undoes this. */
export function attachGestures(
  stage: Pick<Stage, 'camera' | 'pointOf'>,
  element: HTMLElement,
  gestures: Gestures,
): () => void {
  const { camera } = stage;
  let press: { at: Point; dragged: boolean; drag?: (to: Point) => void } | undefined;

  function onPointerDown(event: PointerEvent) {
    const at = stage.pointOf(event);
    press = { at, dragged: false, drag: event.button === 0 ? gestures.onDrag?.(at) : undefined };
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    if (!press) return;
    const to = stage.pointOf(event);
    const [dx, dy] = [to.x - press.at.x, to.y - press.at.y];
    if (!press.dragged && Math.hypot(dx, dy) < CLICK_SLOP_PX) return;
    if (press.drag) press.drag(to);
    else camera.panBy(dx, dy);
    press = { ...press, at: to, dragged: true };
  }

  function onPointerUp(event: PointerEvent) {
    if (press && !press.dragged && event.button === 0) gestures.onClick?.(press.at);
    press = undefined;
  }

  function onWheel(event: WheelEvent) {
    event.preventDefault();
    camera.zoomAt(stage.pointOf(event), Math.exp(-event.deltaY / 500));
  }

  function onKeyDown(event: KeyboardEvent) {
    const middle = { x: camera.width / 2, y: camera.height / 2 };
    const action = {
      ArrowLeft: () => camera.panBy(KEY_PAN_PX, 0),
      ArrowRight: () => camera.panBy(-KEY_PAN_PX, 0),
      ArrowUp: () => camera.panBy(0, KEY_PAN_PX),
      ArrowDown: () => camera.panBy(0, -KEY_PAN_PX),
      '+': () => camera.zoomAt(middle, KEY_ZOOM),
      '=': () => camera.zoomAt(middle, KEY_ZOOM),
      '-': () => camera.zoomAt(middle, 1 / KEY_ZOOM),
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('pointerdown', onPointerDown, { signal });
  element.addEventListener('pointermove', onPointerMove, { signal });
  element.addEventListener('pointerup', onPointerUp, { signal });
  element.addEventListener('pointercancel', () => (press = undefined), { signal });
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  element.addEventListener('keydown', onKeyDown, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => listening.abort();
}
