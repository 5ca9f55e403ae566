import { placeText } from '@isorama/playtest';
import { Stage, type Ghosts } from '@isorama/render-iso';
import { unionOf, type Rect, type Scene, type ScreenPoint, type Tile } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { gamesOf } from '../game';
import { figureOf, isPictured } from '../geometry/figures';
import { isCovered } from '../geometry/floor-surfaces';
import { middleOf, within } from '../geometry/plane';
import { stackOf, type Editor, type SceneTab } from '../model';
import type { PlayState } from '../model/play';
import { visitOf } from '../model/visit';
import { preferencesOf, toolboxOf, type Toolbox, type View } from '../toolbox';
import type { Preview } from '../toolbox/tool';
import { layerOpacitiesOf } from './layer-view';
import { drawGizmos } from './overlays/gizmos';
import { isShown, type Overlay } from './overlays/overlay';
import { Pen } from './pen';
import { drawWashes } from './washes';

/** Framing something small stops at this zoom, unless the view is already closer. */
const FRAMING_ZOOM = 1;

type CameraView = { center: ScreenPoint; zoom: number };

const screens = new WeakMap<Editor, Screen>();
const camerasByTab = new WeakMap<SceneTab, CameraView>();

/** Undefined while no scene is open. */
export const screenOf = (editor: Editor) => screens.get(editor);

/** For an overlay whose data has changed. */
export const redrawViewport = (editor: Editor) => screenOf(editor)?.redraw();

/** The viewport's two canvases: the stage, and above it the overlays and the current tool's marks. */
export class Screen {
  readonly stage: Stage;
  box: Toolbox | undefined;
  /** Set while a match runs in the scene that is shown. */
  inspectUnit: ((id: number) => void) | undefined;
  /** Beats the tool's cursor, such as while panning. */
  cursor: string | undefined;
  readonly #overlay = document.createElement('canvas');
  readonly #stops: (() => void)[];
  #stopsOfTab: (() => void)[] = [];
  /** What is drawn for a tab, if that is not its scene. */
  #backdrop: { tab: SceneTab; scene: Scene | null; version?: number } | undefined;
  #requested = 0;
  #ghostsText = '';
  #opacities: { text: string; byLayer?: ReadonlyMap<number, number> } = { text: '' };
  /** The user's own view, while a match has moved it to the scene's Camera. */
  #viewBeforePlay: CameraView | undefined;

