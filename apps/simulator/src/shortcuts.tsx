import {
  actionHintsOf,
  Dialog,
  focusOf,
  isTyping,
  Kbd,
  SPEEDS,
  stepFloor,
  type LiveMatch,
} from '@isorama/ui';
import { shortcutKeyOf, typesWithAltGr } from '@isorama/ui/keyboard';
import { Fragment, useEffect } from 'react';
import type { Simulator } from './simulator';

export const SHORTCUT_KEYS = {
  pause: 'Space',
  step: '.',
  stepBack: ',',
  follow: 'C',
  debugger: 'B',
};

const HELP = [
  [['Space'], 'Pause or resume'],
  [[',', '.'], 'Step back or on by a tick'],
  [['[', ']'], 'Slower or faster'],
  [['C'], 'Follow the selected unit, or let the camera roam'],
  [['B'], 'Show or hide the debugger'],
  [['←', '↑', '→', '↓'], 'Pan the view. Dragging does too'],
  [['+', '−'], 'Zoom. The wheel does too'],
  [['PgUp', 'PgDn'], 'Show a higher or a lower floor'],
  [['Home'], 'Go back to the first view'],
  [['W', 'A', 'S', 'D'], 'Take over the player, and move'],
  [['Q', 'E', 'R', 'T'], 'Use a skill at the pointer. The mouse buttons strike'],
  [['1', '4'], 'Drink a health or a mana flask'],
  [['Esc'], 'Hand back to the bot, leave a system, or clear the selection'],
] as const;

export interface ShortcutTargets {
  simulator: Simulator;
  toggleDebugger(): void;
  showKeys(): void;
}

function actionFor(key: string, { simulator, toggleDebugger, showKeys }: ShortcutTargets) {
  const { match } = simulator;
  const state = match.state.getState();
  const changeSpeed = (by: number) => {
    const speed = SPEEDS[SPEEDS.indexOf(match.view?.speed ?? 1) + by];
    if (speed) void match.setSpeed(speed);
  };
  const actions: Record<string, (() => unknown) | undefined> = {
    ' ': () => match.togglePaused(),
    '.': () => match.step(),
    ',': () => match.seekBy(-1),
    '[': () => changeSpeed(-1),
    ']': () => changeSpeed(1),
    c: () => match.follow(state.followed === focusOf(state) ? undefined : focusOf(state)),
    home: () => simulator.resetView(),
    pageup: () => stepFloor(match, 1),
    pagedown: () => stepFloor(match, -1),
    b: toggleDebugger,
    '?': showKeys,
    escape: () => match.select(undefined),
  };
  return actions[key];
}

/** Lets the arrows pan a new view at once, unless a control has the keys. */
export function offerFocus(view: HTMLElement): void {
  if (document.activeElement === document.body) view.focus({ focusVisible: false });
}

export function useShortcuts({ simulator, toggleDebugger, showKeys }: ShortcutTargets): void {
  useEffect(() => {
    /** Space presses a control that was reached by keyboard, and not one that was just clicked. */
    let clicked: HTMLElement | null = null;
    const controlOf = ({ target }: Event) =>
      target instanceof Element ? target.closest<HTMLElement>('button, input, select') : null;
    function onKeyDown(event: KeyboardEvent) {
      if (event.key === 'Tab') clicked = null;
      const commands = event.metaKey || (event.ctrlKey && !typesWithAltGr(event));
      if (event.defaultPrevented || commands || isTyping(event)) return;
      const action = actionFor(shortcutKeyOf(event), { simulator, toggleDebugger, showKeys });
      const pressed = event.key === ' ' ? controlOf(event) : null;
      if (!action || (pressed && pressed !== clicked)) return;
      pressed?.blur();
      event.preventDefault();
      action();
    }
    const listening = new AbortController();
    addEventListener('keydown', onKeyDown, listening);
    addEventListener('pointerdown', (event) => (clicked = controlOf(event)), listening);
    return () => listening.abort();
  }, [simulator, toggleDebugger, showKeys]);
}

export function KeysDialog({ match, onClose }: { match: LiveMatch; onClose(): void }) {
  const ofGame = actionHintsOf(match.view).map(
    ([key, does]) => [[key], `While you drive: ${does}`] as const,
  );
  return (
    <Dialog title="Keys" widthPx={500} onClose={onClose}>
      <dl className="keys">
        {[...HELP, ...ofGame].map(([keys, text]) => (
          <Fragment key={keys.join() + text}>
            <dt>
              {keys.map((key) => (
                <Kbd key={key}>{key}</Kbd>
              ))}
            </dt>
            <dd>{text}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
