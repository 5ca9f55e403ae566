import type { Level } from '@isorama/packs';
import { hasUserCode } from '../../matches/guard/user-code';
import { codeText, LEVEL_MISSING, levelFromText, levelKeyOf } from './protocol';

const MAX_LEVELS = 8;

/** A worker's copies of the levels that it has played last. */
export class LevelCache {
  private readonly levels = new Map<string, Promise<Level>>();

  constructor(
    private readonly redis: { get(key: string): Promise<string | null> },
    private readonly allowScripts: boolean,
  ) {}

  /** @throws Error that says why this worker will not play it. */
  levelOf(levelId: string): Promise<Level> {
    const { levels } = this;
    const level = levels.get(levelId) ?? this.fetch(levelId);
    level.catch(() => levels.delete(levelId));
    // A Map keeps its keys in the order that they were added.
    levels.delete(levelId);
    levels.set(levelId, level);
    const [oldest] = levels.keys();
    if (levels.size > MAX_LEVELS) levels.delete(oldest);
    return level;
  }

  private async fetch(levelId: string): Promise<Level> {
    const text = await this.redis.get(levelKeyOf(levelId));
    if (text === null) throw new Error(LEVEL_MISSING);
    const level = levelFromText(text);
    if (hasUserCode(level) && !this.allowScripts)
      throw new Error(
        `the job has ${codeText(level)}, and it was not started with --allow-scripts.`,
      );
    return level;
  }
}
