import { element, type Child } from './dom';
import type { PadRequest } from './menu-pad';

export type Choice = [label: string, run: () => void];

export interface Screen {
  /** A few words over the heading. */
  above?: string;
  heading: string;
  /** A class for its colour. */
  tone?: string;
  body: Child[];
  /** The first has the focus. */
  choices: Choice[];
  /** A click anywhere on the title takes its first choice. */
  isTitle?: boolean;
}

const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  KeyW: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  KeyS: 1,
};

/** The screen that lies over the game while it is not being played. */
export class Menu {
  private readonly dialog = document.body.appendChild(element('dialog', { className: 'screen' }));
  private buttons: HTMLButtonElement[] = [];

  constructor() {
    addEventListener('keydown', (event) => {
      if (!this.dialog.open || !STEPS[event.code]) return;
      event.preventDefault();
      // A key that was held in play would run through the choices.
      if (!event.repeat) this.step(STEPS[event.code]);
    });
    // The focus stays on a choice, so Enter always takes one.
    this.dialog.addEventListener('mousedown', (event) => {
      if (!(event.target as Element).closest('.proof')) event.preventDefault();
    });
  }

  show({ above, heading, tone = '', body, choices, isTitle }: Screen): void {
    const { dialog } = this;
    this.buttons = choices.map(([label, run]) => {
      const button = element('button', { onclick: run }, label);
      button.addEventListener('pointermove', () => button.focus({ preventScroll: true }));
      return button;
    });
    dialog.replaceChildren(
      element(
        'div',
        { className: `card ${tone}` },
        element(
          'header',
          {},
          above && element('p', { className: 'above' }, above),
          element('h1', {}, heading),
        ),
        element('section', {}, ...body),
        element('nav', {}, ...this.buttons),
      ),
    );
    dialog.ariaLabel = heading;
    dialog.onclick = ({ target }) => isTitle && target === dialog && this.buttons[0].click();
    dialog.open = true;
    this.buttons[0].focus({ preventScroll: true });
  }

  close(): void {
    this.dialog.open = false;
    this.dialog.replaceChildren();
  }

  obey(request: PadRequest): void {
    if (!this.dialog.open) return;
    if (request === 'choose') this.buttons[Math.max(0, this.chosen())].click();
    else if (request === 'previous' || request === 'next') this.step(request === 'next' ? 1 : -1);
  }

  private chosen(): number {
    return this.buttons.findIndex((button) => button === document.activeElement);
  }

  private step(by: number): void {
    this.buttons.at((this.chosen() + by) % this.buttons.length)?.focus();
  }
}
