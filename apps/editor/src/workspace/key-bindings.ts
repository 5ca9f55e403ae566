import { IS_MAC, shortcutKeyOf, typesWithAltGr, type KeyEvent } from '@isorama/ui/keyboard';

/** A shortcut such as `$mod+Shift+S`, read. */
export interface Binding {
  /** In lower case: a character, or a name such as `delete` or `digit1`. */
  key: string;
  modifiers: string[];
}

/** Bindings with these names take the key in that place, and also these characters wherever they are. */
const CHARACTERS: Record<string, string[] | undefined> = {
  equal: ['=', '+'],
  minus: ['-'],
  bracketleft: ['['],
  bracketright: [']'],
};

export function parseBinding(keys: string, mac = IS_MAC): Binding {
  const modifiers = keys.replace('$mod', mac ? 'Meta' : 'Control').split('+');
  const key = (modifiers.pop() ?? '').replace(/^Key/, '').toLowerCase();
  return { key, modifiers };
}

export function matchesBinding(
  event: KeyEvent & { shiftKey: boolean },
  binding: Binding,
  mac = IS_MAC,
): boolean {
  const key = shortcutKeyOf(event, mac);
  // What AltGr types is a character like any other: not Ctrl+Alt, and not the key's own.
  const altGr = typesWithAltGr(event, mac);
  // A Mac's delete key is Backspace, and the Finder deletes with ⌘ and that.
  const deletes = binding.key === 'delete' && key === 'backspace';
  const held = {
    Control: event.ctrlKey && !altGr,
    Alt: event.altKey && !altGr,
    Meta: event.metaKey && !(deletes && mac),
    Shift: event.shiftKey,
  };
  if (Object.entries(held).some(([name, down]) => down !== binding.modifiers.includes(name)))
    return false;
  const inPlace = !altGr && !/^[a-z]$/.test(key) && event.code.toLowerCase() === binding.key;
  return deletes || inPlace || key === binding.key || !!CHARACTERS[binding.key]?.includes(key);
}
