import { messageOf } from '@isorama/sim-core/error';
import { createStore } from 'zustand/vanilla';
import { Signal } from './signal';

export interface OutputLine {
  id: number;
  timeMs: number;
  level: 'info' | 'warning' | 'error';
  text: string;
  popup: boolean;
}

const MAX_LINES = 1000;

/** The editor's log. Warnings, errors and notices also pop up for a moment. */
export class Output {
  readonly state = createStore(() => ({ lines: [] as readonly OutputLine[] }));
  readonly popups = new Signal<OutputLine>();
  private nextId = 1;

  /** Goes to the Output panel and the status bar only. */
  log(text: string): void {
    this.add('info', text, false);
  }

  notice(text: string): void {
    this.add('info', text);
  }

  warn(text: string): void {
    this.add('warning', text);
  }

  error(cause: unknown): void {
    this.add('error', messageOf(cause));
  }

  clear(): void {
    this.state.setState({ lines: [] });
  }

  private add(level: OutputLine['level'], text: string, popup = true): void {
    const line = { id: this.nextId++, timeMs: Date.now(), level, text, popup };
    this.state.setState(({ lines }) => ({ lines: [...lines.slice(1 - MAX_LINES), line] }));
    if (popup) this.popups.emit(line);
  }
}
