import { messageOf } from '@isorama/sim-core/error';
import { failedAs, type ClosedDrafts, type ServerConnection } from '@isorama/project-files';
import type { DraftStore, StoredDraft } from '../model/draft';
import type { LeftDrafts } from '../model/left-drafts';
import type { Output } from '../model/output';
import { belongsTo, entriesFor, newerEntries, type Entries, type LocalStore } from './entries';
import { Outbox } from './outbox';

type Server = Pick<ServerConnection, 'readState' | 'changeDrafts'>;
type Place = 'this browser' | 'the project folder';

/**
 * Keeps drafts in two places: the project, which outlives the browser's profile and the port, and
 * the browser, which outlives the server.
 */
export class DraftStorage implements DraftStore {
  private readonly toBrowser = new Outbox();
  private readonly toProject = new Outbox();
  private readonly failing = new Set<Place>();
  private sending = false;

  constructor(
    private readonly server: Server,
    private readonly browser: LocalStore,
    private readonly output: Output,
  ) {}

  /** Gives the open drafts of both places, and clears away what is left of closed ones. */
  async load(localPages: readonly string[]): Promise<LeftDrafts & { settings: Entries }> {
    // The browser first, since it forgets a closing only after the project has it.
    const local = await this.browser.readAll().catch((error) => this.failed('this browser', error));
    const stored = await this.server.readState();
    const entries = { ...stored.entries, ...newerEntries(local ?? {}, stored.entries) };
    const pages = [...localPages, ...stored.pages];

    const drafts: StoredDraft[] = [];
    const leftovers: ClosedDrafts = {};
    const keys = Object.keys(entries).flatMap((key) => /^draft-.*\d/.exec(key) ?? []);
    for (const key of new Set(keys)) {
      const [snapshot, edits = ''] = [entries[key], entries[`${key}-edits`]];
      const closedAt = Math.max(stored.closed[key] ?? -1, Number(entries[`${key}-closed`] ?? -1));
      if (edits.length <= closedAt) {
        if (!belongsTo(key, pages)) leftovers[key] = closedAt;
      } else if (snapshot !== undefined) {
        drafts.push({ key, snapshot, edits });
      }
    }
    this.change([], leftovers);
    return { drafts, pages, settings: stored.entries };
  }

  change(write: readonly StoredDraft[], close: ClosedDrafts): void {
    this.toBrowser.add(write, close);
    this.toProject.add(write, close);
    // This waits for no earlier write, as the page may be closing. The browser keeps their order.
    if (!this.toBrowser.isEmpty) {
      this.toBrowser
        .send((changes) => this.browser.write(entriesFor(changes)).then(() => []))
        .then(
          () => this.worked('this browser'),
          (error: unknown) => this.failed('this browser', error),
        );
    }
    void this.sendToProject();
  }

  /** Sends whatever the project lacks. */
  async sendToProject(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    try {
      while (!this.toProject.isEmpty) {
        const closed = await this.toProject.send((changes) => this.server.changeDrafts(changes));
        this.worked('the project folder');
        if (closed.length === 0) continue;
        const heard = Object.fromEntries(closed.map((key) => [`${key}-closed`, null]));
        this.browser.write(heard).catch((error: unknown) => this.failed('this browser', error));
      }
    } catch (error) {
      if (!failedAs(error, 'offline')) this.failed('the project folder', error);
    }
    this.sending = false;
  }

  private worked(place: Place): void {
    if (this.failing.delete(place)) this.output.withdraw(place);
  }

  private failed(place: Place, error: unknown): undefined {
    if (this.failing.has(place)) return;
    this.failing.add(place);
    const text = `Unsaved work cannot be kept in ${place}. ${messageOf(error)}`;
    this.output.warn(text, { topic: place, lasting: true });
  }
}
