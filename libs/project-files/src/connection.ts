import { batchedReader, unpackFiles } from './batched-reads';
import { ProjectError, type ProjectFiles } from './project';
import type { DraftChanges, Failure, FileChange, ProjectInfo, StoredState } from './protocol';

const TOKEN_KEY = 'isorama.token';
const RETRY_MS = 1000;
/** A request this small can outlive its page. Browsers allow 64 kB for all such requests. */
const KEEPALIVE_BYTES = 30_000;

/** A page's link to the server that `isorama edit` or `isorama sim` started. */
export class ServerConnection {
  /** Tells this page from other tabs. */
  readonly pageId = crypto.randomUUID();
  /** The user's project. */
  readonly files = this.mount('project');
  /** The examples that ship with Isorama, read-only. */
  readonly examples = this.mount('examples');
  /** The pages and pictures of the package's `docs/`, read-only. */
  readonly manual = this.mount('manual');

  private readonly changeListeners = new Set<(change: FileChange) => void>();
  private readonly statusListeners = new Set<(online: boolean) => void>();
  private token = '';

  private constructor(public info: ProjectInfo) {}

  /** Connects with the token in the page's address, or the last one that this origin saw. */
  static async open(): Promise<ServerConnection> {
    const connection = new ServerConnection({ name: '', root: '', open: null, scenario: null });
    const address = new URL(location.href);
    connection.token = address.searchParams.get('token') ?? localStorage.getItem(TOKEN_KEY) ?? '';
    connection.info = await connection.json<ProjectInfo>('info');
    // Tabs left from an earlier server on this port read the token here, and carry on.
    localStorage.setItem(`${TOKEN_KEY} ${connection.info.root}`, connection.token);
    localStorage.setItem(TOKEN_KEY, connection.token);
    address.searchParams.delete('token');
    history.replaceState(null, '', address);
    connection.listen();
    return connection;
  }

  /** Calls back when the server goes away or comes back. Returns a function that stops it. */
  onStatus(listener: (online: boolean) => void): () => void {
    this.statusListeners.add(listener);
    return () => this.statusListeners.delete(listener);
  }

  readState(): Promise<StoredState> {
    return this.json('state');
  }

  /** Stores text in the project's `.isorama` folder, or removes it when `text` is null. */
  async writeState(key: string, text: string | null): Promise<void> {
    await this.request(
      `state/${key}`,
      {},
      { method: text === null ? 'DELETE' : 'PUT', body: text },
    );
  }

  /** Whether the user lets the editor run this project's game unasked. It is kept outside the project. */
  readTrust(): Promise<boolean> {
    return this.json('trust');
  }

  async writeTrust(trusted: boolean): Promise<void> {
    await this.request('trust', {}, { method: trusted ? 'PUT' : 'DELETE' });
  }

  /** Gives the keys of the drafts that it needs again with their snapshots. */
  changeDrafts(changes: DraftChanges): Promise<string[]> {
    const body = new Blob([JSON.stringify(changes)]);
    return this.json('drafts', { method: 'POST', body, keepalive: body.size < KEEPALIVE_BYTES });
  }

  /** Reopens, for a moment, the ports that this project was served on before. Gives their origins. */
  reopenFormerPorts(): Promise<string[]> {
    return this.json('former-ports', { method: 'POST' });
  }

  private mount(name: string): ProjectFiles {
    const route = `${name}/file`;
    return {
      list: () => this.json(`${name}/files`),
      namesIn: (folder) => this.json(`${name}/names`, undefined, { folder }),
      depth: () => (name === 'project' ? this.info.root.split(/[/\\]/).length - 1 : 0),
      url: (path) => this.address(route, { path }),
      read: batchedReader({
        one: async (path) => {
          const response = await this.request(route, { path });
          return {
            path: decodeURIComponent(response.headers.get('Isorama-Path') ?? ''),
            version: response.headers.get('Isorama-Version') ?? '',
            bytes: new Uint8Array(await response.arrayBuffer()),
          };
        },
        several: async (paths) => {
          const response = await this.request(`${name}/contents`, { paths: JSON.stringify(paths) });
          return unpackFiles(new Uint8Array(await response.arrayBuffer()));
        },
      }),
      write: async (path, data, expected) => {
        const query = { path, expected: expected ?? '' };
        const response = await this.request(route, query, {
          method: 'PUT',
          body: data as BodyInit,
        });
        return response.headers.get('Isorama-Version') ?? '';
      },
      move: async (from, to) => {
        await this.request(`${name}/move`, { from, to }, { method: 'POST' });
      },
      makeFolder: async (path) => {
        await this.request(`${name}/folder`, { path }, { method: 'POST' });
      },
      trash: (path) => this.json(route, { method: 'DELETE' }, { path }),
      keep: (label, data) =>
        this.json(`${name}/kept`, { method: 'POST', body: data as BodyInit }, { ...label }),
      keptCopies: () => this.json(`${name}/kept`),
      exportGame: (request) =>
        this.json(`${name}/export`, { method: 'POST', body: JSON.stringify(request) }),
      watch: (listener) => {
        if (name === 'project') this.changeListeners.add(listener);
        return () => this.changeListeners.delete(listener);
      },
    };
  }

  private address(route: string, query: Record<string, string>): string {
    return `${location.origin}/api/${route}?${new URLSearchParams({ ...query, token: this.token })}`;
  }

  private async request(route: string, query: Record<string, string>, init?: RequestInit) {
    const response = await fetch(this.address(route, query), init).catch(() => {
      throw new ProjectError('offline', 'The Isorama server is not running.');
    });
    if (response.ok) return response;
    const { kind, message } = (await response.json()) as Failure;
    throw new ProjectError(kind, message);
  }

  private async json<T>(route: string, init?: RequestInit, query = {}): Promise<T> {
    return (await this.request(route, query, init)).json() as Promise<T>;
  }

  private listen(): void {
    const events = new EventSource(this.address('events', { page: this.pageId }));
    const report = (online: boolean) => this.statusListeners.forEach((tell) => tell(online));
    events.onopen = () => report(true);
    events.addEventListener('change', ({ data }) => {
      const change = JSON.parse(data) as FileChange;
      this.changeListeners.forEach((tell) => tell(change));
    });
    events.onerror = () => {
      events.close();
      report(false);
      setTimeout(() => {
        this.token = localStorage.getItem(`${TOKEN_KEY} ${this.info.root}`) ?? this.token;
        this.listen();
      }, RETRY_MS);
    };
  }
}
