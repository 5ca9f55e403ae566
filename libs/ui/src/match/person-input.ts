import { BUTTONS, type Button, type Key, type PersonInput } from '@isorama/bot-ai';
import type { Stage } from '@isorama/render-iso';
import { bindingsOf, controlsOf, isButton } from './controls';
import type { LiveMatch } from './live-match';
import { canTakeOver, isAtLiveEnd, isDriving } from './match-state';

export interface PersonInputOptions {
  /** Whether a movement or skill key takes control by itself, where that drops no recording. */
  keysTakeOver?: boolean;
}

const TAKE_OVER_KEYS = [...'wasdqert'];
const AIMLESS_KEYS = [...'wasd12345'];
/** Each of `BUTTONS` as a bit of a mouse event's `buttons`. */
const BUTTON_BITS = [1, 4, 2];

/**
 * Whether a key press belongs to a field, a menu or a dialog rather than to the page. A closed
 * select keeps the focus after a choice and is not counted, or S would pick another scenario.
 */
export function isTyping({ target }: KeyboardEvent): boolean {
  const owners = 'input:not([type=checkbox], [type=range]), textarea, [role=dialog], [role=menu]';
  return target instanceof Element && target.closest(owners) !== null;
}

/** By its place on the keyboard, so that WASD is a cross in every layout. */
function keyOf({ code }: KeyboardEvent): Key | undefined {
  return code === 'Space' ? 'space' : /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
}

/**
 * Collects the keyboard and mouse while a person has control, keeping them from the rest of the
 * page. `flush` sends them, and is to be called once a frame.
 */
export function attachPersonInput(
  match: LiveMatch,
  stage: Stage,
  element: HTMLElement,
  { keysTakeOver }: PersonInputOptions,
) {
  const held = new Set<Key | Button>();
  /** A press counts until a tick has run on it, however soon it is let go. */
  const unseen = new Map<Key | Button, { sentAt?: number }>();
  let mouse = { x: stage.camera.width / 2, y: stage.camera.height / 2 };
  let sent = '';

  function press(control: Key | Button) {
    if (!held.has(control)) unseen.set(control, {});
    held.add(control);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    const key = keyOf(event);
    const driving = isDriving(match.view);
    const takesOver = keysTakeOver && isAtLiveEnd(match.view) && canTakeOver(match.view);
    if (driving && event.key === 'Escape') void match.takeOver(false);
    else if (!key || !controlsOf(match.view).includes(key)) return;
    else if (driving) press(key);
    else if (takesOver && TAKE_OVER_KEYS.includes(key)) {
      if (!held.has(key)) void match.takeOver(true);
      press(key);
    } else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onKeyUp(event: KeyboardEvent) {
    const key = keyOf(event);
    // Space would otherwise press the button that has the focus.
    if (key && held.delete(key)) event.preventDefault();
  }

  function onPointer(event: PointerEvent) {
    mouse = stage.pointOf(event);
    const onControl = event.target instanceof Element && event.target.closest('button');
    const playing = match.running && isDriving(match.view) && !onControl;
    const controls = playing ? controlsOf(match.view) : [];
    BUTTONS.forEach((button, index) => {
      if (controls.includes(button) && event.buttons & BUTTON_BITS[index]) press(button);
      else held.delete(button);
    });
    if (!BUTTONS.some((button) => held.has(button)) || event.type === 'pointerup') return;
    event.stopImmediatePropagation();
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
  }

  function onContextMenu(event: Event) {
    if (!isDriving(match.view) || !controlsOf(match.view).includes('right')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function flush() {
    const tick = match.view?.frame.tick ?? 0;
    for (const [control, { sentAt }] of unseen) {
      if (sentAt !== undefined && (tick > sentAt || !isDriving(match.view))) unseen.delete(control);
    }
    if (!isDriving(match.view)) return void (sent = '');
    const isDown = (control: Key | Button) => held.has(control) || unseen.has(control);
    const keys = controlsOf(match.view).filter((control) => !isButton(control) && isDown(control));
    const buttons = BUTTONS.filter(isDown);
    const [origin, east] = [0, 1].map((x) => stage.camera.groundToScreen({ x, y: 0 }));
    const aim = stage.camera.screenToGround(mouse);
    const input: PersonInput = { keys, buttons, aim, orthogonal: origin.y === east.y };

    // Each input is kept in the replay, so the mouse is news only while it aims something.
    const aiming =
      buttons.length > 0 ||
      keys.some((key) => !AIMLESS_KEYS.includes(key) || key in bindingsOf(match.view));
    const news = JSON.stringify([keys, buttons, aiming && aim, match.state.getState().revision]);
    const taps = [...unseen.values()].filter(({ sentAt }) => sentAt === undefined);
    if (news === sent && taps.length === 0) return;
    const note = (at: number) => taps.forEach((tap) => (tap.sentAt = at));
    if (!match.drive(input, note)) return;
    sent = news;
    // The view in hand is some ticks old, so only the match can say when it got them.
    note(Infinity);
  }

  const listening = new AbortController();
  const first = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKeyDown, first);
  window.addEventListener('keyup', onKeyUp, first);
  window.addEventListener('blur', () => held.clear(), { signal: listening.signal });
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    element.addEventListener(type, onPointer, first);
  }
  element.addEventListener('contextmenu', onContextMenu, first);
  return { flush, detach: () => listening.abort() };
}
