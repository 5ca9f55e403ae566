import type { Point } from '@isorama/scene';
import type { Pointer, Toolbox } from '../toolbox';
import { isSelecting } from '../tools/keys';
import { selectForMenu } from '../tools/objects/select';
import type { Screen } from './screen';

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** One notch of a wheel, which is 100 pixels, zooms by a fifth. A pinch sends far smaller steps. */
const ZOOM_PER_WHEEL_PX = Math.log(1.2) / 100;
const ZOOM_PER_PINCH_PX = 0.01;
const PX_PER_WHEEL_LINE = 33;

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export function pointerAt({ stage }: Screen, point: Point, keys: Modifiers): Pointer {
  return {
    at: stage.camera.screenToWorld(point),
    shift: keys.shiftKey,
    ctrl: keys.ctrlKey || keys.metaKey,
    alt: keys.altKey,
  };
}

/** Pans and zooms the camera, and gives the rest of the mouse to the tools. Returns what stops it. */
export function listenToMouse(screen: Screen): () => void {
  const { element, stage, editor } = screen;
  const { camera } = stage;
  const listening = new AbortController();
  const { signal } = listening;
  /** Where the mouse last was, while it is over the viewport or held by it. */
  let last: { point: Point; keys: Modifiers } | undefined;
  let held: { button: number; pans: boolean } | undefined;
  let spaceDown = false;

  const use = (act: (box: Toolbox, pointer: Pointer) => void) => {
    const { box } = screen;
    const pointer = last && pointerAt(screen, last.point, last.keys);
    if (box && pointer) void editor.attempt(() => act(box, pointer));
  };
  const hover = () => use((box, pointer) => box.move(pointer));
  const track = (event: MouseEvent) => (last = { point: stage.pointOf(event), keys: event });
  const showHand = () => {
    screen.cursor = held?.pans ? 'grabbing' : spaceDown ? 'grab' : undefined;
    screen.redraw();
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => element.addEventListener(type, listener, { signal, passive: false });

  on('pointerdown', (event) => {
    if (held || event.button > RIGHT) return;
    track(event);
    element.focus({ preventScroll: true });
    if (event.button === RIGHT && !screen.box?.tool.takesSecondary) {
      return use((box, pointer) => isSelecting(box) && selectForMenu(box, pointer));
    }
    held = {
      button: event.button,
      pans: event.button === MIDDLE || (event.button === LEFT && spaceDown),
    };
    element.setPointerCapture(event.pointerId);
    // A camera that followed a unit would slide the map from under the drag.
    if (!screen.box || !isSelecting(screen.box)) camera.follow(null);
    if (held.pans) showHand();
    else use((box, pointer) => box.press({ ...pointer, secondary: event.button === RIGHT }));
  });

  on('pointermove', (event) => {
    const before = last?.point;
    const { point } = track(event);
    if (held && !held.pans) camera.follow(null);
    if (held?.pans && before) camera.panBy(point.x - before.x, point.y - before.y);
    else hover();
  });

  const letGo = (finish: (box: Toolbox, pointer: Pointer) => void) => {
    if (held && !held.pans) use(finish);
    held = undefined;
    showHand();
  };
  on('pointerup', (event) => {
    track(event);
    letGo((box, pointer) => box.release(pointer));
  });
  on('pointercancel', () => letGo((box) => box.cancel()));
  on('pointerleave', () => {
    last = undefined;
    screen.box?.leave();
  });
  on('dblclick', () => use((box, pointer) => box.doubleClick(pointer)));
  // The browser would start scrolling by itself.
  on('mousedown', (event) => event.button === MIDDLE && event.preventDefault());

  // The right button may have just put down the tool that took it.
  let menuAllowed = true;
  element.addEventListener('pointerdown', () => (menuAllowed = !screen.box?.tool.takesSecondary), {
    signal,
    capture: true,
  });
  on('contextmenu', (event) => {
    if (menuAllowed || event.button !== RIGHT) return;
    event.preventDefault();
    event.stopPropagation();
  });

  on('wheel', (event) => {
    event.preventDefault();
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PX_PER_WHEEL_LINE;
    const [across, down] = [event.deltaX * scale, event.deltaY * scale];
    const { point } = track(event);
    const pinch = event.ctrlKey && Math.abs(down) < 50;
    if (event.shiftKey || Math.abs(across) > Math.abs(down)) camera.panBy(-(across || down), 0);
    else camera.zoomAt(point, Math.exp(-down * (pinch ? ZOOM_PER_PINCH_PX : ZOOM_PER_WHEEL_PX)));
    hover();
  });

  const onKey = (event: KeyboardEvent) => {
    const idle = event.target === element || event.target === document.body;
    const typing =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (event.code === 'Space' && (event.type === 'keyup' || idle || (last && !typing))) {
      if (spaceDown || event.type === 'keydown') event.preventDefault();
      spaceDown = event.type === 'keydown';
      showHand();
    }
    if (last && /^(Shift|Control|Meta|Alt)$/.test(event.key)) {
      last.keys = event;
      hover();
    }
  };
  addEventListener('keydown', onKey, { signal });
  addEventListener('keyup', onKey, { signal });
  addEventListener('blur', () => (spaceDown = false), { signal });
  return () => listening.abort();
}
