import type { PersonInput } from '@isorama/bot-ai';
import type { MatchInput, MatchSignal } from '@isorama/match';
import type { Departure } from '@isorama/packs';
import type { MapEntity } from '@isorama/render-iso/in-engine';
import type { Sight } from './sight';
import type { OpenedView } from './view/open-view';

/** What one match is shown with. A restart or an Exit gives a new one. */
export interface Round {
  entity: MapEntity;
  view?: OpenedView;
  /** Whether the scene sets its camera as it begins, and at what zoom if that is not its choice. */
  camera?: { zoom?: number };
}

/** Where a `MatchScene` gets its match: from one in the page, or from a session in a worker. */
export interface MatchSource {
  readonly round: Round | undefined;
  readonly sight: Sight | undefined;
  paused: boolean;
  /** Whether presses count: a person drives the player's unit, or is about to. */
  readonly takesInput: boolean;
  /** Changes whenever the match may have lost what a person holds down. */
  readonly revision: number;
  /** Whether an Exit leads on to its scene. */
  readonly followsExits: boolean;
  /** Runs the ticks that are due, and gives the signals since the last call. */
  advance(elapsedMs: number): MatchSignal[];
  /** False if it was not taken. `onTaken` is told the tick at which the match got it. */
  drive(input: PersonInput, onTaken: (tick: number) => void): boolean;
  send(input: MatchInput): void;
  restart(fromFirstScene: boolean): void;
  save(): string;
  /** The scene has told of the Exit that the player took. */
  leave(exit: Departure): void;
  /** Shows a fault to whoever can mend it. */
  report(message: string): void;
}
