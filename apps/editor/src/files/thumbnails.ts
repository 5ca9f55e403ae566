import { isEmbedded, Project } from '@isorama/scene';
import {
  fileSourceOf,
  imageLoaderOf,
  type FileEntry,
  type ProjectFiles,
} from '@isorama/project-files';
import { proxy, wrap, type Remote } from 'comlink';
import { kindOf, type Editor } from '../model';
import type { DrawScene } from './thumbnail-worker';

/** A larger scene would take too long to draw only for its thumbnail. */
const MAX_SCENE_BYTES = 1 << 20;
/** The worker holds every file that it has drawn with, so it ends soon after its last job. */
const IDLE_MS = 3000;

type Address = string | undefined;

const stampOf = ({ size, modifiedMs }: FileEntry) => `${size}-${modifiedMs}`;

function startPainter() {
  const worker = new Worker(new URL('./thumbnail-worker.ts', import.meta.url), {
    type: 'module',
    name: 'thumbnails',
  });
  return { worker, draw: wrap<DrawScene>(worker) };
}

/** Small pictures of a project's files, made one at a time. */
class Thumbnails {
  private readonly made = new Map<string, { stamp: string; address: Address }>();
  private lastJob: Promise<unknown> = Promise.resolve();
  /** It is wrapped only once, since a wrapper that is collected closes the worker's end. */
  private painter: { worker: Worker; draw: Remote<DrawScene> } | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly files: ProjectFiles;
  /** Counts the listings of the project, one of which follows every change to a file. */
  private edition = 0;

  constructor({ files, state }: Editor) {
    this.files = files;
    state.subscribe(({ entries }, before) => entries !== before.entries && this.edition++);
  }

  /** The last picture of a file, which may be out of date. */
  known(path: string): Address {
    return this.made.get(path)?.address;
  }

  /** Brings a file's picture up to date, unless `signal` aborts before its turn. */
  refresh(entry: FileEntry, signal: AbortSignal): Promise<unknown> {
    return (this.lastJob = this.lastJob.then(async () => {
      const [old, stamp] = [this.made.get(entry.path), stampOf(entry)];
      if (signal.aborted || old?.stamp === stamp) return;
      // A file that cannot be drawn keeps its icon, and says why when opened.
      this.made.set(entry.path, { stamp, address: await this.make(entry).catch(() => undefined) });
      if (old?.address) URL.revokeObjectURL(old.address);
    }));
  }

  private async make(entry: FileEntry): Promise<Address> {
    const { files } = this;
    const { path, size } = entry;
    const kind = kindOf(path);
    if (kind === 'image') return `${files.url(path)}&v=${stampOf(entry)}`;
    if (size > MAX_SCENE_BYTES) return undefined;
    if (kind === 'scene' || kind === 'json') return this.drawScene(path);
    if (kind !== 'tileset') return undefined;
    const { image } = (await new Project(fileSourceOf(files)).openTileset(path)).tileset.tiles[0];
    if (!image || image.missing) return undefined;
    return isEmbedded(image.path) ? image.path : files.url(image.path);
  }

  private async drawScene(path: string): Promise<Address> {
    const { files, edition } = this;
    clearTimeout(this.idleTimer);
    const { worker, draw } = (this.painter ??= startPainter());
    const stop = () => {
      worker.terminate();
      this.painter = undefined;
    };
    try {
      const picture = await new Promise<Blob | undefined>((resolve, reject) => {
        // Its script cannot be loaded while the server is away.
        worker.onerror = (event) => (stop(), reject(event));
        draw(path, edition, proxy(fileSourceOf(files)), proxy(imageLoaderOf(files))).then(
          resolve,
          reject,
        );
      });
      return picture && URL.createObjectURL(picture);
    } finally {
      this.idleTimer = setTimeout(stop, IDLE_MS);
    }
  }
}

const byEditor = new WeakMap<Editor, Thumbnails>();

export function thumbnailsOf(editor: Editor): Thumbnails {
  const thumbnails = byEditor.get(editor) ?? new Thumbnails(editor);
  byEditor.set(editor, thumbnails);
  return thumbnails;
}
