import { availableParallelism } from 'node:os';
import { failedMatch, type Job, type MatchRecord, type Runner } from '@isorama/playtest';
import { Crash, MatchProcess } from '../matches/guard';

/** Enough that one long match does not leave the other processes idle. */
const AHEAD_PER_PROCESS = 32;

type Player = MatchProcess<Job, MatchRecord>;

/** Plays matches on this machine. One that hangs or runs out of memory is a failed match. */
export class ProcessPool implements Runner {
  readonly ahead: number;
  private readonly players: Player[];
  private readonly idle: Player[];
  private readonly waiting: ((player: Player) => void)[] = [];

  constructor(readonly count = availableParallelism()) {
    this.ahead = AHEAD_PER_PROCESS * count;
    this.players = Array.from(
      { length: count },
      () => new MatchProcess('dist/cli/sweep-process.js'),
    );
    this.idle = [...this.players];
  }

  async play(job: Job): Promise<MatchRecord> {
    const player =
      this.idle.pop() ?? (await new Promise<Player>((take) => this.waiting.push(take)));
    try {
      return await player.play(job);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      // With the time limit in place of a tick that varies, its line is the same in every run.
      return failedMatch(job.seed, error, error.tick ?? job.ticks);
    } finally {
      const take = this.waiting.shift();
      if (take) take(player);
      else this.idle.push(player);
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.players.map((player) => player.close()));
  }
}
