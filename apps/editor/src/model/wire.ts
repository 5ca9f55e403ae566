import type { SceneObject } from '@isorama/scene';

/** A link, or a node's reference to another, such as a Unit's `route`. Its ends may since have moved. */
export interface Wire {
  readonly from: SceneObject;
  readonly to?: SceneObject;
  /** That of its property. */
  readonly name: string;
  readonly link?: { readonly signal: string; readonly action: string };
  readonly fault?: string;
}

/** A wire that could be made. A link's `name` is empty until it is. */
export type Pair = Omit<Wire, 'fault'> & { readonly to: SceneObject };
