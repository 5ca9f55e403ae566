import type { Document } from '../document/document';
import type { Size } from '../model/plane';
import type { TemplateDocument, TilesetDocument } from '../scene/asset-documents';
import type { Scene } from '../scene/scene';
import type { CustomTypes } from '../settings/classes';
import type { SettingsFiles } from '../settings/find';
import type { ProjectDocument } from '../settings/project-file';
import type { TextDocument } from '../text/text-document';
import type { WorldDocument } from '../world/world';

export interface AssetTypes {
  map: Scene;
  tileset: TilesetDocument;
  template: TemplateDocument;
  world: WorldDocument;
  project: ProjectDocument;
  text: TextDocument;
  image: Size;
  /** A `.tiled-project` file. */
  classes: CustomTypes;
  /** The settings files that govern a folder. */
  folder: SettingsFiles;
}
export type AssetKind = keyof AssetTypes;

/** A file that a document names. While it loads, it has neither a value nor an error. */
export interface Asset<T = unknown> {
  readonly kind: AssetKind;
  readonly path: string;
  readonly value?: T;
  /** A message that names the file and the cause. */
  readonly error?: string;
}

export interface Assets {
  /** Gives the file as it now is, and starts to load it if need be. `user` hears when it changes. */
  use<K extends AssetKind>(user: Document, kind: K, path: string): Asset<AssetTypes[K]>;
  /** The scene whose project a document belongs to. A tileset may lie outside that project. */
  sceneFor(document: Document): string;
}
