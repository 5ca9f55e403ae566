import type { RemoteSession, Subject } from '@isorama/match';
import { inspectionOf, type MatchState, type MatchView } from './match-state';

/** Fetches a session's views one at a time, and notes which sensors change between them. */
export class ViewFeed {
  /** The last view that listeners were given. */
  view?: MatchView;
  sensorChangedAt: MatchState['sensorChangedAt'] = {};

  /** The last that was fetched. A session leaves out of each view what the one before had. */
  private fetched?: MatchView;
  private fetching?: Promise<void>;
  private readonly listeners = new Set<(view: MatchView, last?: MatchView) => void>();
  private unshown: MatchView['signals'] = [];
  private closed = false;

  constructor(
    private readonly session: RemoteSession,
    private readonly selected: () => Subject | undefined,
  ) {}

  /** Returns a function that stops the calls. */
  subscribe(listener: (view: MatchView, last?: MatchView) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Fetches the match as it stands, unless that is already under way. */
  pull(): Promise<void> {
    return this.fetching ?? this.begin(true);
  }

  /** Fetches a view that is later than this call. */
  async refresh(): Promise<void> {
    await this.fetching;
    await this.pull();
  }

  /** Takes the sensors as they stand for those that the next view is compared with. Shows nothing. */
  async baseline(): Promise<void> {
    while (this.fetching) await this.fetching;
    await this.begin(false);
    this.sensorChangedAt = {};
  }

  close(): void {
    this.closed = true;
    this.listeners.clear();
  }

  private begin(shows: boolean): Promise<void> {
    return (this.fetching = this.fetch(shows).finally(() => (this.fetching = undefined)));
  }

  private async fetch(shows: boolean): Promise<void> {
    if (this.closed) return;
    const selected = this.selected();
    const fresh = await this.session.view(selected);
    const before = this.fetched;
    const { grid, floors, config, names, charts, circuit, description } = before ?? {};
    const view = (this.fetched = {
      grid,
      floors,
      config,
      names,
      charts,
      circuit,
      description,
      ...fresh,
    } as MatchView);

    const [was, is] = [before, view].map((each) => inspectionOf({ selected, view: each })?.mind);
    for (const [name, value] of Object.entries(is?.sensors ?? {})) {
      if (was?.sensors[name] !== !value) continue;
      this.sensorChangedAt = { ...this.sensorChangedAt, [name]: view.frame.tick };
    }
    view.signals = this.unshown.concat(view.signals);
    this.unshown = shows ? [] : view.signals;
    if (!shows) return;
    const last = this.view;
    this.view = view;
    for (const listener of this.listeners) listener(view, last);
  }
}
