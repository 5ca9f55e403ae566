import { isRemoved, type Placement } from '../instances/placements';
import type { Point, Rect } from '../model/plane';
import { allLayers } from '../model/tree';
import type { Layer, ObjectLayer, TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { DraftGrid, type Cause } from './draft-grid';
import { Judge } from './judge';
import { furnitureRuling, layObject } from './lay-object';
import { TileLayerRules } from './lay-tiles';
import { objectThing } from './thing';

/** A thing that was judged, and the first place on a floor where its scene lies. */
export interface Judged extends Cause {
  readonly placement: Placement;
  readonly floor: number;
}

export interface PlacedLayer {
  readonly placement: Placement;
  readonly layer: Layer;
}

/** Judges everything on one floor of a scene and its instances, and lays it on a grid: tiles, then objects. */
export class Survey {
  readonly grid: DraftGrid;
  readonly judged: Judged[] = [];
  readonly #scenes = new Map<Scene, { judge: Judge; bases: Map<number, Point> }>();
  readonly #tileLayers = new Map<Layer, { rules: TileLayerRules; placement: Placement }>();

  constructor(
    readonly floor: number,
    layers: readonly PlacedLayer[],
    area: Rect,
    explains: boolean,
  ) {
    this.grid = new DraftGrid(area, explains);
    for (const { placement, layer } of layers) {
      if (layer.type === 'tilelayer') this.#layTiles(placement, layer);
    }
    for (const { rules, placement } of this.#tileLayers.values()) {
      for (const { thing, ruling } of rules.effects.values())
        this.judged.push({ thing, ruling, placement, floor });
    }
    for (const { placement, layer } of layers) {
      if (layer.type === 'objectgroup') this.#layObjects(placement, layer);
    }
  }

  /** The names of the layers that have tiles to walk on. */
  floorLayers(): string[] {
    const isFloor = ({ thing, ruling }: Judged) =>
      !thing.object && ruling.verdict !== 'solid' && ruling.verdict !== 'ignored';
    return [...new Set(this.judged.filter(isFloor).map(({ thing }) => thing.layers[0].name))];
  }

  #layTiles(placement: Placement, layer: TileLayer) {
    const { scene, offset } = placement;
    let rules = this.#tileLayers.get(layer)?.rules;
    if (!rules) {
      rules = new TileLayerRules(
        scene,
        layer,
        this.#about(scene).judge,
        this.#shiftOf(scene, layer),
      );
      this.#tileLayers.set(layer, { rules, placement });
    }
    rules.lay(this.grid, offset);
  }

  #layObjects(placement: Placement, layer: ObjectLayer) {
    const { judge } = this.#about(placement.scene);
    const shift = this.#shiftOf(placement.scene, layer);
    for (const source of layer.objects) {
      const object = placement.resolve(source);
      if (object.type === 'Instance' || object.shape === 'text' || isRemoved(object)) continue;
      const thing = objectThing(layer, object);
      const isFurniture = object.type === 'Furniture';
      const ruling = isFurniture ? furnitureRuling(object, judge.rule(thing)) : judge.rule(thing);
      const judged = { thing, ruling, placement, floor: this.floor };
      this.judged.push(judged);
      if (!thing.hidden || ruling.evenHidden)
        layObject(this.grid, object, judged, placement.offset, shift);
    }
  }

  #about(scene: Scene) {
    const known = this.#scenes.get(scene) ?? { judge: new Judge(scene), bases: basesOf(scene) };
    this.#scenes.set(scene, known);
    return known;
  }

  /** Shapes block where they show on the ground. */
  #shiftOf(scene: Scene, layer: Layer): Point {
    const base = this.#about(scene).bases.get(scene.floors.ofLayer(layer)) ?? { x: 0, y: 0 };
    const { x, y } = offsetWithinFloor(scene, layer);
    return { x: x - base.x, y: y - base.y };
  }
}

function offsetWithinFloor(scene: Scene, layer: Layer): Point {
  const [{ offsetX, offsetY }, height] = [scene.layerState(layer), scene.floors.offsetOf(layer)];
  return { x: offsetX - height.x, y: offsetY - height.y };
}

/** By floor, the offset of its ground, which is taken to be its fullest tile layer. */
function basesOf(scene: Scene): Map<number, Point> {
  const tileLayers = allLayers(scene.map).filter((layer) => layer.type === 'tilelayer');
  const bases = new Map<number, Point>();
  for (const layer of tileLayers.sort((a, b) => b.cells.count - a.cells.count)) {
    const floor = scene.floors.ofLayer(layer);
    if (!bases.has(floor)) bases.set(floor, offsetWithinFloor(scene, layer));
  }
  return bases;
}
