import type { Frame } from '@isorama/packs';
import { hashData, InputError, messageOf, type LevelGrid } from '@isorama/sim-core';
import { Trace } from '../history/trace';
import { unpackEvents } from './event-parts';
import { indexSchema, reelSchema, type FilmData, type FilmIndex } from './format';
import { changedGround, NO_GROUND } from './grounds';
import { unpack } from './packing';
import { ReelReader } from './reel-reader';

/** What was seen in a match. It needs no rules and runs no code, and unpacks only what is asked for. */
export class Film {
  readonly index: FilmIndex;
  private readonly damaged: string;
  private loaded?: { number: number; reel: ReelReader };
  private ground = { changes: 0, grid: NO_GROUND };
  private knownTrace?: Trace;

  /** @throws InputError that names the file, here or later, if a part of it is damaged. */
  constructor(
    readonly data: FilmData,
    name: string,
  ) {
    this.damaged = `${name} is damaged: its film`;
    const { checksum, ...parts } = data;
    if (hashData(parts) !== checksum)
      throw new InputError(`${this.damaged} does not match its checksum.`);
    this.index = unpack(data.index, indexSchema, this.damaged);
  }

  /** Its last tick. */
  get ticks(): number {
    return this.data.reels[this.data.reels.length - 1].to;
  }

  get trace(): Trace {
    if (this.knownTrace) return this.knownTrace;
    const trace = new Trace();
    for (const part of this.data.events)
      this.checked(() => trace.add(unpackEvents(part, this.damaged)));
    return (this.knownTrace = trace);
  }

  frameAt(tick: number): Frame {
    return this.read(tick, (reel) => reel.frame(tick));
  }

  /** Takes something from the reel that holds a tick. */
  read<Result>(tick: number, take: (reel: ReelReader) => Result): Result {
    return this.checked(() => take(this.reelAt(tick)));
  }

  /** It is the same object for as long as the ground is the same. */
  groundAt(tick: number): LevelGrid {
    const { grounds } = this.index;
    const changes = grounds.findLastIndex((change) => change.tick <= tick) + 1;
    const from = this.ground.changes <= changes ? this.ground : { changes: 0, grid: NO_GROUND };
    const grid = grounds.slice(from.changes, changes).reduce(changedGround, from.grid);
    this.ground = { changes, grid };
    return grid;
  }

  private reelAt(tick: number): ReelReader {
    const { reels } = this.data;
    const number = reels.findIndex(({ to }) => to >= Math.min(tick, this.ticks));
    if (this.loaded?.number !== number) {
      const reel = new ReelReader(unpack(reels[number], reelSchema, this.damaged), this.index);
      this.loaded = { number, reel };
    }
    return this.loaded.reel;
  }

  private checked<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      if (cause instanceof InputError) throw cause;
      throw new InputError(`${this.damaged} cannot be read: ${messageOf(cause)}`, { cause });
    }
  }
}
