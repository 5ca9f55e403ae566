import { InputError } from '@isorama/sim-core/error';
import { Document, type Content } from '../document/document';
import type { Op } from '../document/ops';
import { SceneFloors } from '../floors/floors';
import { MAP } from '../format/kinds';
import { createGrid, type Grid } from '../geometry/grid';
import { createGround, type Ground } from '../geometry/ground';
import { createTilesetData } from '../model/create';
import { isEmbedded } from '../model/embedded-image';
import { bareGid } from '../model/gid';
import type { Rect } from '../model/plane';
import { withProperty } from '../model/property-list';
import { allLayers, allObjects, unionOf } from '../model/tree';
import type {
  GroupLayer,
  ImageLayer,
  Layer,
  MapObject,
  ObjectLayer,
  Property,
  TiledMap,
  TilesetEntry,
} from '../model/types';
import { FORMAT_VERSION } from '../nodes/scene-properties';
import { textPathsAmong, textPathsOfTiles } from '../nodes/text-paths';
import type { Asset } from '../project/assets';
import { imageAsset } from '../project/image-assets';
import { resolvePath } from '../project/paths';
import type { Project } from '../project/project';
import { Settings } from '../settings/settings';
import type { Problem } from './problem';
import { propertiesOf, sourced, type PropertySet } from './property-set';
import { resolveObject, templateOf, type Draft, type SceneObject } from './scene-object';
import { pictureOf, pictureTilesets, Tileset, type Picture, type Tile } from './tileset';

/** How a layer shows, with the groups around it applied. */
export interface LayerState {
  visible: boolean;
  /** As `visible`, but a floor's group counts as shown: it plays, and is drawn in play, even when hidden. */
  plays: boolean;
  locked: boolean;
  opacity: number;
  offsetX: number;
  offsetY: number;
  parallaxX: number;
  parallaxY: number;
  /** Colours to multiply by. */
  tints: string[];
}

export interface SceneTileset {
  readonly firstGid: number;
  readonly tileset: Tileset;
}

/** An open map, with the files that it names. */
export class Scene extends Document<TiledMap> {
  #grid?: Grid;
  #ground?: Ground;
  #floors?: SceneFloors;
  #settings?: Settings;
  #tilesets?: SceneTileset[];
  readonly #tiles = new Map<number, Tile | undefined>();
  readonly #resolved = new Map<number, SceneObject>();

  constructor(
    readonly project: Project,
    path: string,
    content: Content<TiledMap>,
  ) {
    super(path, MAP, checkVersion(path, content));
  }

  get map(): TiledMap {
    return this.data;
  }

