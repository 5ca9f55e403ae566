import { allLayers, floorOfObject, Referents } from '@isorama/scene';
import type { Change, Layer, Scene, SceneFloors, ScreenPoint } from '@isorama/scene';
import { createStore } from 'zustand/vanilla';
import type { Tab } from './feature';
import { stackOf } from './stack';

export interface Selection {
  objects: ReadonlySet<number>;
  layers: ReadonlySet<number>;
  /** The keys of objects inside instances, such as `7/12`. Then `objects` has just those instances. */
  parts?: readonly string[];
}

/**
 * Which floors show: those whose groups are visible in the file, all of them, or the current one
 * over the dimmed floors below it.
 */
export const FLOOR_VIEWS = ['file', 'all', 'cut'] as const;
export type FloorView = (typeof FLOOR_VIEWS)[number];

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
  /** The floor that the tools work on. The current layers are on it. */
  floor: number;
  floorView: FloorView;
}

/** An open scene, with what is selected in it. None of this is saved in the file or undone. */
export class SceneTab implements Tab {
  readonly state = createStore<SceneTabState>(() => ({
    selection: { objects: new Set(), layers: new Set() },
    layerId: undefined,
    tileLayerId: undefined,
    objectLayerId: undefined,
    solo: undefined,
    floor: 0,
    floorView: 'file',
  }));
  /** The place in the middle of the viewport, where new nodes go. */
  viewCentre: ScreenPoint | undefined;
  readonly dispose: () => void;
  #floors: SceneFloors;

  constructor(readonly scene: Scene) {
    this.#floors = scene.floors;
    // A scene whose ground is all in other floors opens on the lowest that has a layer.
    const floors = allLayers(scene.map).map((layer) => scene.floors.ofLayer(layer));
    if (floors.length > 0 && !floors.includes(0))
      this.state.setState({ floor: Math.min(...floors) });
    this.dropMissing();
    this.dispose = scene.subscribe((change) => this.follow(change));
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

  get floor(): number {
    return this.state.getState().floor;
  }

  /** The floor above which nothing shows, if there is one. */
  get cut(): number | undefined {
    const { floor, floorView } = this.state.getState();
    return floorView === 'cut' ? floor : undefined;
  }

  /** Replaces the selection. The current layer and floor follow it. */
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
    this.state.setState({ selection, ...(layer && this.asCurrent(layer)) });
    const part = chosen.parts?.[0];
    const placed = part && !stackOf(this.scene).isFlat && Referents.of(this.scene).withKey(part);
    if (placed) this.turnTo(floorOfObject(placed.placement, placed.object.id));
  }

  /** Makes a layer current, and leaves the selection as it is. */
  setLayer(id: number): void {
    const layer = this.scene.layer(id);
    if (layer) this.state.setState(this.asCurrent(layer));
  }

  /** Works on a floor, with the layers of it that best stand for the current ones. */
  setFloor(floor: number, floorView = this.state.getState().floorView): void {
    this.state.setState({ ...this.onFloor(floor), floorView });
  }

  /** Works on a floor, if there is one, and cuts away those above it if it could not be seen. */
  turnTo(floor: number, isCovered = false): void {
    if (stackOf(this.scene).get(floor))
      this.setFloor(floor, isCovered || !this.showsFloor(floor) ? 'cut' : undefined);
  }

  /** Whether a floor shows, and is not dimmed. Overlays keep to those. */
  facesFloor(floor: number): boolean {
    return floor === (this.cut ?? floor) && this.showsFloor(floor);
  }

  showsFloor(floor: number): boolean {
    const { cut, scene } = this;
    if (this.state.getState().floorView !== 'file') return floor <= (cut ?? floor);
    const groups = scene.floors.get(floor)?.groups ?? [];
    return groups.length === 0 || groups.some((group) => scene.layerState(group).visible);
  }

  /**
   * Whether a layer is on screen: as the file has it, unless some are solo or floors are chosen.
   * `scene` may be an earlier copy of its own.
   */
  shows(layer: Layer, scene = this.scene): boolean {
    const { solo, floor, floorView } = this.state.getState();
    if (floorView === 'cut' && scene.floors.ofLayer(layer) > floor) return false;
    for (let at: Layer | undefined = layer; at; at = scene.parentOf(at.id)) {
      if (solo?.has(at.id)) return true;
      if (floorView === 'file' ? !at.visible : scene.floors.isHidden(at)) return false;
    }
    return !solo;
  }

