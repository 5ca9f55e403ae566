import {
  commitTyping,
  IS_MAC,
  shortcutKeyOf,
  TEXT_FIELDS,
  typesWithModifier,
} from '@isorama/ui/keyboard';
import { MANUAL_PANEL, type Action, type Editor } from '../model';
import { matchesBinding, parseBinding } from './key-bindings';

const KEY_NAMES: Record<string, string> = {
  $mod: IS_MAC ? '⌘' : 'Ctrl',
  Control: 'Ctrl',
  Escape: 'Esc',
  Delete: IS_MAC ? '⌫' : 'Del',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Equal: '=',
  Minus: '-',
  BracketLeft: '[',
  BracketRight: ']',
  Period: '.',
  Comma: ',',
  Slash: '/',
};

/** An action's first shortcut, as people write it. */
export function shortcutOf({ keys }: Pick<Action, 'keys'>): string | undefined {
  return keys?.[0]
    ?.split(/\b\+/)
    .map((key) => KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, ''))
    .map((key) => (key.length === 1 ? key.toUpperCase() : key))
    .join('+');
}

/** The code tab is one of these too. */
const FIELDS = `${TEXT_FIELDS}, [contenteditable=true]`;
const TYPING = `${FIELDS}, select`;
const POPUPS = '[role=dialog], [role=menu]';
const CONTROL_KEYS = /^(Enter| |Arrow.*|Home|End|Tab)$/;
const CONTROLS = 'button, a, input, [role=tab], [role=treeitem], [role=separator], [role=menuitem]';

/** Whether the focused element has its own use for a key. */
function usesKey(target: HTMLElement, event: KeyboardEvent, panel: string) {
  const { key, ctrlKey, metaKey } = event;
  // A reader scrolls, selects and copies, and means none of that for the scene.
  if (panel === MANUAL_PANEL) return true;
  if (!ctrlKey && !metaKey) {
    return target.matches(TYPING) || (CONTROL_KEYS.test(key) && target.matches(CONTROLS));
  }
  // An inspector field keeps the focus after its edit, and Undo there means that edit.
  if (panel === 'inspector' && /^[zy]$/.test(shortcutKeyOf(event)))
    return target.matches('textarea');
  return target.matches(FIELDS);
}

export const isShortcutOf = ({ keys = [] }: Action, event: KeyboardEvent): boolean =>
  keys.some((each) => matchesBinding(event, parseBinding(each)));

/** Runs actions from the keyboard. Returns a function that stops it. */
export function listenForShortcuts(editor: Editor): () => void {
  const bindings = editor.actions.flatMap((action) =>
    (action.keys ?? []).map((keys) => ({ action, binding: parseBinding(keys) })),
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const { target } = event;
    if (event.defaultPrevented || !event.key || !(target instanceof HTMLElement)) return;
    if (event.isComposing || (target.matches(FIELDS) && typesWithModifier(event))) return;
    // A key that was held down to clear a field, or to leave a system, must not go on to delete.
    if (event.repeat && /^(Backspace|Delete)$/.test(event.key)) return;
    const always = (action: Action) => action.global || /^F\d+$/.test(event.key);
    const matching = bindings
      .filter(({ binding }) => matchesBinding(event, binding))
      .map(({ action }) => action);
    // The browser must not reload the page for F5, even when there is nothing to play.
    if (matching.some(always)) event.preventDefault();
    if (target.closest(POPUPS)) return;

    const panel = target.closest<HTMLElement>('[data-panel]')?.dataset.panel ?? 'documents';
    const taken = usesKey(target, event, panel);
    const action = matching.find(
      (action) =>
        (!taken || always(action)) &&
        (action.panels?.includes(panel) ?? true) &&
        (action.keysApply?.(editor) ?? true) &&
        (action.enabled?.(editor) ?? true),
    );
    if (!action) return;
    event.preventDefault();
    // Save and Play must see what has been typed.
    commitTyping();
    void editor.run(action.id);
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
