import type { LinkedLevel } from '@isorama/progress';
import { dirname, join, normalize } from 'pathe';
import { causeOf } from '../check/findings';
import type { Project } from '../project/project';
import { Scene } from '../scene/scene';
import { linkedLevelOf } from './level';

/** A map can have an Exit only if it names a scene, as an instance does too, or has a template. */
const MAY_HAVE_EXIT = /\.(tm[xj]|json|t[xj])\\?["<]/i;

/**
 * The scenes of a project, as far as Exits join them. It reads each file once, and follows the edits
 * of those that are open. Make a new one when a file changes.
 */
export class Neighbours {
  readonly #onDisk = new Map<string, Promise<LinkedLevel | string>>();
  readonly #mayLead = new Map<string, Promise<boolean>>();
  readonly #open = new WeakMap<Scene, { version: number; linked: Promise<LinkedLevel> }>();

  /** @param scenesNear The paths of the scenes that might lead to one. Default: those in its folder. */
  constructor(
    private readonly scenesNear: (scene: Scene) => Promise<readonly string[]> = scenesBeside,
  ) {}

  /** The scene at a path, or else why it cannot be read. */
  async at(project: Project, path: string): Promise<LinkedLevel | string> {
    const scene = project.documents().find((one) => one instanceof Scene && one.path === path);
    if (scene instanceof Scene) {
      let known = this.#open.get(scene);
      if (known?.version !== scene.version)
        known = { version: scene.version, linked: linkedLevelOf(scene) };
      this.#open.set(scene, known);
      return known.linked;
    }
    const read = this.#onDisk.get(path) ?? project.openScene(path).then(linkedLevelOf, causeOf);
    this.#onDisk.set(path, read);
    return read;
  }

  /** By their paths, a scene and all whose Exits lead to it, however indirectly. */
  async leadingTo(scene: Scene, own: LinkedLevel): Promise<Map<string, LinkedLevel>> {
    const { project } = scene;
    const open = new Set(
      project.documents().flatMap((one) => (one instanceof Scene ? one.path : [])),
    );
    const near = (await this.scenesNear(scene)).map((path) => normalize(path));
    const sources = new Map<string, Map<string, LinkedLevel>>();
    // A scene that an Exit leads to may lead back, wherever it lies.
    const paths = new Set([scene.path, ...near]);
    for (const path of paths) {
      const isOwn = path === scene.path;
      if (!isOwn && !open.has(path) && !(await this.#mayHaveExit(project, path))) continue;
      const linked = isOwn ? own : await this.at(project, path);
      for (const to of typeof linked === 'string' ? [] : linked.leadsTo.values()) {
        paths.add(to);
        sources.set(to, (sources.get(to) ?? new Map()).set(path, linked));
      }
    }
    const found = new Map([[scene.path, own]]);
    for (const path of found.keys())
      for (const [from, linked] of sources.get(path) ?? []) found.set(from, linked);
    return found;
  }

  #mayHaveExit(project: Project, path: string): Promise<boolean> {
    const test = (bytes: Uint8Array) => {
      const text = new TextDecoder().decode(bytes);
      return text.includes('tilewidth') && MAY_HAVE_EXIT.test(text);
    };
    const known = this.#mayLead.get(path) ?? project.readBytes(path).then(test, () => false);
    this.#mayLead.set(path, known);
    return known;
  }
}

async function scenesBeside({ project, path }: Scene): Promise<string[]> {
  const names = (await project.files.list?.(dirname(path)).catch(() => [])) ?? [];
  return names
    .filter((name) => /\.(tm[xj]|json)$/i.test(name))
    .map((name) => join(dirname(path), name));
}
