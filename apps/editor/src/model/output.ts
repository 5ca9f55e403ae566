import { messageOf } from '@isorama/sim-core/error';
import { failedAs } from '@isorama/project-files';
import { createStore } from 'zustand/vanilla';

export interface PopupOptions {
  /** What it is about, so that `withdraw` can take it down when its cause has gone. */
  topic?: string;
  /** It stays until it is withdrawn or dismissed. Others go after a moment. */
  lasting?: boolean;
  /** A button on it. */
  offer?: { label: string; run(): unknown };
}

export interface OutputLine extends PopupOptions {
  id: number;
  timeMs: number;
  level: 'info' | 'warning' | 'error';
  text: string;
}

/** The topic of every error that comes of the server being gone. */
export const SERVER_TOPIC = 'server';
/** The newest are shown. Lasting ones wait behind them. */
export const MAX_POPUPS = 3;
const MAX_LINES = 1000;

/** The editor's log. Warnings, errors and notices also pop up. */
export class Output {
  readonly state = createStore(() => ({
    lines: [] as readonly OutputLine[],
    popups: [] as readonly OutputLine[],
  }));
  private nextId = 1;

  /** Goes to the Output panel and the status bar only. */
  log(text: string): void {
    this.add('info', text);
  }

  notice(text: string, options?: PopupOptions): void {
    this.popUp(this.add('info', text, options));
  }

  warn(text: string, options?: PopupOptions): void {
    this.popUp(this.add('warning', text, options));
  }

  error(cause: unknown, options?: PopupOptions): void {
    const topic = failedAs(cause, 'offline') ? SERVER_TOPIC : options?.topic;
    this.popUp(this.add('error', messageOf(cause), { ...options, topic }));
  }

  /** Takes down the popups on a topic. Their lines stay in the log. */
  withdraw(topic: string): void {
    for (const line of this.state.getState().popups) if (line.topic === topic) this.dismiss(line);
  }

  dismiss(line: OutputLine): void {
    this.state.setState(({ popups }) => ({ popups: popups.filter((other) => other !== line) }));
  }

  clear(): void {
    this.state.setState({ lines: [] });
  }

  private add(level: OutputLine['level'], text: string, options?: PopupOptions): OutputLine {
    const line = { ...options, id: this.nextId++, timeMs: Date.now(), level, text };
    this.state.setState(({ lines }) => ({ lines: [...lines.slice(1 - MAX_LINES), line] }));
    return line;
  }

  private popUp(line: OutputLine): void {
    const all = [...this.state.getState().popups.filter(({ text }) => text !== line.text), line];
    const popups = all.filter(({ lasting }, index) => lasting || index >= all.length - MAX_POPUPS);
    this.state.setState({ popups });
  }
}
