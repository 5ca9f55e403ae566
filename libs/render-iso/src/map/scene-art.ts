import type { Scene } from '@isorama/scene';
import { Looks } from '../art/looks';
import type { ImageStore } from '../image-store';
import { Fixtures } from './fixtures';

/** What a scene and the scenes within it draw their nodes with. */
export interface SceneArt {
  readonly looks: Looks;
  /** If false, markers are never shown, so their looks are not loaded. */
  readonly markers: boolean;
  /** Whether a floor shows even if its group is hidden. */
  readonly allFloors: boolean;
  readonly fixtures: Fixtures;
}

export function sceneArtOf(
  scene: Scene,
  images: ImageStore,
  markers = true,
  allFloors = false,
): SceneArt {
  return { looks: new Looks(images, scene), markers, allFloors, fixtures: new Fixtures(scene) };
}
