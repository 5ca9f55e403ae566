import type { LoadImage } from '@isorama/render-iso';
import type { WorldDocument } from '@isorama/scene';
import type { LiveMatch } from '@isorama/ui';
import {
  createOverviewState,
  Fleet,
  type Overview,
  type OverviewSource,
} from '@isorama/galaxy-view';

/** A world that a match is played in, as the viewport and the fleet's panel share it. */
export class Galaxy implements OverviewSource {
  readonly state = createOverviewState();
  readonly fleet: Fleet;
  /** Once the viewport has made it. */
  overview?: Overview;

  constructor(
    match: LiveMatch,
    readonly world: WorldDocument,
    readonly loadImage: LoadImage,
  ) {
    this.fleet = new Fleet(match);
  }
}
