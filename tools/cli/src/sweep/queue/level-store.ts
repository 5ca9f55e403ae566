import type { Level } from '@isorama/packs';
import { hashData } from '@isorama/sim-core';
import type { Redis } from 'ioredis';
import { KEEP_SECONDS, levelKeyOf, levelToText } from './protocol';

/** Keeps on Redis the levels that a sweep's jobs name. Each is stored once, however many name it. */
export class LevelStore {
  private readonly ids = new Map<Level, string>();
  private isClosed = false;

  constructor(
    private readonly redis: Redis,
    private readonly sweepId: string,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Commands keep their order, so the level is there before any job that is added after this. */
  idOf(level: Level): string {
    const known = this.ids.get(level);
    if (known) return known;
    // By its content, so that a job left by a run that was killed still means the same level.
    const id = `${this.sweepId}-${hashData(level)}`;
    this.ids.set(level, id);
    this.store(level, id).catch(this.onError);
    return id;
  }

  /** Renews these levels, stores again any that Redis has lost, and removes all others. */
  async keepOnly(levels: ReadonlySet<Level>): Promise<void> {
    const kept = new Set([...levels].map((level) => this.ids.get(level)));
    const work = [...this.ids].map(async ([level, id]) => {
      if (levels.has(level)) {
        if (!(await this.redis.expire(levelKeyOf(id), KEEP_SECONDS))) await this.store(level, id);
        return;
      }
      this.ids.delete(level);
      if (!kept.has(id)) await this.redis.del(levelKeyOf(id));
    });
    await Promise.all(work);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.keepOnly(new Set());
  }

  private async store(level: Level, id: string): Promise<void> {
    if (!this.isClosed)
      await this.redis.set(levelKeyOf(id), levelToText(level), 'EX', KEEP_SECONDS);
  }
}
