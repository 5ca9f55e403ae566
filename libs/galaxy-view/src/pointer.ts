import type { Point } from '@isorama/scene';
import { attachGestures, isTyping } from '@isorama/ui';
import type { Overview } from './overview';
import type { Drag } from './tool';

/** The mouse and the keys of an overview. Returns a function that takes them off. */
export function attachPointer(overview: Overview): () => void {
  const { element, camera, stage, state } = overview;
  let drag: Drag | undefined;
  let shiftHeld = false;

  function endDrag(at?: Point) {
    if (overview.dragging) drag?.end(at);
    drag = undefined;
    overview.dragging = false;
    overview.invalidate();
  }

  function hover(point?: Point) {
    const hovered = point && overview.inside === undefined ? overview.systemAt(point) : undefined;
    element.style.cursor = hovered === undefined ? '' : 'pointer';
    if (hovered !== state.getState().hovered) state.setState({ hovered });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented || isTyping(event)) return;
    if (event.key === 'Escape' && overview.dragging) endDrag();
    else if (/^(Escape|Backspace)$/.test(event.key) && overview.inside !== undefined) {
      overview.leave();
    } else if (event.key === 'Home' && event.target === element) overview.showAll();
    else return;
    event.preventDefault();
  }

  const listening = new AbortController();
  const { signal } = listening;
  element.addEventListener('pointerdown', (event) => (shiftHeld = event.shiftKey), { signal });
  element.addEventListener('pointermove', (event) => hover(stage.pointOf(event)), { signal });
  element.addEventListener('pointerleave', () => hover(), { signal });
  element.addEventListener('pointerup', (event) => endDrag(stage.pointOf(event)), { signal });
  element.addEventListener('pointercancel', () => endDrag(), { signal });
  // On the document, so that it comes before the app's own keys, which listen on the window.
  document.addEventListener('keydown', onKeyDown, { signal });

  const detach = attachGestures({ camera, pointOf: (event) => stage.pointOf(event) }, element, {
    onDrag(start) {
      drag = overview.inside === undefined ? overview.tool.onDrag?.(start) : undefined;
      if (!drag) return undefined;
      return (to) => {
        overview.dragging = drag !== undefined;
        drag?.move(to);
        overview.invalidateOverlay();
      };
    },
    onClick(point) {
      const index = overview.systemAt(point);
      if (index !== undefined && index !== overview.inside) {
        state.setState({ selected: index });
        if (!shiftHeld) overview.enter(index);
      } else if (overview.inside !== undefined) overview.tool.onClickInside?.(point);
      else state.setState({ selected: undefined });
    },
  });
  return () => {
    listening.abort();
    detach();
  };
}
