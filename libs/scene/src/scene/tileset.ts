import type { Document } from '../document/document';
import type { RootRef, TileRef, TilesetRef } from '../document/ops';
import { LIMITS } from '../format/limits';
import { ANGLES, parseTileIds } from '../furniture/notation';
import { tilesAlong } from '../model/create';
import type { Rect, Size } from '../model/plane';
import type {
  AnimationFrame,
  HasImage,
  MapObject,
  TileData,
  TilesetData,
  WangSet,
} from '../model/types';
import type { Asset, Assets } from '../project/assets';
import { imageAsset } from '../project/image-assets';
import { resolvePath } from '../project/paths';
import type { Settings } from '../settings/settings';
import { wangSetsOf } from './legacy-terrain';
import { propertiesOf, sourced, type PropertySet } from './property-set';

/** A rectangle of an image. */
export interface Picture extends Rect {
  /** A project path, or for an embedded image, a `data:` URL. */
  readonly path: string;
  readonly transparentColor?: string;
  readonly missing: boolean;
}

export interface Tile extends Size {
  readonly tileset: Tileset;
  readonly id: number;
  /** For edits to `tileset.document`. */
  readonly ref: TileRef;
  readonly class: string;
  readonly image?: Picture;
  readonly animation: readonly AnimationFrame[];
  readonly probability: number;
  /** Its collision shapes. */
  readonly shapes: readonly MapObject[];
  /** A tile that is one angle of a piece of furniture has that piece's class and properties. */
  readonly properties: PropertySet;
}

/** The whole image, at its real size, or at its stated size when it is missing. */
export function pictureOf(record: HasImage, asset?: Asset<Size>): Picture | undefined {
  if (!asset) return undefined;
  const { imageWidth: width = 0, imageHeight: height = 0, transparentColor } = record;
  const { path, value } = asset;
  return { path, x: 0, y: 0, width, height, ...value, transparentColor, missing: !value };
}

/** A tileset with its images measured. An edit replaces it, and its tiles, with new ones. */
export class Tileset {
  readonly columns: number;
  /** The image that its tiles are cut from, unless it is a collection. */
  readonly sheet?: Picture;
  /** How many tiles are cut from that image. */
  readonly sheetTiles: number;
  readonly #records: Map<number, TileData>;
  readonly #tiles = new Map<number, Tile>();
  /** By tile id, the furniture definition whose `tiles` lists it, and at what angle. */
  readonly #definitions = new Map<number, { record: TileData; angle?: number }>();
  #all?: Tile[];
  #assets?: Asset[];

