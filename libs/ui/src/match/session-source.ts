import type { PersonInput } from '@isorama/bot-ai';
import type { MatchSource, Round } from '@isorama/excalibur/hosting';
import type { MatchInput, MatchSignal } from '@isorama/match';
import type { MapEntity } from '@isorama/render-iso/in-engine';
import type { LiveMatch } from './live-match';
import { isAtLiveEnd, isDriving, type MatchView } from './match-state';

/** Gives a `MatchScene` the match that a session runs in its worker. */
export class SessionSource implements MatchSource {
  round: Round;
  readonly followsExits = true;
  readonly close: () => void;

  constructor(
    private readonly match: LiveMatch,
    private readonly entity: MapEntity,
    /** Whether a key has asked for control, and that is on its way. */
    private readonly isTakingOver: () => boolean,
  ) {
    this.round = this.nextRound();
    const stops = [
      match.onView((view, last) => {
        // What a view has shown cannot be wound back, so it starts again.
        if (last && view.frame.tick < last.frame.tick) this.round = this.nextRound();
      }),
      match.state.subscribe(({ viewCode, run }, last) => {
        if (viewCode !== last.viewCode || run !== last.run) this.round = this.nextRound();
      }),
    ];
    this.close = () => stops.forEach((stop) => stop());
  }

  get sight(): MatchView | undefined {
    return this.match.view;
  }

  get paused(): boolean {
    return this.match.view?.paused ?? true;
  }

  set paused(paused: boolean) {
    if (paused !== this.paused) void this.match.setPaused(paused);
  }

  get takesInput(): boolean {
    return isDriving(this.match.view) || this.isTakingOver();
  }

  get revision(): number {
    return this.match.state.getState().revision;
  }

  advance(): MatchSignal[] {
    return this.match.signals?.splice(0) ?? [];
  }

  drive(input: PersonInput, onTaken: (tick: number) => void): boolean {
    return this.match.drive(input, onTaken);
  }

  /** In the past it would cut the recording short, which only its user may do. */
  send(input: MatchInput): void {
    if (isAtLiveEnd(this.match.view)) void this.match.send(input);
  }

  restart(): void {
    void this.match.restart();
  }

  save(): string {
    throw new Error('A game can be saved once it is exported. Here, save a replay instead.');
  }

  /** The page leads on by itself, since the match may reach an Exit while it is not drawn. */
  leave(): void {}

  report(viewFault: string): void {
    this.match.state.setState({ viewFault });
  }

  private nextRound(): Round {
    const view = this.match.view?.replay ? undefined : this.match.state.getState().viewCode;
    return { entity: this.entity, view };
  }
}
