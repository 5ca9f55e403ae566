import type { Point } from '@isorama/scene';
import {
  Entity,
  GraphicsComponent,
  TransformComponent,
  vec,
  type ExcaliburGraphicsContext,
} from 'excalibur';
import type { Composition } from '../composition';
import { Neighbours } from '../map/neighbours';
import { DEPTH_STEPS } from '../sprites/depth-sort';
import { SpriteList } from '../sprites/sprite-list';
import { viewThrough } from './map-entity';
import { drawSprites } from './sprite-plugin';

/** Draws a scene's instances, of which plugin-tiled knows nothing, among the entities that it makes. */
export class BridgedInstances extends Entity {
  /** The limits that their furniture on screen sets to the depth of figures. */
  neighbours = new Neighbours();
  private readonly list = new SpriteList();
  private timeMs = 0;

  constructor(
    private readonly composition: Composition,
    /** The point of Tiled's picture that is the origin of the game's world. */
    origin: Point,
    private readonly zAt: (depth: number, floor?: number) => number,
  ) {
    super([], 'Instances');
    const transform = new TransformComponent();
    transform.pos = vec(-origin.x, -origin.y);
    const graphics = new GraphicsComponent({
      onPostDraw: (context, elapsed) => this.draw(context, elapsed),
    });
    graphics.forceOnScreen = true;
    this.addComponent(transform).addComponent(graphics);
  }

  private draw(context: ExcaliburGraphicsContext, elapsedMs: number): void {
    const { list, composition, scene } = this;
    if (!scene) return;
    const view = viewThrough(context, scene.engine.screen);
    const { images, sceneView } = composition;
    const timeMs = (this.timeMs += elapsedMs);
    list.begin(view);
    const stack = composition.stackFor(list);
    sceneView?.drawInstances(
      { list, stack, view, images, timeMs, cached: false, changesAtMs: Infinity, painting: false },
      (this.neighbours = new Neighbours()),
    );
    if (stack) stack.arrange();
    else list.sortFrom(0);
    // Each run of sprites at one depth is a draw call, which Excalibur sorts with all the others.
    const keyAt = (place: number) => list.keys[list.order[place]];
    const floorAt = (place: number) => stack?.levelOfSprite(list.order[place]);
    for (let from = 0, to = 1; from < list.count; to++) {
      if (to < list.count && keyAt(to) === keyAt(from) && floorAt(to) === floorAt(from)) continue;
      context.z = this.zAt(keyAt(from) / DEPTH_STEPS, floorAt(from));
      drawSprites(context, list, from, to);
      from = to;
    }
  }
}
