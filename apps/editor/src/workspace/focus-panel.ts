import { CENTRE } from './dock-layout';

const FOCUSABLE = ['[tabindex="0"]', 'input, select, button:enabled'];

/** Moves the focus to the first control of a panel that is in front. */
export function focusPanel(id: string): void {
  const panel = document.querySelector<HTMLElement>(`[data-panel="${id}"]`);
  const inside = FOCUSABLE.map((selector) => panel?.querySelector<HTMLElement>(selector));
  (id === CENTRE ? panel : (inside.find(Boolean) ?? panel))?.focus();
}
