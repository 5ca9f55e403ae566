import { allObjects, addObject } from '@isorama/scene';
import { ProjectError, type DraftChanges } from '@isorama/project-files';
import { changeDrafts, readClosedDrafts } from '../../../../tools/cli/src/server/drafts';
import { Editor } from '../model/editor';
import { restoreDrafts } from '../model/left-drafts';
import { MemoryProject } from '../model/memory-project.testkit';
import { Recovery } from '../model/recovery';
import { DraftStorage } from './draft-storage';
import type { Entries } from './entries';
import { handOverDrafts, receiveDrafts } from './handover';

export const PATH = 'map.tmx';
export const PORTS = [0, 1];
const MAP = `<map orientation="isometric" width="4" height="4" tilewidth="64" tileheight="32" nextlayerid="2" nextobjectid="1"><objectgroup id="1"/></map>`;

/** The browser's store for one origin: one profile on one port. */
class Origin {
  entries: Entries = {};
  readAll = async () => ({ ...this.entries });
  write = async (changes: Record<string, string | null>) => {
    const all = Object.entries({ ...this.entries, ...changes });
    this.entries = Object.fromEntries(all.filter(([, text]) => text !== null));
  };
}

/** One project, with the servers and tabs that come and go on it. Only the transport is made up. */
export class Desk {
  readonly files = new MemoryProject({ [PATH]: MAP });
  /** The `.isorama` folder. */
  readonly folder = new Map<string, string>();
  /** The ports that have a server. */
  readonly serving = new Set<number>();
  readonly tabs = new Set<Tab>();
  /** Requests that tabs have sent, and no server has taken up yet. */
  readonly requests: { tab: Tab; handle(writes?: number): Promise<void> }[] = [];
  private readonly origins = new Map<string, Origin>();
  private opened = 0;

  originOf(profile: number, port: number): Origin {
    const name = `${profile} ${port}`;
    if (!this.origins.has(name)) this.origins.set(name, new Origin());
    return this.origins.get(name)!;
  }

  /** The folder, as a server sees it that is killed after so many writes. */
  state(writes = Infinity) {
    const step = async (change: () => unknown) => {
      if (writes-- <= 0) throw new Error('Killed.');
      change();
    };
    return {
      has: (key: string) => this.folder.has(key),
      read: async (key: string) => this.folder.get(key),
      write: (key: string, text: string) => step(() => this.folder.set(key, text)),
      remove: (key: string) => step(() => this.folder.delete(key)),
    };
  }

  async stopServer(port: number, writes = 0): Promise<void> {
    this.serving.delete(port);
    for (const tab of this.tabs) if (tab.port === port) tab.online = false;
    for (const request of this.requests.filter(({ tab }) => tab.port === port)) {
      this.requests.splice(this.requests.indexOf(request), 1);
      await request.handle(writes);
    }
  }

  /** Starts a tab as `startSession` does, and a server for it if there is none. */
  async openTab(profile: number, port: number): Promise<Tab> {
    this.serving.add(port);
    const tab = new Tab(this, `page${++this.opened}`, profile, port);
    this.tabs.add(tab);
    const pagesOn = (origin: Origin) =>
      [...this.tabs].filter((one) => one.origin === origin).map(({ id }) => id);
    for (const former of PORTS.filter((one) => !this.serving.has(one))) {
      const origin = this.originOf(profile, former);
      await handOverDrafts(origin, pagesOn(origin), (entries) =>
        receiveDrafts(tab.origin, entries),
      );
    }
    await restoreDrafts(tab.editor, tab.recovery, await tab.storage.load(pagesOn(tab.origin)));
    await tab.editor.open(PATH);
    return tab;
  }
}

export class Tab {
  online = true;
  readonly origin: Origin;
  readonly editor: Editor;
  readonly storage: DraftStorage;
  readonly recovery: Recovery;

  constructor(
    private readonly desk: Desk,
    readonly id: string,
    profile: number,
    readonly port: number,
  ) {
    this.origin = desk.originOf(profile, port);
    // It hears of no change on disk, and so meets other tabs' saves when it saves.
    this.editor = new Editor(Object.assign(Object.create(desk.files), { watch: () => undefined }));
    const server = {
      readState: () => this.readState(),
      changeDrafts: (changes: DraftChanges) => this.send(changes),
    };
    const browser = {
      readAll: this.origin.readAll,
      write: async (changes) => void (desk.tabs.has(this) && (await this.origin.write(changes))),
    };
    this.storage = new DraftStorage(server, browser, this.editor.output);
    this.recovery = new Recovery(this.editor, id, this.storage);
  }

  get scene() {
    return this.editor.tab!.scene;
  }

  get labels(): string[] {
    return allObjects(this.scene.map).map(({ name }) => name!);
  }

  addLabel(name: string): void {
    this.scene.edit(name, (tx) => addObject(tx, 1, { name, x: 0, y: 0 }));
  }

  reconnect(): void {
    if (this.online || !this.desk.serving.has(this.port)) return;
    this.online = true;
    this.recovery.reclaim();
    void this.storage.sendToProject();
  }

  /** What it has sent may still arrive. It does nothing more. */
  crash(): void {
    this.desk.tabs.delete(this);
    this.online = false;
  }

  private async readState() {
    const { folder, tabs } = this.desk;
    const pages = [...tabs]
      .filter((tab) => tab.online && tab.port === this.port)
      .map(({ id }) => id);
    return {
      pages,
      entries: Object.fromEntries(folder),
      closed: await readClosedDrafts(this.desk.state()),
    };
  }

  private send(changes: DraftChanges): Promise<string[]> {
    return new Promise((resolve, reject) => {
      const cutOff = () => reject(new ProjectError('offline', 'No server.'));
      if (!this.online) return cutOff();
      const handle = (writes?: number) =>
        changeDrafts(this.desk.state(writes), changes).then(
          (lacking) => (this.online ? resolve(lacking) : cutOff()),
          cutOff,
        );
      this.desk.requests.push({ tab: this, handle });
    });
  }
}
