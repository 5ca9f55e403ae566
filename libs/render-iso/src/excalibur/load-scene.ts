import type { Point } from '@isorama/scene';
import type { Frame } from '@isorama/packs/frame';
import {
  Color,
  Entity,
  GraphicsComponent,
  TransformComponent,
  type Actor,
  type Engine,
  type ExcaliburGraphicsContext,
  type Scene as GameScene,
} from 'excalibur';
import { Composition, type Shot } from '../composition';
import type { Neighbours } from '../map/neighbours';
import { FIGURE_LEAD } from '../match/figures';
import type { Pass } from '../pass';
import { INKS } from '../sprites/inks';
import { SpriteList, type Hit } from '../sprites/sprite-list';
import { GameMap, openForGame, type OpenedScene, type OpenOptions } from './game-map';
import { drawSprites } from './sprite-plugin';

export interface LoadSceneOptions extends OpenOptions {
  /** The map and its sorted actors take the z values from this to one more. The default is −1. */
  z?: number;
}

/** In screen pixels. A camera may still move a little between here and the drawing. */
const VIEW_MARGIN = 32;

/** Loads a Tiled file with all that it uses, and adds it to an Excalibur scene as one entity. */
export async function loadScene(
  scene: GameScene,
  url: string,
  options: LoadSceneOptions = {},
): Promise<LoadedScene> {
  const loaded = new LoadedScene(scene, await openForGame(url, options), options.z ?? -1);
  await loaded.settled();
  const { backgroundColor } = loaded.document.map;
  if (backgroundColor) scene.backgroundColor ??= Color.fromHex(`#${backgroundColor.slice(-6)}`);
  return loaded;
}

/** A scene in a game. World coordinates are the pixels of Tiled's picture. */
export class LoadedScene extends GameMap {
  /** Kill it to take the map away. */
  readonly entity: Entity;
  private readonly composition: Composition;
  private readonly list = new SpriteList();
  private readonly actors = new Set<Actor>();
  /** The actors of this frame, whose marks are the sprites from `firstMark` on. */
  private marked: Actor[] = [];
  private firstMark = 0;
  /** The places in the order at which an actor goes between two sprites. */
  private breaks: number[] = [];
  private shot?: Shot;
  private timeMs = 0;

  /** @internal Use `loadScene`. */
  constructor(
    scene: GameScene,
    { document, images }: OpenedScene,
    private readonly z: number,
  ) {
    super(document);
    this.composition = new Composition(images, document);
    Object.assign(this.composition.options, { parallax: true, markers: false });
    document.subscribe((change) => this.composition.apply(change));

    const transform = new TransformComponent();
    transform.z = z;
    const graphics = new GraphicsComponent({ onPostDraw: (context) => this.draw(context) });
    graphics.forceOnScreen = true;
    this.entity = new Entity([transform, graphics], document.path);
    // Actors need their z before Excalibur sorts them, and after they and the camera have moved.
    const subscription = scene.on('predraw', ({ elapsed }) => {
      this.timeMs += elapsed;
      this.compose(scene.engine);
    });
    this.entity.once('kill', () => subscription.close());
    scene.add(this.entity);
  }

  /** From now on, sets the actor's z so that it is sorted with walls and furniture by its `pos`. */
  sort(actor: Actor): void {
    this.actors.add(actor);
    actor.once('kill', () => this.actors.delete(actor));
    this.composition.drawExtras ??= (pass, neighbours) => this.mark(pass, neighbours);
  }

  /** Draws a match in the scene, `fraction` of the way from the tick before. */
  setFrame(frame: Frame | null, fraction = 1): void {
    this.composition.frame = frame ?? undefined;
    this.composition.fraction = fraction;
  }

  /** What shows at a world point, front to back. */
  pick(point: Point): Hit[] {
    return this.shot ? this.composition.pick(point, this.shot) : [];
  }

  /** Resolves once the images of all its layers, and any that a frame has asked for, have loaded. */
  async settled(): Promise<void> {
    this.composition.sceneView?.preload();
    await this.composition.images.settled();
  }

  private mark({ list }: Pass, neighbours: Neighbours): void {
    if (list !== this.list) return;
    const { depthPixels } = this.composition.projection;
    this.marked = [...this.actors];
    this.firstMark = list.count;
    for (const { globalPos } of this.marked) {
      const { x, y } = this.worldToGround(globalPos);
      list.atDepth(neighbours.settle(x, y, globalPos.y / depthPixels) + FIGURE_LEAD);
      list.add(INKS.solid, 0, 0, 0, 0, 0, 0);
    }
  }

  private compose({ screen, currentScene: { camera } }: Engine): void {
    const { list, z } = this;
    const { left, top, right, bottom } = screen
      .getWorldBounds()
      .rotate(camera.rotation, camera.pos);
    const margin = VIEW_MARGIN / camera.zoom;
    const view = {
      left: left - margin,
      top: top - margin,
      right: right + margin,
      bottom: bottom + margin,
      scale: camera.zoom * screen.pixelRatio,
    };
    this.shot = { view, timeMs: this.timeMs, pixelRatio: screen.pixelRatio, cached: true };
    this.composition.compose(list, this.shot);

    this.breaks = [];
    for (let place = 0; this.breaks.length < this.marked.length; place++) {
      const mark = list.order[place] - this.firstMark;
      if (mark < 0 || mark >= this.marked.length) continue;
      this.marked[mark].z = z + (this.breaks.push(place) - 0.5) / (this.marked.length + 1);
    }
  }

  private draw(context: ExcaliburGraphicsContext): void {
    const { list, breaks } = this;
    for (let part = 0; part <= breaks.length; part++) {
      context.z = this.z + part / (breaks.length + 1);
      drawSprites(context, list, (breaks[part - 1] ?? -1) + 1, breaks[part] ?? list.count);
    }
  }
}
