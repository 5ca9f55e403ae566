import type { KeyboardEvent, ReactNode } from 'react';
import './layout.css';

export interface ToolbarProps {
  label: string;
  className?: string;
  children: ReactNode;
}

/** A row of controls. The left and right arrows move between its buttons. */
export function Toolbar({ label, className = '', children }: ToolbarProps) {
  return (
    <div role="toolbar" aria-label={label} className={`toolbar ${className}`} onKeyDown={moveFocus}>
      {children}
    </div>
  );
}

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const index = buttons.findIndex((button) => button === event.target);
  if (!step || index < 0) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at((index + step) % buttons.length)?.focus();
}

export function ToolbarSeparator() {
  return <span className="toolbar-separator" />;
}

/** Pushes what follows it to the far end of a row. */
export function Spacer() {
  return <span className="spacer" />;
}
