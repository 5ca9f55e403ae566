const FADE_MS = 180;
/** A stage that has been idle starts a fade from its beginning. */
const LONGEST_STEP_MS = 60;

/** Things that fade away while they are in the way, and come back after. */
export class Fades<Key> {
  /** Whether any is part of the way. */
  isMoving = false;
  private readonly shares = new Map<Key, number>();
  private lastMs?: number;

  get isEmpty(): boolean {
    return this.shares.size === 0;
  }

  /** From 0, when it is all there, to 1. */
  shareOf(key: Key): number {
    return this.shares.get(key) ?? 0;
  }

  /** The first time, and where no clock runs, they go at once. */
  update(inTheWay: ReadonlySet<Key>, timeMs: number): void {
    const { shares, lastMs } = this;
    const isTimed = lastMs !== undefined && timeMs > 0;
    const step = isTimed ? Math.min(Math.abs(timeMs - lastMs), LONGEST_STEP_MS) / FADE_MS : 1;
    this.lastMs = timeMs;
    this.isMoving = false;
    for (const key of new Set([...shares.keys(), ...inTheWay])) {
      const wanted = Number(inTheWay.has(key));
      const share = Math.min(Math.max(this.shareOf(key) + (wanted ? step : -step), 0), 1);
      this.isMoving ||= share !== wanted;
      if (share === 0) shares.delete(key);
      else shares.set(key, share);
    }
  }
}
