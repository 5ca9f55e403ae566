import { basename, dirname, extname } from 'pathe';
import { Document, type Content } from '../document/document';
import type { Op } from '../document/ops';
import type { Rect } from '../model/plane';
import type { Asset } from '../project/assets';
import { resolvePath } from '../project/paths';
import type { Project } from '../project/project';
import type { Scene } from '../scene/scene';
import { WORLD, type SystemData, type WorldData } from './format';
import { matchesOf, type Matches } from './patterns';

/** A map of a world, in the world's pixels. Its size is 0 where the file does not state it. */
export interface System extends Rect {
  readonly name: string;
  /** Its scene's project path. */
  readonly path: string;
  /** False if a pattern found it, so that its file's name says where it is. */
  readonly listed: boolean;
}

/** A `.world` file. It opens none of its scenes. */
export class WorldDocument extends Document<WorldData> {
  #matches: Matches = { found: [], faults: [] };
  /** The patterns and the file names that those came from. */
  #scanned = '';
  #systems?: readonly System[];
  /** So that an edit makes anew only the systems that it changed. */
  readonly #resolved = new WeakMap<SystemData, System>();

  constructor(
    readonly project: Project,
    path: string,
    content: Content<WorldData>,
  ) {
    super(path, WORLD, content);
  }

  /** The listed ones, in the order of `data.systems`, and then those that patterns find. */
  get systems(): readonly System[] {
    return (this.#systems ??= this.#resolveAll());
  }

  /** Why each pattern that is not used is not. */
  get patternFaults(): readonly string[] {
    return this.#matches.faults;
  }

  /** Looks at the folder again, for the files that patterns match. */
  async scan(): Promise<void> {
    const { patterns } = this.data;
    if (patterns.length === 0 && this.#scanned === '') return;
    const names = (await this.project.files.list?.(dirname(this.path)))?.toSorted() ?? [];
    const scanned = JSON.stringify([patterns, names]);
    if (scanned === this.#scanned) return;
    this.#matches = await matchesOf(patterns, names);
    this.#scanned = scanned;
    this.invalidate();
    this.emit({ cause: 'assets', ops: [] });
  }

  assets(): Asset[] {
    return [];
  }

  invalidate(op?: Op): void {
    this.#systems = undefined;
    if (op?.op === 'set' && op.target.type === 'system') {
      this.#resolved.delete(this.data.systems[op.target.id]);
    }
  }

  #resolveAll(): System[] {
    const systems = this.data.systems.map((data) => this.#resolve(data, true));
    const { found } = this.#matches;
    const taken = new Set(found.length > 0 ? systems.map(({ path }) => path) : []);
    for (const data of found) {
      const system = this.#resolve(data, false);
      if (!taken.has(system.path)) systems.push(system);
      taken.add(system.path);
    }
    return systems;
  }

  #resolve(data: SystemData, listed: boolean): System {
    const { fileName, x, y, width, height } = data;
    const system = this.#resolved.get(data) ?? {
      name: (data.name ?? basename(fileName, extname(fileName))).normalize(),
      path: resolvePath(this.path, fileName),
      listed,
      ...{ x, y, width, height },
    };
    this.#resolved.set(data, system);
    return system;
  }
}

/** A scene's picture, in its own pixels. A world puts their 0, 0 at its system's x, y. */
export const pictureBoundsOf = (scene: Scene): Rect => scene.grid.screenBounds(scene.bounds());
