import type { Command, Role, SimSetup } from '@isorama/packs';
import type { GameDescription } from '@isorama/sim-core';
import type { Film } from '../film/film';
import type { Part } from '../film/packing';
import type { ByTick, MatchInput } from '../match';

/** A recorded match: a film of it, and all that it takes to play it again. */
export interface Replay extends SimSetup {
  ticks: number;
  /** The version of the rules that it was played under. */
  rules: number;
  /** By role, the ids of the machines that ran in place of the built-in ones. */
  machines: Partial<Record<Role, string>>;
  /** What its project's game defined, if it had one. */
  game?: GameDescription;
  commands: ByTick<Command>;
  /** What came from outside. Playing back needs none of it; running the bots again does. */
  inputs: ByTick<MatchInput>;
  /** From tick 0 to the last, in order. */
  hashes: [tick: number, hash: string][];
  readonly film: Film;
  /** The files that it was drawn from, which `@isorama/scene` makes and reads. */
  scenery?: Part & { checksum: string };
  /** Only for one that was read. */
  file?: ReplayFile;
}

export interface ReplayFile {
  name: string;
  bytes: Uint8Array;
  /** With a film, even if the file has none. */
  text(): string;
  /** What this release has changed of its level and settings, each as a clause. */
  changes: string[];
  /** Whether it is just as it was written. If so, only other rules can make it play differently. */
  isIntact(): boolean;
}
