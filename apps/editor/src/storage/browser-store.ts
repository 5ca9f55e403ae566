import { createStore, entries, promisifyRequest } from 'idb-keyval';
import type { Entries, LocalStore } from './entries';

/** This origin's own copy of what the editor keeps for one project. It needs no server. */
export class BrowserStore implements LocalStore {
  private readonly store;

  constructor(projectRoot: string) {
    this.store = createStore(`isorama ${projectRoot}`, 'drafts');
  }

  async readAll(): Promise<Entries> {
    return Object.fromEntries(await entries<string, string>(this.store));
  }

  write(changes: Record<string, string | null>): Promise<void> {
    return this.store('readwrite', (store) => {
      for (const [key, text] of Object.entries(changes)) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      // Otherwise it waits to hear from this page again, which may be closing.
      store.transaction.commit();
      return promisifyRequest(store.transaction);
    });
  }
}