  get grid(): Grid {
    return (this.#grid ??= createGrid(this.map));
  }

  get ground(): Ground {
    return (this.#ground ??= createGround(this.map));
  }

  /** Kept until a layer or the project's rule changes. For those of instances, see `floorsInPlay`. */
  get floors(): SceneFloors {
    return (this.#floors ??= new SceneFloors(this));
  }

  override get settings(): Settings {
    return (this.#settings ??= new Settings(this.project, this));
  }

  /** The map's properties, or a layer's, over those of its class. */
  propertiesOf(layer?: Layer): PropertySet {
    const record = layer ?? this.map;
    const own = sourced(record, this.path, 'own');
    return this.settings.propertiesOf(record.class, layer ? 'layer' : 'map', own);
  }

  /** By first gid. */
  get tilesets(): readonly SceneTileset[] {
    return (this.#tilesets ??= this.map.tilesets
      .map((entry) => ({ firstGid: entry.firstGid, tileset: this.#tilesetOf(entry) }))
      .sort((a, b) => a.firstGid - b.firstGid));
  }

  /** The tilesets, templates, images and settings that could not be read, of all that it uses. */
  get problems(): Problem[] {
    return [...this.#allAssets()].flatMap(([{ error, kind, path }, { path: file }]): Problem[] => {
      if (!error || kind === 'map') return [];
      const isFile = kind !== 'project' && !isEmbedded(path);
      const found = { severity: 'error', node: null, ...(isFile && { missing: path }) } as const;
      if (kind === 'project' || kind === 'classes')
        return [{ ...found, code: 'bad-project', message: error, file: path }];
      const message = `A${kind === 'image' ? 'n' : ''} ${kind} cannot be read: ${error}`;
      return [{ ...found, code: 'missing-file', message, file }];
    });
  }

  layer(id: number): Layer | undefined {
    return this.store.layers.get(id)?.layer;
  }

  object(id: number): MapObject | undefined {
    return this.store.objects.get(id)?.object;
  }

  layerOf(objectId: number): ObjectLayer | undefined {
    return this.store.objects.get(objectId)?.layer;
  }

  parentOf(layerId: number): GroupLayer | undefined {
    return this.store.layers.get(layerId)?.parent;
  }

  layerState(layer: Layer): LayerState {
    const parent = this.parentOf(layer.id);
    const outer = parent && this.layerState(parent);
    return {
      visible: layer.visible && (outer?.visible ?? true),
      plays: !this.floors.isHidden(layer) && (outer?.plays ?? true),
      locked: layer.locked || (outer?.locked ?? false),
      opacity: layer.opacity * (outer?.opacity ?? 1),
      offsetX: layer.offsetX + (outer?.offsetX ?? 0),
      offsetY: layer.offsetY + (outer?.offsetY ?? 0),
      parallaxX: layer.parallaxX * (outer?.parallaxX ?? 1),
      parallaxY: layer.parallaxY * (outer?.parallaxY ?? 1),
      tints: [...(outer?.tints ?? []), ...(layer.tintColor ? [layer.tintColor] : [])],
    };
  }

  /** In cells: the map's size, or if it is infinite and not empty, the area around its tiles. */
  bounds(): Rect {
    const { width, height, infinite } = this.map;
    let area: Rect | undefined;
    for (const layer of infinite ? allLayers(this.map) : []) {
      const used = layer.type === 'tilelayer' && layer.cells.bounds();
      if (used) area = unionOf(area, used);
    }
    return area ?? { x: 0, y: 0, width, height };
  }

  /** Ignores the gid's flags. Undefined for 0, and where a placeholder should be drawn. */
  tile(gid: number): Tile | undefined {
    const bare = bareGid(gid);
    if (!this.#tiles.has(bare)) {
      const owner = this.tilesetAt(bare);
      this.#tiles.set(bare, owner?.tileset.tile(bare - owner.firstGid));
    }
    return this.#tiles.get(bare);
  }

  /** The tileset in whose range a gid lies. */
  tilesetAt(gid: number): SceneTileset | undefined {
    const { tilesets } = this;
    let [low, high] = [0, tilesets.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tilesets[middle].firstGid <= bareGid(gid)) low = middle + 1;
      else high = middle;
    }
    return tilesets[low - 1];
  }

  /** Undefined if the map has no gid for it yet: see `useTile`. */
  gidOf(tile: Tile): number | undefined {
    const owner = this.tilesets.find(({ tileset }) => tileset.is(tile.tileset));
    const gid = owner && owner.firstGid + tile.id;
    return gid && this.tilesetAt(gid) === owner ? gid : undefined;
  }

  imageOf(layer: ImageLayer): Picture | undefined {
    return pictureOf(layer, imageAsset(this.project, this, layer));
  }

  resolve(object: Draft): SceneObject {
    if (this.object(object.id) !== object) return resolveObject(this, object);
    let resolved = this.#resolved.get(object.id);
    if (!resolved) this.#resolved.set(object.id, (resolved = resolveObject(this, object)));
    return resolved;
  }

  /** The tilesets, templates and scenes that it uses, however indirectly, and its `isorama.json`. */
  dependencies(): Document[] {
    return [...this.#allAssets().keys()].flatMap(({ value }) =>
      value instanceof Document && value !== this ? [value] : [],
    );
  }

  assets(): Asset[] {
    const found = new Set<Asset | undefined>(this.settings.assets);
    for (const entry of this.map.tilesets) if ('source' in entry) found.add(this.#fileOf(entry));
    for (const { tileset } of this.tilesets) {
      if (tileset.document === this) tileset.assets().forEach((asset) => found.add(asset));
    }
    for (const layer of allLayers(this.map)) {
      if (layer.type === 'imagelayer') found.add(imageAsset(this.project, this, layer));
    }
    // What an object is depends on its class, so objects wait for the project's settings.
    for (const object of this.settings.loading ? [] : allObjects(this.map)) {
      const { type, properties } = this.resolve(object);
      found.add(templateOf(this, object));
      const source = type === 'Instance' && properties.path('scene');
      if (source) found.add(this.project.use(this, 'map', source));
      if (type !== 'Furniture') continue;
      for (const asset of pictureTilesets(this.project, this, properties)) found.add(asset);
    }
    return [...found].flatMap((asset) => asset ?? []);
  }

  override textPaths(): Property[] {
    const { settings } = this;
    return [
      ...this.map.properties.filter(({ name, type }) => type === 'string' && /^look\./i.test(name)),
      ...this.map.tilesets.flatMap((one) =>
        'tiles' in one ? textPathsOfTiles(one, settings) : [],
      ),
      ...allObjects(this.map).flatMap((object) =>
        textPathsAmong(object.properties, this.resolve(object).class, settings),
      ),
    ];
  }

  override replace(content: Content<TiledMap>): void {
    super.replace(checkVersion(this.path, content));
  }

  invalidate(op?: Op): void {
    if (op?.op === 'cells' || op?.op === 'splice') return;
    const subject = op && ('target' in op ? op.target.type : op.list);
    if (subject !== 'object' && subject !== 'objects') this.#floors = undefined;
    if (op?.op === 'move') return;
    if (op?.op === 'set' && op.target.type === 'object') this.#resolved.delete(op.target.id);
    else if (op && 'item' in op && op.list === 'objects') this.#resolved.delete(Number(op.item.id));
    else if (subject === 'layers') this.#dropRemoved();
    else if (subject === 'root') this.#grid = this.#ground = undefined;
    else if (subject !== 'layer') {
      this.#grid = this.#ground = this.#settings = this.#tilesets = undefined;
      this.#tiles.clear();
      this.#resolved.clear();
    }
  }

  /** A scene that uses Isorama's nodes says which version of their format it is in. */
  protected override dataToSave(): TiledMap {
    const { map } = this;
    if (propertiesOf(map).get('isorama')) return map;
    if (!allObjects(map).some((object) => this.resolve(object).type)) return map;
    const stamp = { name: 'isorama', type: 'int', value: FORMAT_VERSION } as const;
    return { ...map, properties: withProperty(map.properties, stamp) };
  }

  protected override tileSize(gid: number): Tile | undefined {
    return this.tile(gid);
  }

  #dropRemoved() {
    for (const id of this.#resolved.keys()) if (!this.object(id)) this.#resolved.delete(id);
  }

  #fileOf({ source }: { source: string }) {
    return this.project.use(this, 'tileset', resolvePath(this.path, source));
  }

  #tilesetOf(entry: TilesetEntry): Tileset {
    const ref = { type: 'tileset', id: entry.firstGid } as const;
    if (!('source' in entry)) return new Tileset(this.project, entry, this, ref);
    const { tileWidth, tileHeight } = this.map;
    const standIn = createTilesetData({ name: entry.source, tileWidth, tileHeight });
    return (
      this.#fileOf(entry).value?.tileset ?? new Tileset(this.project, standIn, this, ref, true)
    );
  }

  /** Each with the first document that names it. */
  #allAssets(): Map<Asset, Document> {
    const found = new Map<Asset, Document>(this.assets().map((asset) => [asset, this]));
    for (const { value } of found.keys()) {
      if (!(value instanceof Document)) continue;
      for (const asset of value.assets()) if (!found.has(asset)) found.set(asset, value);
    }
    return found;
  }
}

function checkVersion(path: string, content: Content<TiledMap>) {
  const version = Number(propertiesOf(content.data).value('isorama'));
  if (!(version > FORMAT_VERSION)) return content;
  throw new InputError(
    `${path}: it is in version ${version} of the scene format, and this Isorama reads only up to ` +
      `version ${FORMAT_VERSION}. Open it with a newer Isorama.`,
  );
}
