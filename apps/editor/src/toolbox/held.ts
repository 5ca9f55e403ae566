import type { Clipboard, Layer, LayerBase, MapObject, Tile } from '@isorama/scene';
import type { Cell, CellRect } from '../geometry/lattice';
import type { PlacedTile, Twist } from '../geometry/stamp';

/** A layer without its contents. A group that is a floor has its number. */
export type Heading = Omit<LayerBase, 'id' | 'locked' | 'extra'> &
  Pick<Layer, 'type'> & { floor?: number };

/** The groups around a layer, outermost first, and then the layer. */
export type Trail = readonly Heading[];

/** Tiles and objects of several layers, which can be laid in any scene. Its places are axial. */
export interface Cutout {
  /** Bottom first. Each holds some tiles or some of the objects. */
  readonly layers: readonly { readonly trail: Trail; readonly tiles: readonly PlacedTile[] }[];
  /** By bare gid, since a gid means something only in its own map. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly clipboard: Clipboard;
  /** For each of the clipboard's objects, its layer's place in `layers`, and where it stands. */
  readonly objects: readonly { readonly layer: number; readonly at: Cell }[];
}

/** A cutout in hand. */
export interface Held {
  readonly cutout: Cutout;
  readonly twists: readonly Twist[];
  /** Axial, after its twists. */
  readonly bounds: CellRect;
  /** Its objects as they would be pasted with no step, for the preview. */
  readonly ghosts: readonly { layer: number; object: MapObject }[];
  /** The merge key of the undo step that brought its layers and tilesets. Laying it joins that. */
  readonly step: object;
}
