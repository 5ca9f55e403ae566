import { allLayers, type Layer, type Scene, type TilePoint } from '@isorama/scene';
import { createStore } from 'zustand/vanilla';
import type { Tab } from './feature';

export interface Selection {
  objects: ReadonlySet<number>;
  layers: ReadonlySet<number>;
  /** The keys of objects inside instances, such as `7/12`. Then `objects` has just those instances. */
  parts?: readonly string[];
}

export interface SceneTabState {
  /** With nothing selected, the inspector shows the map. */
  selection: Selection;
  /** The layer last selected, or that of the object last selected. */
  layerId: number | undefined;
  /** The last current layer of each type: where tiles are painted, and where objects are placed. */
  tileLayerId: number | undefined;
  objectLayerId: number | undefined;
  /** The layers and groups that alone are shown, whatever the file says. */
  solo: ReadonlySet<number> | undefined;
}

/** An open scene, with what is selected in it. None of this is saved in the file or undone. */
export class SceneTab implements Tab {
  readonly state = createStore<SceneTabState>(() => ({
    selection: { objects: new Set(), layers: new Set() },
    layerId: undefined,
    tileLayerId: undefined,
    objectLayerId: undefined,
    solo: undefined,
  }));
  /** The place in the middle of the viewport, where new nodes go. */
  viewCentre: TilePoint | undefined;
  readonly dispose: () => void;

  constructor(readonly scene: Scene) {
    this.dropMissing();
    this.dispose = scene.subscribe(({ cause, ops }) => {
      const reshaped = ops.some(({ op }) => op === 'insert' || op === 'remove');
      if (reshaped || cause === 'reload') this.dropMissing();
    });
  }

  get path(): string {
    return this.scene.path;
  }

  get document(): Scene {
    return this.scene;
  }

  get selection(): Selection {
    return this.state.getState().selection;
  }

  /** Replaces the selection. The current layer follows it. */
  select(chosen: {
    objects?: Iterable<number>;
    layers?: Iterable<number>;
    parts?: string[];
  }): void {
    const selection = {
      ...chosen,
      objects: new Set(chosen.objects),
      layers: new Set(chosen.layers),
    };
    const [layerId] = selection.layers;
    const [objectId] = selection.objects;
    const layer =
      layerId !== undefined
        ? this.scene.layer(layerId)
        : objectId !== undefined
          ? this.scene.layerOf(objectId)
          : undefined;
    this.state.setState({ selection, ...(layer && asCurrent(layer)) });
  }

  /** Makes a layer current, and leaves the selection as it is. */
  setLayer(id: number): void {
    const layer = this.scene.layer(id);
    if (layer) this.state.setState(asCurrent(layer));
  }

  /** Whether a layer is on screen: as the file has it, unless some are solo. */
  shows(layer: Layer): boolean {
    const { solo } = this.state.getState();
    for (let at: Layer | undefined = layer; at; at = this.scene.parentOf(at.id)) {
      if (solo?.has(at.id)) return true;
      if (!at.visible) return false;
    }
    return !solo;
  }

  /** Shows only these layers, or with none all again. The current layers move among those shown. */
  setSolo(ids: Iterable<number>): void {
    const solo = new Set(ids);
    this.state.setState({ solo: solo.size > 0 ? solo : undefined });
    const { tileLayerId, objectLayerId } = this.state.getState();
    const isShown = (id = -1) => [this.scene.layer(id) ?? []].flat().some((one) => this.shows(one));
    const usual = this.usualLayers();
    this.state.setState({
      tileLayerId: isShown(tileLayerId) ? tileLayerId : (usual.tiles ?? tileLayerId),
      objectLayerId: isShown(objectLayerId) ? objectLayerId : (usual.things ?? objectLayerId),
    });
  }

  private usualLayers(): { tiles?: number; things?: number } {
    const usable = allLayers(this.scene.map).filter((layer) => this.shows(layer) && !layer.locked);
    // The fullest layer is the ground, which is where painting most often starts.
    const [ground] = usable
      .filter((layer) => layer.type === 'tilelayer')
      .sort((a, b) => b.cells.count - a.cells.count);
    return { tiles: ground?.id, things: usable.findLast(({ type }) => type === 'objectgroup')?.id };
  }

  private dropMissing(): void {
    const { scene } = this;
    const { selection, layerId, tileLayerId, objectLayerId, solo } = this.state.getState();
    const kept = (id: number | undefined) => (id !== undefined && scene.layer(id) ? id : undefined);
    const objects = new Set([...selection.objects].filter((id) => scene.object(id)));
    const layers = new Set([...selection.layers].filter((id) => scene.layer(id)));
    const same = objects.size === selection.objects.size && layers.size === selection.layers.size;
    const parts = selection.parts?.filter((key) => objects.has(parseInt(key)));
    if (solo && ![...solo].some((id) => scene.layer(id))) this.state.setState({ solo: undefined });
    const usual = this.usualLayers();
    const tiles = kept(tileLayerId) ?? usual.tiles;
    const things = kept(objectLayerId) ?? usual.things;
    this.state.setState({
      selection: same ? selection : { objects, layers, parts: parts?.length ? parts : undefined },
      layerId: kept(layerId) ?? tiles ?? things,
      tileLayerId: tiles,
      objectLayerId: things,
    });
  }
}

function asCurrent({ id, type }: Layer): Partial<SceneTabState> {
  return {
    layerId: id,
    ...(type === 'tilelayer' && { tileLayerId: id }),
    ...(type === 'objectgroup' && { objectLayerId: id }),
  };
}
