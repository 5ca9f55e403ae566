import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Action, Editor } from '../model';

const KEY_NAMES: Record<string, string> = {
  $mod: /Mac|iPhone|iPad/.test(globalThis.navigator?.platform ?? '') ? '⌘' : 'Ctrl',
  Control: 'Ctrl',
  Escape: 'Esc',
  Delete: 'Del',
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

const TYPING = 'input:not([type=checkbox], [type=range], [type=color]), textarea, select';
const POPUPS = '[role=dialog], [role=menu]';
const CONTROL_KEYS = /^(Enter| |Arrow.*|Home|End|Tab)$/;
const CONTROLS = 'button, a, input, [role=tab], [role=treeitem], [role=separator], [role=menuitem]';

/** Whether the focused element has its own use for a key. */
function usesKey(target: HTMLElement, { key, ctrlKey, metaKey }: KeyboardEvent, panel: string) {
  if (!ctrlKey && !metaKey) {
    return target.matches(TYPING) || (CONTROL_KEYS.test(key) && target.matches(CONTROLS));
  }
  // An inspector field keeps the focus after its edit, and Undo there means that edit.
  if (panel === 'inspector' && /^[zy]$/i.test(key)) return target.matches('textarea');
  return target.matches(TYPING) && !target.matches('select');
}

/** Runs actions from the keyboard. Returns a function that stops it. */
export function listenForShortcuts(editor: Editor): () => void {
  const bindings = editor.actions.flatMap((action) =>
    (action.keys ?? []).map((keys) => ({ action, press: parseKeybinding(keys)[0] })),
  );
  const onKeyDown = (event: KeyboardEvent) => {
    const { target } = event;
    if (event.defaultPrevented || !event.key || !(target instanceof HTMLElement)) return;
    const always = (action: Action) => action.global || /^F\d+$/.test(event.key);
    const matching = bindings
      .filter(({ press }) => matchKeyBindingPress(event, press))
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
    if (target.matches(TYPING)) {
      // A field commits its text when it loses the focus, and Save or Play must see that.
      target.blur();
      target.focus();
    }
    void editor.run(action.id);
  };
  addEventListener('keydown', onKeyDown);
  return () => removeEventListener('keydown', onKeyDown);
}
