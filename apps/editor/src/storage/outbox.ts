import type { ClosedDrafts, DraftChanges } from '@isorama/project-files';
import type { StoredDraft } from '../model/draft';

/** The changes to drafts that one place has not confirmed yet. */
export class Outbox {
  private readonly writes = new Map<string, StoredDraft>();
  private readonly closes = new Map<string, number>();
  /** The keys whose snapshot the place has. */
  private readonly delivered = new Set<string>();

  get isEmpty(): boolean {
    return this.writes.size + this.closes.size === 0;
  }

  add(write: readonly StoredDraft[], close: ClosedDrafts): void {
    for (const draft of write) this.writes.set(draft.key, draft);
    for (const [key, length] of Object.entries(close)) {
      this.writes.delete(key);
      this.closes.set(key, length);
    }
  }

  /**
   * Hands all of it to `deliver`, which gives the keys whose snapshots the place lacks. If there
   * are any, or if it rejects, nothing counts as delivered. Gives the keys that are now closed.
   */
  async send(deliver: (changes: DraftChanges) => Promise<readonly string[]>): Promise<string[]> {
    const drafts = [...this.writes.values()];
    const close = Object.fromEntries(this.closes);
    const write = drafts.map((one) =>
      this.delivered.has(one.key) ? { ...one, snapshot: undefined } : one,
    );
    const lacking = await deliver({ write, close });
    for (const key of lacking) this.delivered.delete(key);
    if (lacking.length > 0) return [];
    for (const draft of drafts) {
      this.delivered.add(draft.key);
      if (this.writes.get(draft.key) === draft) this.writes.delete(draft.key);
    }
    return Object.keys(close).filter((key) => this.closes.delete(key));
  }
}
