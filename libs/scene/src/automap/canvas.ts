import { layerRef, objectRef } from '../document/ops';
import { pasteObjects } from '../edits/copy';
import { unlinkFrom } from '../edits/links';
import { addLayer } from '../edits/structure';
import { rebased, useTileOrLike, type SceneTransaction } from '../edits/tilesets';
import { properties as propertyList } from '../format/records/properties';
import { gidFlags, toggleFlags } from '../model/gid';
import type { Point } from '../model/plane';
import { withProperty } from '../model/property-list';
import type { Region } from '../model/region';
import { allLayers } from '../model/tree';
import type { Layer, MapObject, ObjectLayer, TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { wrap } from './matching';
import { cellsUnder, type OutputLayer } from './rule-layers';
import type { Output, RuleMap } from './rule-map';

/** The scene that rules write to, with its layers known by their names. */
export class Canvas {
  readonly scene: Scene;
  /** The names of the tile layers that rules have written to. */
  readonly written = new Set<string>();
  /** The names of the locked layers that they would have. */
  readonly locked = new Set<string>();
  readonly #layers = new Map<string, Layer>();
  readonly #added = new Set<number>();

  constructor(
    private readonly tx: SceneTransaction,
    /** Whether to leave out an object when its like is already in that place. */
    private readonly skipsTwins: boolean,
  ) {
    this.scene = tx.document;
    // Of several with one name, the lowest counts.
    for (const layer of allLayers(this.scene.map).reverse())
      this.#layers.set(`${layer.type} ${layer.name}`, layer);
  }

  readonly cellsOf = (name: string) =>
    (this.#layers.get(`tilelayer ${name}`) as TileLayer | undefined)?.cells;

  /** Copies an output to `step` cells from where it is in its rule map. */
  write(map: RuleMap, output: Output, step: Point, ignoresLock: boolean): void {
    const { tx, scene } = this;
    const { from, tiles, objects } = output;
    if (this.#isLocked(from, ignoresLock)) return;
    const isBlank = !objects && tiles.every(({ gid }) => gid === 0);
    const layer = this.#find(from) ?? (isBlank ? undefined : this.#add(from));
    if (!layer) return;

    if (layer.type === 'tilelayer') this.written.add(layer.name);
    const wraps = map.options.WrapBorder && !scene.map.infinite;
    for (const { x, y, gid } of tiles) {
      const tile = map.scene.tile(gid);
      const own = tile ? toggleFlags(useTileOrLike(tx, tile), gidFlags(gid)) : 0;
      const [left, top] = [x + step.x, y + step.y];
      if (wraps)
        tx.setCell(layer.id, wrap(left, scene.map.width), wrap(top, scene.map.height), own);
      else tx.setCell(layer.id, left, top, own);
    }
    if (
      objects &&
      layer.type === 'objectgroup' &&
      !this.#hasTwins(map, layer, objects.objects, step)
    )
      for (const id of pasteObjects(tx, layer.id, objects, step)) this.#added.add(id);

    if (from.properties.length === 0) return;
    const given = rebased(propertyList, from.properties, map.scene.path, scene.path);
    tx.set(layerRef(layer.id), { properties: given.reduce(withProperty, layer.properties) });
  }

  /** Clears a region of a rule map's output layers, but for the objects that this run has added. */
  erase({ outputs, options }: RuleMap, region: Region): void {
    const { tx, scene } = this;
    const open = outputs.filter((output) => !this.#isLocked(output, options.IgnoreLock));
    for (const layer of new Set(open.map((output) => this.#find(output)))) {
      if (layer?.type === 'tilelayer') region.forEach((x, y) => tx.setCell(layer.id, x, y, 0));
      if (layer?.type !== 'objectgroup') continue;
      const isCovered = (object: MapObject) =>
        !this.#added.has(object.id) && region.within(cellsUnder(scene, object)).size > 0;
      const ids = layer.objects.filter(isCovered).map(({ id }) => id);
      if (ids.length > 0) unlinkFrom(tx, new Set(ids));
      for (const id of ids.reverse()) tx.remove(objectRef(id));
    }
  }

  #find({ layer, target }: OutputLayer): Layer | undefined {
    return this.#layers.get(`${layer.type} ${target}`);
  }

  #add({ layer: { type }, target }: OutputLayer): Layer {
    const layer = this.tx.get(layerRef(addLayer(this.tx, type, { name: target })));
    this.#layers.set(`${type} ${target}`, layer);
    return layer;
  }

  #isLocked(output: OutputLayer, ignoresLock: boolean): boolean {
    const layer = this.#find(output);
    const isLocked = !ignoresLock && layer !== undefined && this.scene.layerState(layer).locked;
    if (isLocked) this.locked.add(output.target);
    return isLocked;
  }

  #hasTwins(map: RuleMap, layer: ObjectLayer, objects: readonly MapObject[], step: Point): boolean {
    const isTwin = (one: MapObject, other: MapObject) => {
      const [from, to] = [map.scene.grid.objectToTile(one), this.scene.grid.objectToTile(other)];
      const apart = Math.abs(from.x + step.x - to.x) + Math.abs(from.y + step.y - to.y);
      return apart < 1e-3 && one.name === other.name && one.class === other.class;
    };
    return (
      this.skipsTwins && objects.every((one) => layer.objects.some((other) => isTwin(one, other)))
    );
  }
}
