import { createStore, del, entries, set } from 'idb-keyval';

/** This origin's own copy of what the editor keeps for one project. It needs no server. */
export class BrowserStore {
  private readonly store;

  constructor(projectRoot: string) {
    this.store = createStore(`isorama ${projectRoot}`, 'drafts');
  }

  async readAll(): Promise<Record<string, string>> {
    return Object.fromEntries(await entries<string, string>(this.store));
  }

  write(key: string, text: string | null): Promise<void> {
    return text === null ? del(key, this.store) : set(key, text, this.store);
  }
}
