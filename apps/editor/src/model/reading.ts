import { createStore } from 'zustand/vanilla';

/** A page of the manual, by its path in `docs/`, and perhaps a heading: `editor.md#play`. */
export type Topic = string;

export const CONTENTS: Topic = 'README.md';
export const MANUAL_PANEL = 'manual';

export interface Visit {
  readonly topic: Topic;
  /** How far down the reader was, for when they come back. */
  scrollTopPx?: number;
}

/** Where the user is in the manual, and has been. */
export class Reading {
  readonly state = createStore(() => ({
    visits: [{ topic: CONTENTS }] as readonly Visit[],
    index: 0,
    /** What is to take the focus, once it is on the screen. */
    focus: undefined as 'page' | 'search' | undefined,
  }));

  /** Drops what lay ahead, as a browser does. The topic that is open is only scrolled to again. */
  go(topic: Topic): void {
    const { visits, index } = this.state.getState();
    const behind = visits.slice(0, visits[index].topic === topic ? index : index + 1);
    this.state.setState({ visits: [...behind, { topic }], index: behind.length, focus: 'page' });
  }

  remember(visit: Visit, scrollTopPx: number): void {
    visit.scrollTopPx = scrollTopPx;
  }

  /** Back for -1 and forward for 1, if there is a visit there. */
  turn(step: number): void {
    const { visits, index } = this.state.getState();
    if (visits[index + step]) this.state.setState({ index: index + step, focus: 'page' });
  }
}
