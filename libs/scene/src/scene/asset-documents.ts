import { Document, type Content } from '../document/document';
import { objectRef, ROOT, type ObjectRef } from '../document/ops';
import type { Root } from '../document/store';
import { TEMPLATE, TILESET, type Kind } from '../format/kinds';
import { bareGid } from '../model/gid';
import type { Property, TemplateData, TilesetData } from '../model/types';
import { textPathsAmong, textPathsOfTiles } from '../nodes/text-paths';
import type { Asset, Assets } from '../project/assets';
import { resolvePath } from '../project/paths';
import { Settings } from '../settings/settings';
import { Tileset, type Tile } from './tileset';

/** A file that scenes use, and which has their project's classes. */
abstract class AssetDocument<T extends Root> extends Document<T> {
  #settings?: Settings;

  constructor(
    protected readonly files: Assets,
    path: string,
    kind: Kind<Root>,
    content: Content<T>,
  ) {
    super(path, kind, content);
  }

  override get settings(): Settings {
    return (this.#settings ??= new Settings(this.files, this));
  }

  invalidate(): void {
    this.#settings = undefined;
  }
}

/** A `.tsx` or `.tsj` file. */
export class TilesetDocument extends AssetDocument<TilesetData> {
  #tileset?: Tileset;

  constructor(files: Assets, path: string, content: Content<TilesetData>) {
    super(files, path, TILESET, content);
  }

  get tileset(): Tileset {
    return (this.#tileset ??= new Tileset(this.files, this.data, this, ROOT));
  }

  assets(): Asset[] {
    return [...this.settings.assets, ...this.tileset.assets()];
  }

  override textPaths(): Property[] {
    return textPathsOfTiles(this.data, this.settings);
  }

  override invalidate(): void {
    super.invalidate();
    this.#tileset = undefined;
  }
}

/** A `.tx` or `.tj` file. */
export class TemplateDocument extends AssetDocument<TemplateData> {
  constructor(files: Assets, path: string, content: Content<TemplateData>) {
    super(files, path, TEMPLATE, content);
  }

  /** For edits to its object. */
  get ref(): ObjectRef {
    return objectRef(this.data.object.id);
  }

  get tile(): Tile | undefined {
    const { tileset, object } = this.data;
    if (!tileset || !object.gid) return undefined;
    return this.#tilesetFile()?.value?.tileset.tile(bareGid(object.gid) - tileset.firstGid);
  }

  assets(): Asset[] {
    return [...this.settings.assets, ...[this.#tilesetFile() ?? []].flat()];
  }

  override textPaths(): Property[] {
    const { properties, class: className } = this.data.object;
    return textPathsAmong(properties, className || this.tile?.class || undefined, this.settings);
  }

  #tilesetFile(): Asset<TilesetDocument> | undefined {
    const source = this.data.tileset?.source;
    return source ? this.files.use(this, 'tileset', resolvePath(this.path, source)) : undefined;
  }
}