  constructor(
    readonly editor: Editor,
    readonly element: HTMLElement,
    private readonly overlays: readonly Overlay[],
  ) {
    this.stage = new Stage(element);
    this.stage.setOptions({ parallax: false });
    this.#overlay.className = 'viewport-overlay';
    this.stage.canvas.after(this.#overlay);
    this.#stops = [
      this.stage.camera.onChange(() => this.#cameraMoved()),
      this.stage.onDraw(() => this.#stageDrawn()),
      this.stage.onProblem((message) => editor.output.log(message)),
      editor.files.watch(({ path }) => this.stage.reloadImage(path)),
      editor.reveal.listen(({ objects = [], at }) => this.#reveal(objects, at)),
      preferencesOf(editor).subscribe(this.redraw),
      gamesOf(editor).state.subscribe(this.redraw),
      visitOf(editor).subscribe(this.redraw),
      editor.play.state.subscribe((play, before) => this.#playChanged(play, before)),
    ];
    screens.set(editor, this);
  }

  show(tab: SceneTab): void {
    this.#release();
    const box = toolboxOf(this.editor, tab);
    const { camera } = this.stage;
    const remembered = camerasByTab.get(tab);
    this.stage.setScene(this.#backdropOf(tab), this.editor.loadImage);
    this.box = box;
    box.view = this.#view();
    camera.follow(null);
    if (remembered) camera.set(remembered);
    else camera.fit();
    this.#stopsOfTab = [
      tab.scene.subscribe(this.redraw),
      tab.state.subscribe(this.redraw),
      box.state.subscribe(this.redraw),
      box.stirred.listen(this.redraw),
    ];
    this.#cameraMoved();
  }

  /** Draws an earlier copy in place of a tab's scene, or with null only a match's bare ground. */
  setBackdrop(tab: SceneTab, scene: Scene | null): void {
    const last = this.#backdrop;
    const backdrop = scene === tab.scene ? undefined : { tab, scene, version: scene?.version };
    if (backdrop?.scene === last?.scene && backdrop?.version === last?.version) return;
    this.#backdrop = backdrop;
    if (tab === this.box?.tab) this.stage.setScene(scene);
    this.redraw();
  }

  /** Brings objects to the middle of the view. False if none of them is in the scene. */
  frame(ids: Iterable<number>): boolean {
    let area: Rect | undefined;
    for (const id of ids) {
      const bounds = this.stage.boundsOf(id) ?? (this.box && figureOf(this.box.scene, id)?.bounds);
      if (bounds) area = unionOf(area, bounds);
    }
    if (area) this.frameArea(area);
    return area !== undefined;
  }

  frameArea(area: Rect): void {
    const { camera } = this.stage;
    const closest = Math.max(camera.zoom, FRAMING_ZOOM);
    camera.fit({ ...area, width: area.width || 1, height: area.height || 1 }, 60);
    camera.set({ center: middleOf(area), zoom: Math.min(camera.zoom, closest) });
  }

  readonly redraw = (): void => {
    this.#requested ||= requestAnimationFrame(() => this.#draw());
  };

  dispose(): void {
    this.#release();
    this.#stops.forEach((stop) => stop());
    cancelAnimationFrame(this.#requested);
    this.stage.dispose();
    this.#overlay.remove();
    if (screenOf(this.editor) === this) screens.delete(this.editor);
  }

  /** Turns to the floor of some objects or of a place, and brings them to the middle of the view. */
  #reveal(objects: readonly number[], at: TilePoint | undefined) {
    if (!this.box) return;
    const { tab, scene, stack } = this.box;
    const figure = figureOf(scene, objects.at(0) ?? -1);
    const place = figure ? middleOf(figure.bounds) : at && stack.toScreen(at);
    if (!place) return;
    const floor = figure ? scene.floors.ofObject(figure.object.id) : (at?.floor ?? 0);
    // An instance holds the floors above it.
    tab.turnTo(floor, figure?.object.type !== 'Instance' && isCovered(tab, place, floor));
    if (!this.frame(objects)) this.stage.camera.set({ center: place });
  }

  #backdropOf(tab: SceneTab): Scene | null {
    return this.#backdrop?.tab === tab ? this.#backdrop.scene : tab.scene;
  }

  #release() {
    const { box } = this;
    this.#stopsOfTab.forEach((stop) => stop());
    if (!box) return;
    box.cancel();
    box.leave();
    box.view = this.box = undefined;
    this.editor.state.setState({ pointerStatus: '' });
  }

  #view(): View {
    const { stage } = this;
    const { camera } = stage;
    return {
      get zoom() {
        return camera.zoom;
      },
      pick: (at) => stage.pick(camera.worldToScreen(at)),
      boundsOf: (id) => stage.boundsOf(id),
      riseOf: (gid) => stage.riseOf(gid),
      settled: () => stage.settled(),
      keepInSight(at) {
        if (!within(camera.visibleRect(), at, -40 / camera.zoom)) camera.set({ center: at });
      },
      inspectUnit: (id) => this.inspectUnit?.(id),
    };
  }

  #playChanged({ match, tab, startingView }: PlayState, before: PlayState) {
    if (match === before.match) return;
    if (before.tab && tab !== before.tab && this.#viewBeforePlay) {
      this.#setView(before.tab, this.#viewBeforePlay);
      this.#viewBeforePlay = undefined;
    }
    if (!tab || !startingView) return;
    this.#viewBeforePlay ??= camerasByTab.get(tab);
    const { at, zoom } = startingView;
    this.#setView(tab, { center: stackOf(tab.scene).toScreen(at), zoom });
  }

