export const IS_MAC = /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '');

/** Where keys make text. */
export const TEXT_FIELDS = 'input:not([type=checkbox], [type=range], [type=color]), textarea';

/** What these keys give on a US keyboard. Letter keys have theirs in their codes. */
const US_CHARACTERS: Record<string, string | undefined> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
};

export type KeyEvent = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'altKey' | 'metaKey'> & {
  getModifierState(key: 'AltGraph'): boolean;
};

const isCharacter = (key: string) => key === 'Dead' || [...key].length === 1;
const isAscii = (key: string) => /^[ -~]$/.test(key);
const isOtherScript = (key: string) => /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);

/** Whether it types a character with AltGr, which Windows may report as Ctrl+Alt. */
export function typesWithAltGr(event: KeyEvent, mac = IS_MAC): boolean {
  const { key, ctrlKey, altKey } = event;
  if (mac || !isCharacter(key)) return false;
  const isKeysOwn = /^[a-z\d]$/i.test(key) || isOtherScript(key);
  return event.getModifierState('AltGraph') || (ctrlKey && altKey && !isKeysOwn);
}

/** Whether it would type a character in a field, with AltGr or with a Mac's Option. */
export function typesWithModifier(event: KeyEvent, mac = IS_MAC): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  return mac ? altKey && !ctrlKey && !metaKey && isCharacter(key) : typesWithAltGr(event, mac);
}

/**
 * The key that a shortcut means, in lower case. It is the one that the layout gives, so Z is
 * wherever the user's Z is. Where that could be no shortcut, as with Cyrillic or with Option's
 * symbols, it is the one in that place on a US keyboard.
 */
export function shortcutKeyOf(event: KeyEvent, mac = IS_MAC): string {
  const { key, code, altKey } = event;
  if (!isCharacter(key) || isAscii(key) || typesWithAltGr(event, mac)) return key.toLowerCase();
  // A Latin layout with é in the place of W has a W of its own.
  const letter = altKey || isOtherScript(key) ? /^Key(.)$/.exec(code)?.[1] : undefined;
  return (letter ?? US_CHARACTERS[code] ?? key).toLowerCase();
}

/** Makes the focused field hand over what has been typed in it, as it does when it loses the focus. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches(TEXT_FIELDS)) return;
  field.blur();
  field.focus();
}
