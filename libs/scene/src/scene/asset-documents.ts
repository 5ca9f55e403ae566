import { Document, type Content } from '../document/document';
import { objectRef, ROOT, type ObjectRef } from '../document/ops';
import { TEMPLATE, TILESET } from '../format/kinds';
import { bareGid } from '../model/gid';
import type { TemplateData, TilesetData } from '../model/types';
import type { Asset, Assets } from '../project/assets';
import { resolvePath } from '../project/paths';
import { Tileset, type Tile } from './tileset';

/** A `.tsx` or `.tsj` file. */
export class TilesetDocument extends Document<TilesetData> {
  #tileset?: Tileset;

  constructor(
    private readonly files: Assets,
    path: string,
    content: Content<TilesetData>,
  ) {
    super(path, TILESET, content);
  }

  get tileset(): Tileset {
    return (this.#tileset ??= new Tileset(this.files, this.data, this, ROOT));
  }

  assets(): Asset[] {
    return this.tileset.assets();
  }

  invalidate(): void {
    this.#tileset = undefined;
  }
}

/** A `.tx` or `.tj` file. */
export class TemplateDocument extends Document<TemplateData> {
  constructor(
    private readonly files: Assets,
    path: string,
    content: Content<TemplateData>,
  ) {
    super(path, TEMPLATE, content);
  }

  /** For edits to its object. */
  get ref(): ObjectRef {
    return objectRef(this.data.object.id);
  }

  get tile(): Tile | undefined {
    const { tileset, object } = this.data;
    if (!tileset || !object.gid) return undefined;
    return this.assets()[0].value?.tileset.tile(bareGid(object.gid) - tileset.firstGid);
  }

  assets(): Asset<TilesetDocument>[] {
    const source = this.data.tileset?.source;
    return source ? [this.files.use(this, 'tileset', resolvePath(this.path, source))] : [];
  }

  invalidate(): void {
    // Nothing is derived from a template but in the scenes that use it.
  }
}
