import type { Command } from '@isorama/packs';
import { RULES_VERSION } from '@isorama/sim-core';
import { Film } from '../film/film';
import { Filmer } from '../film/filmer';
import { rematch, type ByTick, type Match, type MatchInput, type MatchSnapshot } from '../match';
import { machineIdsOf } from '../replay/differences';
import type { Replay } from '../replay/replay';
import { eventsOf } from './events';
import { Trace } from './trace';

/** Ticks between checkpoints, and so the most that a seek simulates. */
const CHECKPOINT_TICKS = 150;
/** Ticks between the hashes of a replay, and so the width of the range that a mismatch names. */
const HASH_TICKS = 600;
/** Past this, every other checkpoint is dropped, and seeks take twice as long. */
const MAX_CHECKPOINT_BYTES = 512 * 1024 * 1024;
/** Of each kind. */
const MAX_TRACE_EVENTS = 250_000;

/** The size of the typed arrays in some plain data, such as a bot's memory of a large map. */
function arrayBytesIn(data: unknown): number {
  if (typeof data !== 'object' || data === null) return 0;
  if (ArrayBuffer.isView(data)) return data.byteLength;
  const parts: unknown[] = data instanceof Map ? [...data.values()] : Object.values(data);
  return parts.reduce<number>((sum, part) => sum + arrayBytesIn(part), 0);
}

/** A rough size: the arrays of units and bots, and an allowance for each bot and all else. */
function bytesOf({ sim, memories }: MatchSnapshot): number {
  return (
    arrayBytesIn([sim.units, memories]) +
    16_384 +
    8192 * memories.size +
    256 * sim.mindNotes.filter(Boolean).length +
    256 * (sim.routes.size + sim.pickups.length + sim.events.length)
  );
}

/** Records a match as it runs, so that any moment can be returned to and played on from. */
export class Timeline {
  readonly trace = new Trace(MAX_TRACE_EVENTS);
  /** The last tick recorded. Before it, stepping replays what was recorded. */
  end = 0;
  private readonly commands: ByTick<Command> = new Map();
  private hashes: [tick: number, hash: string][];
  private checkpoints: MatchSnapshot[];
  private checkpointTicks = CHECKPOINT_TICKS;
  private checkpointBytes = 0;
  /** Once a film has been asked for. It has a match of its own, which follows the recording. */
  private filmer?: Filmer;

  constructor(
    readonly match: Match,
    private readonly maxCheckpointBytes = MAX_CHECKPOINT_BYTES,
  ) {
    this.checkpoints = [match.snapshot()];
    this.hashes = [[0, match.sim.hash()]];
  }

  /** Runs one tick: the recorded one if there is one, else on `given`, else on the bots' commands. */
  step(given?: Command[]): void {
    const { match } = this;
    const { tick } = match;
    if (match.over) return;
    if (tick < this.end) return match.stepWith(this.commands.get(tick) ?? []);

    if (given) match.stepWith(given);
    const commands = given ?? match.step();
    if (commands.length > 0) this.commands.set(tick, commands);
    this.end = match.tick;
    this.trace.add(eventsOf(match));
    if (this.end % HASH_TICKS === 0) this.hashes.push([this.end, match.sim.hash()]);
    if (this.end % this.checkpointTicks === 0) this.keep(match.snapshot());
  }

  seek(tick: number): void {
    const { match } = this;
    const wanted = Math.max(0, Math.min(this.end, Math.round(tick)));
    const checkpoint = this.checkpointAt(wanted);
    if (match.tick > wanted || match.tick < checkpoint.sim.tick) match.restore(checkpoint);
    while (match.tick < wanted) this.step();
  }

  /** After a tick that threw halfway, puts the match back at the last one that was recorded. */
  recover(): void {
    this.match.restore(this.checkpointAt(this.end));
    this.seek(this.end);
  }

  /** Drops all that was recorded after this moment. */
  branch(): void {
    const { tick } = this.match;
    if (tick === this.end) return;
    this.end = tick;
    this.match.forgetFuture();
    this.trace.dropAfter(tick);
    if ((this.filmer?.match.tick ?? 0) > tick) this.dropFilm();
    for (const at of this.commands.keys()) if (at >= tick) this.commands.delete(at);
    this.hashes = this.hashes.filter(([at]) => at <= tick);
    this.setCheckpoints(this.checkpoints.filter(({ sim }) => sim.tick <= tick));
  }

  /** An input in the past changes the future, so it branches. */
  send(input: MatchInput): void {
    this.branch();
    this.match.send(input);
  }

  /**
   * Films some more of the recording, by playing it again with the bots following along. Gives the
   * share that is done.
   */
  film(forMs = Infinity): number {
    const { tick } = this.filmFor(forMs).match;
    return tick < this.end ? tick / this.end : 1;
  }

  /** The whole recording, wherever in it the match now stands. A `filmer` that shot it saves time. */
  toReplay(filmer = this.filmFor(Infinity)): Replay {
    const { match, end } = this;
    const here = match.tick;
    this.seek(end);
    const hashes: Replay['hashes'] = [
      ...this.hashes.filter(([at]) => at < end),
      [end, match.sim.hash()],
    ];
    this.seek(here);
    const inputs = new Map([...match.inputs].filter(([at]) => at < end));
    return {
      ...match.setup,
      rules: RULES_VERSION,
      machines: machineIdsOf(match.options.machines),
      game: match.game?.description,
      ticks: end,
      commands: new Map(this.commands),
      inputs,
      hashes,
      film: new Film(filmer.finish(), 'The recording'),
    };
  }

  dispose(): void {
    this.dropFilm();
    this.match.dispose();
  }

  private filmFor(ms: number): Filmer {
    const untilMs = performance.now() + ms;
    const { setup, options, inputs } = this.match;
    const unheard = { ...options, commanderPool: undefined, onScriptLog: undefined };
    const filmer = (this.filmer ??= new Filmer(rematch(setup, new Map(), unheard)));
    const { match } = filmer;
    while (match.tick < this.end && performance.now() < untilMs) {
      if (match.over) throw new Error('The match played differently when it was filmed.');
      for (const input of inputs.get(match.tick) ?? []) match.send(input);
      match.stepWith(this.commands.get(match.tick) ?? []);
      filmer.shoot();
    }
    return filmer;
  }

  private dropFilm(): void {
    this.filmer?.match.dispose();
    this.filmer = undefined;
  }

  /** The last at or before a tick. The one that was due is missing if a game's state was refused. */
  private checkpointAt(tick: number): MatchSnapshot {
    const { checkpoints } = this;
    return checkpoints[Math.min(Math.floor(tick / this.checkpointTicks), checkpoints.length - 1)];
  }

  private keep(checkpoint: MatchSnapshot): void {
    this.checkpoints.push(checkpoint);
    this.checkpointBytes += bytesOf(checkpoint);
    if (this.checkpointBytes <= this.maxCheckpointBytes) return;
    this.checkpointTicks *= 2;
    this.setCheckpoints(this.checkpoints.filter((_, index) => index % 2 === 0));
  }

  private setCheckpoints(checkpoints: MatchSnapshot[]): void {
    this.checkpoints = checkpoints;
    this.checkpointBytes = checkpoints.reduce((sum, each) => sum + bytesOf(each), 0);
  }
}
