import { messageOf } from '@isorama/sim-core/error';
import { failedAs, type ServerConnection } from '@isorama/project-files';
import type { Output } from '../model/output';
import { BrowserStore } from './browser-store';
import { DraftStorage } from './draft-storage';
import { takeOverDrafts } from './handover';
import { openPages } from './open-pages';

/** What the editor keeps between visits: drafts, and settings, which go to the project alone. */
export class EditorStorage {
  readonly drafts: DraftStorage;
  private readonly browser: BrowserStore;
  private readonly unsent = new Map<string, string | null>();
  private sending = false;
  private warned = false;

  constructor(
    private readonly server: ServerConnection,
    private readonly output: Output,
  ) {
    this.browser = new BrowserStore(server.info.root);
    this.drafts = new DraftStorage(server, this.browser, output);
    server.onStatus((online) => {
      if (online) void Promise.all([this.drafts.sendToProject(), this.sendSettings()]);
    });
  }

  async load() {
    for (const origin of await this.server.reopenFormerPorts()) {
      await takeOverDrafts(origin, this.server.info.root, this.browser).catch((error: unknown) =>
        this.output.warn(`Unsaved work cannot be fetched from ${origin}. ${messageOf(error)}`),
      );
    }
    return this.drafts.load(await openPages());
  }

  writeSetting(key: string, text: string | null): void {
    this.unsent.set(key, text);
    void this.sendSettings();
  }

  private async sendSettings(): Promise<void> {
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
      if (!failedAs(error, 'offline') && !this.warned) {
        this.warned = true;
        this.output.warn(`Docks and open tabs cannot be remembered. ${messageOf(error)}`);
      }
    }
    this.sending = false;
  }
}
