import { messageOf } from '@isorama/sim-core/error';
import { failedAs, type ServerConnection, type StoredState } from '@isorama/ui/project';
import { type Output } from '../model/output';
import { BrowserStore } from './browser-store';
import { takeOverDrafts } from './handover';

/**
 * Keeps drafts in two places: the project, which outlives the browser's profile and the port, and
 * the browser, which outlives the server. Settings go to the project alone.
 */
export class EditorStorage {
  private readonly browser: BrowserStore;
  /** In order, so that a draft is never removed before the one that replaces it is stored. */
  private readonly unsent = new Map<string, string | null>();
  private readonly warned = new Set<string>();
  private sending = false;

  constructor(
    private readonly server: ServerConnection,
    private readonly output: Output,
  ) {
    this.browser = new BrowserStore(server.info.root);
    server.onStatus((online) => online && void this.send());
  }

  async load(): Promise<StoredState> {
    const { root } = this.server.info;
    const warn = (error: unknown) => this.warnOnce('this browser', error);
    const origins = await this.server.reopenFormerPorts();
    await Promise.all(origins.map((from) => takeOverDrafts(from, root, this.browser).catch(warn)));
    const local = await this.browser.readAll().catch(warn);
    const { entries, pages } = await this.server.readState();
    // Under one key a draft only ever grows, so the longer copy is the later.
    for (const [key, text] of Object.entries(local ?? {})) {
      if (text.length > (entries[key]?.length ?? 0)) entries[key] = text;
    }
    return { entries, pages };
  }

  readonly writeDraft = (key: string, text: string | null): void => {
    this.browser.write(key, text).catch((error: unknown) => this.warnOnce('this browser', error));
    this.writeSetting(key, text);
  };

  writeSetting(key: string, text: string | null): void {
    this.unsent.set(key, text);
    void this.send();
  }

  private async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    try {
      for (const [key, text] of this.unsent) {
        await this.server.writeState(key, text);
        const latest = this.unsent.get(key) ?? null;
        this.unsent.delete(key);
        if (latest !== text) this.unsent.set(key, latest);
      }
    } catch (error) {
      if (!failedAs(error, 'offline')) this.warnOnce('the project folder', error);
    }
    this.sending = false;
  }

  private warnOnce(place: string, error: unknown): undefined {
    if (this.warned.has(place)) return;
    this.warned.add(place);
    this.output.warn(`Unsaved work and docks cannot be kept in ${place}. ${messageOf(error)}`);
  }
}
