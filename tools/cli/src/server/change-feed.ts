import type { FileChange } from '@isorama/project-files';
import { watch } from 'chokidar';
import { isUnlisted } from '../disk/unlisted';
import type { ProjectFolder } from './project-folder';

const KINDS: Record<string, FileChange['kind'] | undefined> = {
  add: 'added',
  change: 'changed',
  unlink: 'removed',
  addDir: 'added',
  unlinkDir: 'removed',
};
/** Other programs save in several writes; a change is told once they have paused this long. */
const SETTLE_MS = 100;

/** Tells each connected page when a file of the project changes on disk. */
export class ChangeFeed {
  readonly pages = new Map<string, (change: FileChange) => void>();

  constructor(private readonly folder: ProjectFolder) {}

  /** Resolves once every later change will be seen. */
  start(): Promise<void> {
    const { folder } = this;
    const watcher = watch(folder.root, {
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
      awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: SETTLE_MS / 2 },
      ignored: (file) => folder.holds(file) && folder.pathOf(file).split('/').some(isUnlisted),
    });
    watcher.on('all', (event, file) => {
      const kind = KINDS[event];
      const path = folder.pathOf(file) + (event.endsWith('Dir') ? '/' : '');
      if (kind) this.pages.forEach((tell) => tell({ kind, path }));
    });
    watcher.on('error', (error) => {
      console.error(`isorama: changes on disk may go unnoticed: ${(error as Error).message}`);
    });
    folder.onOutsideRead = (file) => watcher.add(file);
    return new Promise((resolve) => watcher.once('ready', resolve));
  }
}