  #setView(tab: SceneTab, view: CameraView) {
    camerasByTab.set(tab, view);
    if (tab === this.box?.tab) this.stage.camera.set(view);
  }

  #cameraMoved() {
    const { center, zoom, width } = this.stage.camera;
    if (this.box && width > 0) {
      camerasByTab.set(this.box.tab, { center, zoom });
      this.box.tab.viewCentre = center;
    }
    this.redraw();
  }

  /** The overlay keeps step with the stage, but skips the frames of a match that leave it as it is. */
  #stageDrawn() {
    const preferences = preferencesOf(this.editor).getState();
    const live = this.overlays.some((overlay) => overlay.live && isShown(overlay, preferences));
    if (this.#requested || live || !this.inspectUnit) this.#draw();
  }

  #draw() {
    cancelAnimationFrame(this.#requested);
    this.#requested = 0;
    const { box, stage } = this;
    const context = this.#overlay.getContext('2d');
    if (!box || !context) return;
    const { camera } = stage;
    const [width, height] = [camera.width, camera.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    if (this.#overlay.width !== width || this.#overlay.height !== height) {
      Object.assign(this.#overlay, { width, height });
    }
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);

    const pen = new Pen(context, camera);
    const playing = this.inspectUnit !== undefined;
    const scene = this.#backdropOf(box.tab) ?? box.scene;
    const frame = { pen, box, scene, stage, playing, visible: camera.visibleRect() };
    const overlays = this.overlays.filter(
      (overlay) => isShown(overlay, box.preferences) || overlay.tool === box.settings.tool,
    );
    drawWashes(frame, overlays);
    for (const overlay of overlays) overlay.draw?.(frame);

    const preview = box.preview();
    preview.marks?.forEach((mark) => pen.mark(mark));
    drawGizmos(
      { pen, playing: true },
      preview.figures?.filter(({ object }) => !isPictured(object)) ?? [],
    );
    this.#haunt(preview.ghosts);
    const dims = box.preferences.dimOthers && !playing;
    this.#veil(preview.floor === undefined ? layerOpacitiesOf(box, dims) : [], preview.lifted);
    this.#cutFloors(box.tab, preview.floor);
    this.element.style.cursor = this.cursor ?? preview.cursor ?? '';
    this.#report(box, preview);
  }

  /** New ghosts redraw the whole stage, so they are passed on only when they differ. */
  #haunt(ghosts: Ghosts = {}) {
    const text = JSON.stringify(ghosts, (key, value) => (key === 'tile' ? idOfTile(value) : value));
    if (text !== this.#ghostsText) this.stage.setGhosts(text === '{}' ? null : ghosts);
    this.#ghostsText = text;
  }

  /** Other opacities make the stage drop its cached pictures, so the same ones keep their map. */
  #veil(opacities: [number, number][], lifted: Preview['lifted']) {
    const text = opacities.join();
    if (text !== this.#opacities.text)
      this.#opacities = { text, byLayer: text ? new Map(opacities) : undefined };
    this.stage.setOptions({ layerOpacities: this.#opacities.byLayer, hiddenObjects: lifted });
  }

  #cutFloors(tab: SceneTab, peeked: number | undefined) {
    const allFloors = tab.state.getState().floorView === 'all';
    this.stage.setOptions({ floor: peeked ?? tab.cut, dimBelow: peeked === undefined, allFloors });
  }

  #report({ pointer, stack, tab }: Toolbox, { status }: Preview) {
    const cell = pointer && stack.cellAt(pointer.at, tab.floor);
    const pointerStatus = [status, cell && placeText(cell)].filter(Boolean).join('  ·  ');
    if (pointerStatus !== this.editor.state.getState().pointerStatus) {
      this.editor.state.setState({ pointerStatus });
    }
  }
}

const idOfTile = (tile: Tile | undefined) => tile && [tile.tileset.path, tile.ref];