  constructor(
    private readonly files: Assets,
    readonly data: TilesetData,
    /** The document that holds it: its own, or the scene that embeds it. */
    readonly document: Document & { readonly settings: Settings },
    readonly ref: RootRef | TilesetRef,
    /** Its file could not be read, so it has no tiles. */
    readonly missing = false,
  ) {
    this.#records = new Map(data.tiles.map((tile) => [tile.id, tile]));
    this.sheet = pictureOf(data, imageAsset(files, document, data));
    const across = tilesAlong(this.sheet?.width, data.tileWidth, data);
    const count = across * tilesAlong(this.sheet?.height, data.tileHeight, data);
    const stated = this.sheet?.missing ? data.tileCount : undefined;
    this.columns = across || (data.columns ?? 0);
    this.sheetTiles = Math.max(0, Math.min(Math.floor(stated ?? count), LIMITS.tilesetTiles));

    for (const tile of data.tiles) {
      if (document.settings.nodeTypeOf(tile.class)?.name !== 'Furniture') continue;
      const listed = parseTileIds(`${propertiesOf(tile).value('tiles') ?? ''}`);
      if (!listed) continue;
      this.#definitions.delete(tile.id);
      for (const id of [...listed.flatMap((one) => one?.id ?? []), tile.id]) {
        const angles = ANGLES.filter((angle) => listed[angle]?.id === id);
        const angle = angles.find((angle) => !listed[angle]?.mirrored) ?? angles[0];
        const tells = angles.length < ANGLES.length;
        if (!this.#definitions.has(id))
          this.#definitions.set(id, { record: tile, ...(tells && { angle }) });
      }
    }
  }

  get path(): string {
    return this.document.path;
  }

  /** Its own, over those of its class. */
  get properties(): PropertySet {
    const { data, document } = this;
    return document.settings.propertiesOf(data.class, 'tileset', sourced(data, this.path, 'own'));
  }

  /** Every tile, by id. */
  get tiles(): readonly Tile[] {
    this.#all ??= [...new Set([...Array(this.sheetTiles).keys(), ...this.#records.keys()])]
      .sort((a, b) => a - b)
      .flatMap((id) => this.tile(id) ?? []);
    return this.#all;
  }

  /** One more than its highest tile id: how many gids it needs. */
  get span(): number {
    return this.data.tiles.reduce((span, { id }) => Math.max(span, id + 1), this.sheetTiles);
  }

  /** Its Wang sets, with those of files from before Tiled 1.5 in today's form. */
  get wangSets(): readonly WangSet[] {
    return wangSetsOf(this.data);
  }

  tile(id: number): Tile | undefined {
    let tile = this.#tiles.get(id);
    if (!tile && ((id >= 0 && id < this.sheetTiles) || this.#records.has(id))) {
      this.#tiles.set(id, (tile = this.#makeTile(id)));
    }
    return tile;
  }

  /** What its file says of a tile, if anything. */
  recordOf(id: number): TileData | undefined {
    return this.#records.get(id);
  }

  /** Whether both are the same tileset, perhaps from before and after an edit. */
  is(other: Tileset): boolean {
    const idOf = ({ ref }: Tileset) => ('id' in ref ? ref.id : 0);
    return this.document === other.document && idOf(this) === idOf(other);
  }

  assets(): Asset[] {
    const { files, document, data } = this;
    const mask = propertiesOf(data, this.path).path('tintMask');
    this.#assets ??= [data, ...data.tiles].flatMap((record) => [
      ...[imageAsset(files, document, record) ?? []].flat(),
      ...(record === data && mask ? [files.use(document, 'image', mask)] : []),
      ...pictureTilesets(files, document, propertiesOf(record, this.path)),
    ]);
    return this.#assets;
  }

  #makeTile(id: number): Tile {
    const record = this.#records.get(id);
    const { record: definition, angle } = this.#definitions.get(id) ?? {};
    const image = record?.image ? this.#ownPicture(record) : this.#sheetPicture(id);
    const inherited = [definition, record].flatMap((from) =>
      from ? sourced(from, this.path, 'tile') : [],
    );
    if (angle !== undefined) {
      inherited.push({ name: 'angle', type: 'int', value: angle, file: this.path, origin: 'tile' });
    }
    const className = record?.class || (definition?.class ?? '');
    return {
      tileset: this,
      id,
      ref: { type: 'tile', id, ...('id' in this.ref && { tileset: this.ref.id }) },
      class: className,
      image,
      width: image?.width || this.data.tileWidth,
      height: image?.height || this.data.tileHeight,
      animation: record?.animation ?? [],
      probability: record?.probability ?? 1,
      shapes: record?.collision?.objects ?? [],
      properties: this.document.settings.propertiesOf(className, 'tile', inherited),
    };
  }

  #ownPicture(record: TileData): Picture | undefined {
    const whole = pictureOf(record, imageAsset(this.files, this.document, record));
    if (!whole) return undefined;
    const { x = 0, y = 0, width = whole.width, height = whole.height } = record;
    return { ...whole, x, y, width, height };
  }

  #sheetPicture(id: number): Picture | undefined {
    if (!this.sheet || id >= this.sheetTiles) return undefined;
    const { margin, spacing, tileWidth: width, tileHeight: height } = this.data;
    const columns = this.columns || 1;
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return { ...this.sheet, x, y, width, height };
  }
}

export const isTilesetFile = (name: string) => /\.(tsx|tsj|json|xml)$/i.test(name);

/** The tileset files that furniture takes pictures from. */
export function pictureTilesets(files: Assets, user: Document, properties: PropertySet): Asset[] {
  return properties.all().flatMap(({ name, value, file }) => {
    const named = /^picture\d+\.tileset$/i.test(name) && isTilesetFile(`${value}`);
    return named ? [files.use(user, 'tileset', resolvePath(file, `${value}`))] : [];
  });
}
