import { BUTTON_BITS, controlsOf, keyOf } from '@isorama/excalibur/hosting';
import type { Stage } from '@isorama/render-iso';
import type { LiveMatch } from './live-match';
import { canTakeOver, isAtLiveEnd, isDriving } from './match-state';

export interface PersonInputOptions {
  /** Whether a movement or skill key takes control by itself, where that drops no recording. */
  keysTakeOver?: boolean;
}

const TAKE_OVER_KEYS = [...'wasdqert'];

/**
 * Whether a key press belongs to a field, a menu or a dialog rather than to the page. A closed
 * select keeps the focus after a choice and is not counted, or S would pick another scenario.
 */
export function isTyping({ target }: KeyboardEvent): boolean {
  const owners =
    'input:not([type=checkbox], [type=range]), textarea, [contenteditable=true], [role=dialog], [role=menu]';
  return target instanceof Element && target.closest(owners) !== null;
}

/**
 * Passes the page's keys and pointers to the engine on a stage. Those that drive the player's unit
 * are kept from the rest of the page while a person has control.
 */
export function attachPersonInput(
  match: LiveMatch,
  stage: Stage,
  element: HTMLElement,
  { keysTakeOver }: PersonInputOptions,
) {
  const swallowed = new Set<string>();
  let isTakingOver = false;
  const isControl = (name: string) =>
    controlsOf(match.view).some(({ control }) => control === name);
  /** Otherwise the engine runs no frames, and would hear of it only when it next does. */
  const isHeard = () => match.running || match.state.getState().viewCode !== undefined;

  function takeOver() {
    if (isTakingOver) return;
    isTakingOver = true;
    void match.takeOver(true).finally(() => (isTakingOver = false));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = keyOf(event.code) ?? '';
    const driving = isDriving(match.view);
    const mayTakeOver = keysTakeOver && isAtLiveEnd(match.view) && canTakeOver(match.view);
    const takesOver = mayTakeOver && !driving && TAKE_OVER_KEYS.includes(key) && isControl(key);
    const handsBack = driving && event.key === 'Escape';
    if (handsBack) void match.takeOver(false);
    if (takesOver) takeOver();
    // The arrows walk in a game, and here they pan the view.
    const isForPage = event.code.startsWith('Arrow') && driving;
    if (!isForPage && (driving || takesOver || isHeard())) stage.send(event);
    if (!handsBack && !takesOver && !(driving && isControl(key))) return;
    swallowed.add(event.code);
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKeyUp(event: KeyboardEvent) {
    stage.send(event);
    // Space would otherwise press the button that has the focus.
    if (swallowed.delete(event.code)) event.preventDefault();
  }

  function onPointer(event: PointerEvent) {
    const { type, target, buttons, pointerType, pointerId } = event;
    if (target === stage.canvas && !event.bubbles) return;
    const onControl = target instanceof Element && target.closest('button');
    const isEnd = type === 'pointerup' || type === 'pointercancel';
    if (isEnd || (isHeard() && !onControl)) stage.send(event);
    if (isEnd || onControl || !match.running || !isDriving(match.view)) return;
    const isForMatch = (name: string) => buttons & BUTTON_BITS[name] && isControl(name);
    if (pointerType !== 'touch' && !Object.keys(BUTTON_BITS).some(isForMatch)) return;
    event.stopImmediatePropagation();
    if (type === 'pointerdown') element.setPointerCapture(pointerId);
  }

  function onContextMenu(event: Event) {
    if (!isDriving(match.view) || !isControl('right')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKeyDown, first);
  window.addEventListener('keyup', onKeyUp, first);
  window.addEventListener('blur', (event) => stage.send(event), { signal: listening.signal });
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    element.addEventListener(type, onPointer, first);
  }
  element.addEventListener('contextmenu', onContextMenu, first);
  return { isTakingOver: () => isTakingOver, detach: () => listening.abort() };
}