  /** Shows only these layers, or with none all again. The current layers move among those shown. */
  setSolo(ids: Iterable<number>): void {
    const solo = new Set(ids);
    const [first = -1] = solo;
    const floor = this.scene.floors.ofLayer({ id: first });
    if (solo.size > 0 && floor > (this.cut ?? floor)) this.setFloor(floor);
    this.state.setState({ solo: solo.size > 0 ? solo : undefined });
    const { tileLayerId, objectLayerId } = this.state.getState();
    const isShown = (id = -1) => [this.scene.layer(id) ?? []].flat().some((one) => this.shows(one));
    const shown = allLayers(this.scene.map).filter((layer) => this.shows(layer));
    const floors = shown.map((layer) => this.scene.floors.ofLayer(layer));
    if (floors.length > 0 && !floors.includes(this.floor)) return this.setFloor(floors[0]);
    const usual = this.usualLayers();
    this.state.setState({
      tileLayerId: isShown(tileLayerId) ? tileLayerId : (usual.tiles ?? tileLayerId),
      objectLayerId: isShown(objectLayerId) ? objectLayerId : (usual.things ?? objectLayerId),
    });
  }

  private follow({ cause, ops }: Change): void {
    const { scene } = this;
    const [before, { layerId, selection, floorView }] = [this.#floors, this.state.getState()];
    this.#floors = scene.floors;
    const reshaped = ops.some(({ op }) => op === 'insert' || op === 'remove');
    const restacked = before !== scene.floors && before.all.length + scene.floors.all.length > 2;
    // A layer or a node that is put on another floor takes the view with it.
    const [objectId] = selection.objects;
    const held = scene.layerOf(objectId ?? -1) ?? scene.layer(layerId ?? -1);
    const floor = scene.floors.ofLayer(held);
    const hasMoved = ops.some(({ op }) => op === 'move') && floor !== this.floor;
    if (held && (hasMoved || (restacked && floor !== before.ofLayer(held))))
      this.state.setState(this.asCurrent(held));
    if (reshaped || restacked || cause === 'reload') this.dropMissing();
    // The eye of a floor's group would otherwise seem to do nothing.
    const isEye = (op: Change['ops'][number]) =>
      op.op === 'set' &&
      op.field === 'visible' &&
      op.target.type === 'layer' &&
      scene.floors.isFloorGroup(op.target);
    if (floorView !== 'file' && cause === 'edit' && ops.some(isEye))
      this.state.setState({ floorView: 'file' });
  }

  private asCurrent(layer: Layer): Partial<SceneTabState> {
    const { id, type } = layer;
    const floor = this.scene.floors.ofLayer(layer);
    const isHidden = floor !== this.floor && !this.showsFloor(floor);
    return {
      ...this.onFloor(floor),
      ...(isHidden && { floorView: 'cut' }),
      layerId: id,
      ...(type === 'tilelayer' && { tileLayerId: id }),
      ...(type === 'objectgroup' && { objectLayerId: id }),
    };
  }

  /** Each current layer gives way to its namesake on the floor, or else to the usual one. */
  private onFloor(floor: number): Partial<SceneTabState> {
    if (floor === this.floor) return {};
    const { scene } = this;
    const { layerId, tileLayerId, objectLayerId } = this.state.getState();
    const usable = this.usableLayers(floor);
    const usual = this.usualLayers(floor);
    const namesakeOf = (id = -1) => {
      const { name, type } = scene.layer(id) ?? {};
      return usable.find((layer) => layer.name === name && layer.type === type)?.id;
    };
    const tiles = namesakeOf(tileLayerId) ?? usual.tiles;
    const things = namesakeOf(objectLayerId) ?? usual.things;
    const current = layerId === objectLayerId ? (things ?? tiles) : (tiles ?? things);
    return { floor, layerId: current, tileLayerId: tiles, objectLayerId: things };
  }

  private usableLayers(floor: number): Layer[] {
    const { scene } = this;
    const { solo } = this.state.getState();
    return allLayers(scene.map).filter(
      (layer) =>
        scene.floors.ofLayer(layer) === floor &&
        !layer.locked &&
        (solo ? this.shows(layer) : scene.layerState(layer).plays),
    );
  }

  private usualLayers(floor = this.floor): { tiles?: number; things?: number } {
    const usable = this.usableLayers(floor);
    // The fullest layer is the ground, which is where painting most often starts.
    const [ground] = usable
      .filter((layer) => layer.type === 'tilelayer')
      .sort((a, b) => b.cells.count - a.cells.count);
    return { tiles: ground?.id, things: usable.findLast(({ type }) => type === 'objectgroup')?.id };
  }

  private dropMissing(): void {
    const { scene } = this;
    const stack = scene.floors.get(this.floor) ? undefined : stackOf(scene);
    if (stack && !stack.get(this.floor))
      this.setFloor(stack.beside(this.floor, this.floor > 0 ? -1 : 1)?.number ?? 0);
    const { selection, layerId, tileLayerId, objectLayerId, solo, floor } = this.state.getState();
    const kept = (id = -1) =>
      scene.layer(id) && scene.floors.ofLayer({ id }) === floor ? id : undefined;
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
