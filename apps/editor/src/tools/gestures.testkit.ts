import type { Hit } from '@isorama/render-iso';
import {
  allLayers,
  allObjects,
  boundsOf,
  createMap,
  objectAnchor,
  type SceneObject,
  type TiledMap,
  type TileLayer,
} from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import { AUTOMAP_ACTIONS } from '../automap/actions';
import { FLOOR_ACTIONS } from '../floors/actions';
import { isPictured, visibleFigures } from '../geometry/figures';
import { within } from '../geometry/plane';
import { stampOf } from '../geometry/stamp';
import type { Editor } from '../model';
import type { MemoryProject } from '../model/memory-project.testkit';
import { ARENA, openEditor, starterProject } from '../model/starter.testkit';
import { deleteAction } from '../nodes/delete-action';
import { attachTileset, chooseInk, terrainsOf } from '../tiles/tilesets';
import type { Pointer } from '../toolbox/tool';
import type { Toolbox } from '../toolbox/toolbox';
import { toolboxOf } from '../toolbox/toolboxes';
import { TOOL_ACTIONS } from './actions';
import { AREA_ACTIONS } from './areas/actions';

/** The middle of a cell, or any place in tiles, where it shows on its floor. */
export type Place = readonly [x: number, y: number, floor?: number] | TilePoint;
export type Keys = Omit<Pointer, 'at'>;

/** Drives the tools as a hand would, with no browser. */
export class Hand {
  readonly box: Toolbox;

  constructor(
    readonly editor: Editor,
    readonly files: MemoryProject,
  ) {
    this.box = toolboxOf(editor, editor.tab!);
    // In place of the stage: a picture is a box around the place where its object stands.
    const pictureOf = (object: SceneObject) => {
      const { x, y } = this.box.stack.toScreen({
        ...objectAnchor(object),
        floor: this.scene.floors.ofObject(object.id),
      });
      return boundsOf([
        { x: x - 20, y: y - 20 },
        { x: x + 20, y: y + 12 },
      ]);
    };
    this.box.view = {
      zoom: 1,
      pick: (at) =>
        visibleFigures(this.box.tab)
          .flatMap(({ figures }) => figures)
          .filter(({ object }) => isPictured(object) && within(pictureOf(object), at))
          .map(({ object }): Hit => ({ kind: 'object', id: object.id }))
          .reverse(),
      boundsOf: () => undefined,
      riseOf: (gid) => (this.scene.tile(gid)?.height ?? 0) / this.scene.map.tileHeight - 1,
      settled: () => Promise.resolve(),
      keepInSight: () => undefined,
      inspectUnit: () => undefined,
    };
  }

  get scene() {
    return this.box.scene;
  }

  get steps(): string[] {
    const { steps, position } = this.scene.history;
    return steps.slice(0, position).map(({ name }) => name);
  }

  get selected(): SceneObject[] {
    return [...this.box.tab.selection.objects].map((id) =>
      this.scene.resolve(this.scene.object(id)!),
    );
  }

  get objects(): SceneObject[] {
    return allObjects(this.scene.map).map((object) => this.scene.resolve(object));
  }

  pointer(place: Place, keys: Keys = {}): Pointer {
    const tile = 'x' in place ? place : { x: place[0] + 0.5, y: place[1] + 0.5, floor: place[2] };
    return { at: this.box.stack.toScreen(tile), ...keys };
  }

  hover(place: Place, keys?: Keys) {
    this.box.move(this.pointer(place, keys));
    return this.box.preview();
  }

  /** Presses at the first place and moves through the others, but does not let go. */
  hold(places: readonly Place[], keys?: Keys): this {
    this.box.press(this.pointer(places[0], keys));
    for (const place of places.slice(1)) this.hover(place, keys);
    return this;
  }

  drag(places: readonly Place[], keys?: Keys): this {
    this.hold(places, keys).box.release(this.pointer(places.at(-1)!, keys));
    return this;
  }

  click(place: Place, keys?: Keys): this {
    return this.drag([place], keys);
  }

  /** Presses shortcuts over the viewport, spelled as the actions spell them. */
  press(...shortcuts: string[]): this {
    return this.pressIn('documents', ...shortcuts);
  }

  pressIn(panel: string, ...shortcuts: string[]): this {
    for (const shortcut of shortcuts) {
      const { editor } = this;
      const action = editor.actions.find(
        ({ keys, panels, keysApply, enabled }) =>
          keys?.includes(shortcut) &&
          (panels?.includes(panel) ?? true) &&
          (keysApply?.(editor) ?? true) &&
          (enabled?.(editor) ?? true),
      );
      action?.run(editor);
    }
    return this;
  }

  run(id: string): this {
    this.editor.action(id).run(this.editor);
    return this;
  }

  /** Takes up a stamp, given as rows of gids, where 0 is a hole. */
  stamp(...rows: number[][]): this {
    const tiles = rows.flatMap((row, y) => row.flatMap((gid, x) => (gid ? [{ x, y, gid }] : [])));
    chooseInk(this.box, { kind: 'stamp', stamp: stampOf(tiles) });
    return this;
  }

  terrain(name: string, erase = false): this {
    const named = (color: { name: string }) => color.name === name;
    const { firstGid, index, set } = terrainsOf(this.scene).find((one) =>
      one.set.colors.some(named),
    )!;
    const color = erase ? 0 : set.colors.findIndex(named) + 1;
    chooseInk(this.box, { kind: 'terrain', firstGid, set: index, color });
    return this;
  }

  /** The current tile layer. */
  get layer(): TileLayer {
    const { tileLayerId } = this.box.tab.state.getState();
    return allLayers(this.scene.map).find(({ id }) => id === tileLayerId) as TileLayer;
  }

  /** The current layer's gids from 0,0, a string for each row, with a dot for an empty cell. */
  picture(width: number, height: number, show = (gid: number) => `${gid}`): string[] {
    return Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => this.layer.cells.get(x, y))
        .map((gid) => (gid ? show(gid) : '.'))
        .join(''),
    );
  }
}

export async function handOn(path = ARENA, files = starterProject()): Promise<Hand> {
  return new Hand(
    (
      await openEditor(
        files,
        [
          {
            actions: [
              ...TOOL_ACTIONS,
              ...AREA_ACTIONS,
              ...AUTOMAP_ACTIONS,
              ...FLOOR_ACTIONS,
              deleteAction,
            ],
          },
        ],
        path,
      )
    ).editor,
    files,
  );
}

/** A scene with no layers and no objects, and these of the starter tilesets. */
export async function blankHand(parts: Partial<TiledMap> = {}, tilesets = ['ground'], from?: Hand) {
  const { editor, files } = from ?? (await handOn());
  const path = `scenes/blank-${editor.state.getState().tabs.length}.tmj`;
  await editor.project.createScene(path, createMap({ width: 12, height: 12, ...parts }));
  await editor.open(path);
  const hand = new Hand(editor, files);
  for (const name of tilesets) {
    attachTileset(hand.box, (await editor.project.openTileset(`art/${name}.tsj`)).tileset);
  }
  hand.box.choose('select');
  return hand;
}
