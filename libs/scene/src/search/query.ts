import type { Target } from '../document/ops';
import type { Transaction } from '../document/transaction';
import type { Region } from '../model/region';
import { foldPath } from '../project/paths';
import type { TemplateDocument } from '../scene/asset-documents';
import type { Scene } from '../scene/scene';
import type { Tile, Tileset } from '../scene/tileset';
import { likenessOf } from '../scene/tileset-likeness';

/** A tile as plain data, by which any map of the project knows it. */
export interface TileKey {
  readonly id: number;
  /** Its tileset's own file. An embedded tileset has none. */
  readonly file?: string;
  readonly name: string;
  readonly likeness: string;
}

/** What to look for, as plain data. Texts match whole, in any letter case, with `*` and `?`. */
export type Query =
  | { readonly kind: 'tile'; readonly tile: TileKey }
  | { readonly kind: 'class' | 'property'; readonly text: string }
  /** `property` keeps it to the properties of that name. */
  | { readonly kind: 'value'; readonly text: string; readonly property?: string }
  | { readonly kind: 'template' | 'scene'; readonly path: string };

/** What takes the place of a tile, a template or a scene is another. For the rest it is text. */
export type Substitute = Tile | TemplateDocument | Scene | string;

/** Keeps a search to part of a scene: the cells of a region on some layers, and some objects. */
export interface Scope {
  readonly region?: Region;
  readonly layers: ReadonlySet<number>;
  readonly objects: ReadonlySet<number>;
}

/** Something in a file that a query finds, as plain data. */
export interface Use {
  /** What holds it. */
  readonly ref: Target;
  /** What that is called, such as `Unit "Guard" (12)`. */
  readonly holder: string;
  /** What was found, such as `speed = 300`. */
  readonly found: string;
  /** On a tile layer, how many cells. Otherwise 1. */
  readonly count: number;
  /** Why replacing leaves it as it is, if it does. */
  readonly kept?: string;
}

/** A use, and what replaces it unless it is kept. */
export interface Finding extends Use {
  replace?(tx: Transaction, replacement: Substitute): void;
}

const fileOf = (tileset: Tileset) =>
  tileset.document.kind.name === 'tileset' ? foldPath(tileset.path) : undefined;

export function keyOfTile({ tileset, id }: Tile): TileKey {
  return { id, file: fileOf(tileset), name: tileset.data.name, likeness: likenessOf(tileset) };
}

/** Two files are two tilesets, even with one image. An embedded one is known only by its pictures. */
export function isTilesetOf(key: TileKey, tileset: Tileset): boolean {
  const file = fileOf(tileset);
  return file && key.file ? file === key.file : likenessOf(tileset) === key.likeness;
}
