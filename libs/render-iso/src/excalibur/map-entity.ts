import { boundsOf, cornersOf, type Point } from '@isorama/scene';
import {
  Entity,
  GraphicsComponent,
  TransformComponent,
  vec,
  type Actor,
  type ExcaliburGraphicsContext,
  type Screen,
} from 'excalibur';
import type { Composition, Shot } from '../composition';
import type { Stander } from '../floors/sightlines';
import type { Neighbours } from '../map/neighbours';
import { FIGURE_LEAD } from '../match/figures';
import type { Pass } from '../pass';
import { INKS } from '../sprites/inks';
import { SpriteList, type Hit } from '../sprites/sprite-list';
import { viewOf } from '../sprites/views';
import { drawSprites } from './sprite-plugin';

/** A floor's number, or a function that gives it for each frame. On stairs it is a fraction. */
export type ActorFloor = number | (() => number);

/** Where an actor stands. Its `pos`, here as a point of Tiled's picture, is at its floor's height. */
export function standerOf(
  composition: Composition,
  actor: Actor,
  floor: ActorFloor,
  pos: Point,
): Stander {
  const elevation = typeof floor === 'function' ? floor() : floor;
  const { x, y } = composition.ground.fromScreen(composition.heights.lower(pos, elevation));
  const rise = -(actor.graphics.localBounds.top * Math.abs(actor.scale.y));
  // One that is drawn by its children, or by hand, has no bounds.
  return { x, y, elevation, height: rise > 0 ? rise : 2 * composition.projection.depthPixels };
}

export interface MapEntityOptions {
  /** It and its sorted actors take the z values from this to one more. The default is −1. */
  z?: number;
  /** The clock of animated tiles. By default it is the time for which it has been drawn. */
  timeMs?(): number;
  /** Is told what `Composition.compose` gave. */
  onComposed?(changesAtMs: number): void;
}

/** Draws a composition in an Excalibur scene, with chosen actors in its depth sort. */
export class MapEntity extends Entity {
  private readonly z: number;
  private readonly list = new SpriteList();
  private readonly sorted = new WeakMap<Entity, ActorFloor>();
  /** The actors of this frame, whose marks are the sprites from `firstMark` on. */
  private marked: Actor[] = [];
  private firstMark = 0;
  private shot?: Shot;
  private drawnMs = 0;

  constructor(
    readonly composition: Composition,
    private readonly options: MapEntityOptions = {},
  ) {
    super([], composition.scene?.path);
    const transform = new TransformComponent();
    transform.z = this.z = options.z ?? -1;
    const graphics = new GraphicsComponent({
      onPostDraw: (context, elapsed) => this.draw(context, elapsed),
    });
    graphics.forceOnScreen = true;
    this.addComponent(transform).addComponent(graphics);
  }

  sort(actor: Actor, floor: ActorFloor = 0): void {
    this.sorted.set(actor, floor);
    // The map gives it its z while it draws, so it must be drawn after the map.
    this.place(actor, 0.5);
    this.composition.drawExtras = this.mark;
  }

  standerOf(actor: Actor): Stander {
    return standerOf(this.composition, actor, this.sorted.get(actor) ?? 0, actor.globalPos);
  }

  pick(point: Point): Hit[] {
    return this.shot ? this.composition.pick(point, this.shot) : [];
  }

  private readonly mark = ({ list, stack }: Pass, neighbours: Neighbours): void => {
    if (list !== this.list) return;
    const { ground, depthPixels } = this.composition.projection;
    this.marked = (this.scene?.entities ?? []).filter((one): one is Actor => this.sorted.has(one));
    this.firstMark = list.count;
    for (const actor of this.marked) {
      const { globalPos } = actor;
      const { x, y } = ground.fromScreen(globalPos);
      const depth = stack
        ? stack.standWhole(this.standerOf(actor), neighbours)
        : neighbours.settle(x, y, globalPos.y / depthPixels);
      list.atDepth(depth + FIGURE_LEAD);
      list.add(INKS.solid, 0, 0, 0, 0, 0, 0);
    }
  };

  /** `share` is from 0 to 1. A child's z counts from its parent's. */
  private place(actor: Actor, share: number): void {
    actor.z = this.z + share - (actor.parent?.get(TransformComponent)?.globalZ ?? 0);
  }

  private draw(context: ExcaliburGraphicsContext, elapsedMs: number): void {
    const { list, options, scene } = this;
    if (!scene) return;
    const { screen } = scene.engine;
    this.drawnMs += elapsedMs;
    this.shot = {
      view: viewThrough(context, screen),
      timeMs: options.timeMs?.() ?? this.drawnMs,
      pixelRatio: screen.pixelRatio,
      cached: true,
    };
    this.marked = [];
    const changesAtMs = this.composition.compose(list, this.shot);
    options.onComposed?.(changesAtMs);

    this.fadeActors();
    const breaks = this.placeActors();
    for (let part = 0; part <= breaks.length; part++) {
      context.z = this.z + part / (breaks.length + 1);
      drawSprites(context, list, (breaks[part - 1] ?? -1) + 1, breaks[part] ?? list.count);
    }
  }

  /** An actor goes with the floor that it is on. Its opacity is its owner's, so that is put back. */
  private fadeActors(): void {
    const { stack } = this.composition;
    for (const actor of stack ? this.marked : []) {
      const { x, y, elevation } = this.standerOf(actor);
      const share = stack?.opacityOf(elevation, x, y) ?? 1;
      if (share === 1) continue;
      const { opacity } = actor.graphics;
      actor.graphics.opacity *= share;
      this.scene?.once('postdraw', () => void (actor.graphics.opacity = opacity));
    }
  }

  /** Gives the places in the order at which an actor goes between two sprites. */
  private placeActors(): number[] {
    const { list, marked } = this;
    const breaks: number[] = [];
    for (let place = 0; breaks.length < marked.length; place++) {
      const actor = marked[list.order[place] - this.firstMark];
      if (actor) this.place(actor, (breaks.push(place) - 0.5) / (marked.length + 1));
    }
    return breaks;
  }
}

/** The camera's own members can be a frame old, or leave out a shake. The transform in use cannot. */
export function viewThrough(context: ExcaliburGraphicsContext, { resolution, pixelRatio }: Screen) {
  const transform = context.getTransform();
  const toWorld = transform.inverse();
  const corners = cornersOf({ x: 0, y: 0, ...resolution }).map(({ x, y }) =>
    toWorld.multiply(vec(x, y)),
  );
  const [acrossX, acrossY] = transform.data;
  return viewOf(boundsOf(corners), Math.hypot(acrossX, acrossY) * pixelRatio);
}
