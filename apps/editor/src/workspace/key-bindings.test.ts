import { typesWithModifier } from '@isorama/ui/keyboard';
import { expect, test } from 'vitest';
import { matchesBinding, parseBinding } from './key-bindings';

const BINDINGS =
  `$mod+S $mod+Z $mod+Shift+Z $mod+C $mod+V $mod+X $mod+Alt+KeyS Alt+KeyN Alt+KeyW Alt+Digit1
  Digit1 Digit2 Z Y BracketLeft $mod+Equal $mod+Minus $mod+NumpadAdd Delete Enter Shift+F6`.split(
    /\s+/,
  );

function press(held: string, key: string, code: string) {
  const has = (name: string) => held.split(' ').includes(name);
  const [ctrlKey, altKey, metaKey, shiftKey] = ['ctrl', 'alt', 'meta', 'shift'].map(has);
  return { key, code, ctrlKey, altKey, metaKey, shiftKey, getModifierState: () => has('altGr') };
}

test.each([
  ['US', 'ctrl', 's', 'KeyS', '$mod+S'],
  ['US', 'ctrl alt', 's', 'KeyS', '$mod+Alt+KeyS'],
  ['US', 'shift', 'F6', 'F6', 'Shift+F6'],
  ['US', '', 'Enter', 'NumpadEnter', 'Enter'],
  ['US', 'ctrl', 'Backspace', 'Backspace', ''],
  ['Russian', 'ctrl', 'ы', 'KeyS', '$mod+S'],
  ['Russian', 'ctrl', 'с', 'KeyC', '$mod+C'],
  ['Russian', 'ctrl shift', 'Я', 'KeyZ', '$mod+Shift+Z'],
  ['Russian', 'ctrl alt', 'ы', 'KeyS', '$mod+Alt+KeyS'],
  ['Russian', '', 'х', 'BracketLeft', 'BracketLeft'],
  ['Greek', 'ctrl', 'ω', 'KeyV', '$mod+V'],
  ['Hindi', 'ctrl', 'े', 'KeyS', '$mod+S'],
  ['German', 'ctrl', 'z', 'KeyY', '$mod+Z'],
  ['German', '', 'y', 'KeyZ', 'Y'],
  ['German', 'ctrl', '+', 'BracketRight', '$mod+Equal'],
  ['German', 'ctrl', '-', 'Slash', '$mod+Minus'],
  ['German', 'ctrl alt altGr', '[', 'Digit8', 'BracketLeft'],
  ['German', 'altGr', '²', 'Digit2', ''],
  ['French', '', '&', 'Digit1', 'Digit1'],
  ['French', 'alt', 'w', 'KeyZ', 'Alt+KeyW'],
  ['French', 'alt', 'z', 'KeyW', ''],
  ['Turkish F', 'ctrl', 'ö', 'KeyX', ''],
  ['Polish', 'ctrl alt', 'ś', 'KeyS', ''],
  ['Polish', 'altGr', 'ś', 'KeyS', ''],
  ['Polish', 'altGr', 'ż', 'KeyZ', ''],
  ['Mac', 'alt', '¡', 'Digit1', 'Alt+Digit1'],
  ['Mac', 'alt altGr', 'Dead', 'KeyN', 'Alt+KeyN'],
  ['Mac', 'meta alt', 'ß', 'KeyS', '$mod+Alt+KeyS'],
  ['Mac', '', 'Backspace', 'Backspace', 'Delete'],
  ['Mac', 'meta', 'Backspace', 'Backspace', 'Delete'],
])('on a %s keyboard, [%s] %s at %s is "%s"', (layout, held, key, code, expected) => {
  const mac = layout === 'Mac';
  const matches = (keys: string) =>
    matchesBinding(press(held, key, code), parseBinding(keys, mac), mac);
  expect(BINDINGS.filter(matches).join()).toBe(expected);
});

test('Option types on a Mac, and Alt types nowhere else', () => {
  expect(typesWithModifier(press('alt', '#', 'Digit3'), true)).toBe(true);
  expect(typesWithModifier(press('alt', 'Dead', 'KeyN'), true)).toBe(true);
  expect(typesWithModifier(press('alt', 'PageDown', 'PageDown'), true)).toBe(false);
  expect(typesWithModifier(press('alt meta', 'ß', 'KeyS'), true)).toBe(false);
  expect(typesWithModifier(press('alt', '&', 'Digit1'), false)).toBe(false);
});
