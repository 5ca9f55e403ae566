import type { Keyboard } from 'excalibur';
import { keyOf } from './controls';
import type { Device, DeviceListener } from './device';

const ARROWS: Record<string, string> = {
  ArrowUp: 'w',
  ArrowLeft: 'a',
  ArrowDown: 's',
  ArrowRight: 'd',
};

const controlOf = (code: string) => ARROWS[code] ?? keyOf(code);

/** A shortcut, or a key in a field or a dialog, is not for the match. */
function isThePages({ ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const owners = 'input, textarea, select, dialog, [contenteditable]';
  return ctrlKey || metaKey || altKey || (target instanceof Element && !!target.closest(owners));
}

export function keyboardDevice(keyboard: Keyboard, listener: DeviceListener): Device {
  const ignored = new Set<string>();
  const pressing = keyboard.on('press', ({ key, originalEvent }) => {
    if (originalEvent && isThePages(originalEvent)) return void ignored.add(key);
    ignored.delete(key);
    const control = controlOf(key);
    if (!control || !listener.wants(control)) return;
    listener.tap(control);
    // Space and the arrows would scroll the page that holds the game.
    originalEvent?.preventDefault();
  });
  return {
    subscriptions: [pressing],
    held: () => keyboard.getKeys().flatMap((key) => (!ignored.has(key) && controlOf(key)) || []),
  };
}
