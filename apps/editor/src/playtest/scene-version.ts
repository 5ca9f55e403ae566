import { compile, sceneryOf, StagedScene, type Scene, type Scenery } from '@isorama/scene';
import type { Level } from '@isorama/packs';
import { hashData } from '@isorama/sim-core';

/** Equal for scenes whose seeds would play alike; undefined for one that cannot be played. */
export const fingerprintOf = (scene: Scene): Promise<string | undefined> =>
  compile(scene).then(hashData, () => undefined);

/** A scene as it once stood, so that its matches can be played and drawn after it is edited. */
export class SceneVersion {
  readonly fingerprint: string;
  /** Set once `open` has made it. */
  copy?: Scene;
  private opening?: Promise<StagedScene>;

  private constructor(
    private readonly original: Scene,
    readonly level: Level,
    readonly scenery: Scenery,
  ) {
    this.fingerprint = hashData(level);
  }

  /** @throws InputError if the scene cannot be played. */
  static async of(scene: Scene): Promise<SceneVersion> {
    // With all loaded, both read the scene before any edit can come between them.
    await scene.project.settled();
    return new SceneVersion(scene, ...(await Promise.all([compile(scene), sceneryOf(scene)])));
  }

  /** A copy of the scene as it was. */
  async open(): Promise<Scene> {
    this.opening ??= StagedScene.open(this.scenery, (path) =>
      this.original.project.readBytes(path),
    );
    return (this.copy = (await this.opening).scene);
  }
}
