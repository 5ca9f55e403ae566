import { basename, isAbsolute } from 'pathe';
import { invert } from '../document/ops';
import { namesIn, type FileSource } from '../project/files';
import { Project } from '../project/project';
import type { Scene } from '../scene/scene';
import { isSettingsFile } from '../settings/names';
import { sceneryOf, type Scenery, type SceneryEdit } from './scenery';

/** A project of the scenery's own files. `readOther` gives the rest, such as images. */
export function projectOf({ files }: Scenery, readOther: FileSource['read']): Project {
  const paths = Object.keys(files);
  const isHeld = (asked: string) => (path: string) =>
    path === asked || (isAbsolute(asked) && basename(path) === basename(asked));
  const source: FileSource = {
    list: async (folder) =>
      namesIn(
        folder,
        paths.map((path) => ({ path })),
      ),
    async read(asked) {
      // A game names its looks from the project's folder, and so may come back in through the scene's.
      const isReentered = (path: string) => asked.startsWith('../') && asked.endsWith(`/${path}`);
      const path = paths.find(isHeld(asked)) ?? paths.find(isReentered);
      return path === undefined ? readOther(asked) : new TextEncoder().encode(files[path]);
    },
  };
  return new Project(source, { settings: paths.filter(isSettingsFile) });
}

/** A copy of a scene that can be wound to how it looked at any tick of a match. */
export class StagedScene {
  /** How many of the edits it now has. */
  private applied: number;

  private constructor(
    readonly scene: Scene,
    private edits: readonly SceneryEdit[],
  ) {
    this.applied = edits.length;
  }

  static async open(scenery: Scenery, readOther: FileSource['read']): Promise<StagedScene> {
    const project = projectOf(scenery, readOther);
    return new StagedScene(await project.openScene(scenery.main), scenery.edits);
  }

  /** The scene as it was at a tick, or null if that cannot be had. */
  at(tick: number): Scene | null {
    const { edits } = this;
    const wanted = edits.findLastIndex((edit) => edit.tick <= tick) + 1;
    while (this.applied !== wanted) {
      const isForward = this.applied < wanted;
      const { path, ops } = edits[isForward ? this.applied : this.applied - 1];
      if (!ops) return null;
      const document = this.scene.project.documents().find((one) => one.path === path);
      try {
        document?.apply('Wind', isForward ? ops : invert(ops));
      } catch {
        // The edit has changed nothing, and the ground can still be drawn from the nav cells.
        return null;
      }
      this.applied += isForward ? 1 : -1;
    }
    return this.scene;
  }

  /** After a branch, the edits from its tick on never happen. */
  dropEditsFrom(tick: number): void {
    if (this.at(tick - 1)) this.edits = this.edits.slice(0, this.applied);
  }

  /** With the edits that are left. */
  scenery(): Promise<Scenery> {
    this.at(Infinity);
    return sceneryOf(this.scene, this.edits);
  }
}
