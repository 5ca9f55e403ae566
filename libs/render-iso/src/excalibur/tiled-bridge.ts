import type { FactoryProps, TiledResource } from '@excaliburjs/plugin-tiled';
import { allObjects, objectAnchor, type MapObject } from '@isorama/scene';
import {
  Actor,
  CollisionType,
  Color,
  GraphicsComponent,
  IsometricEntityComponent,
  vec,
  Vector,
  type Entity,
  type Scene as GameScene,
} from 'excalibur';
import { Draughtsman, sceneArtOf } from '../map/drawing';
import { Neighbours } from '../map/neighbours';
import { SceneLayers } from '../map/scene-layers';
import { FIGURE_LEAD } from '../match/figures';
import { channelsOf, multiply } from '../sprites/color';
import { GameMap, openForGame, type OpenedScene, type OpenOptions } from './game-map';
import { PieceGraphic } from './piece-graphic';
import { flagOf } from './versions';

/**
 * Teaches a stock plugin-tiled resource about Isorama's furniture and nav cells. Call it before
 * the resource loads, and then use the bridge's `addToScene` in place of the resource's.
 */
export async function bridgeTiled(
  resource: TiledResource,
  options: OpenOptions = {},
): Promise<TiledBridge> {
  const opened = await openForGame(resource.path, options);
  const { document, images } = opened;
  const early = new SceneLayers(document, images);
  const draughtsman = new Draughtsman(images, early.projection, sceneArtOf(document, images));
  early.preload();
  for (const object of allObjects(document.map)) {
    const resolved = document.resolve(object);
    if (resolved.type === 'Furniture') draughtsman.draw(resolved);
  }
  await images.settled();
  return new TiledBridge(resource, opened);
}

/** World coordinates are plugin-tiled's: the top corner of tile 0,0 is the origin. */
export class TiledBridge extends GameMap {
  /** By class, as `entityClassNameFactories` takes them. The bridge registers them itself. */
  readonly factories: Record<string, (props: FactoryProps) => Entity | undefined> = {
    Furniture: ({ object }) => this.furnitureOf(object.id),
  };
  private readonly layers: SceneLayers;
  private readonly draughtsman: Draughtsman;
  private readonly neighbours = new Neighbours();
  private readonly furniture = new Map<number, Actor>();
  /** The ids of the layers that are sorted with figures, and plugin-tiled's number for the first. */
  private readonly sortedIds: Set<number>;
  private readonly elevation: number;

  /** @internal Use `bridgeTiled`. */
  constructor(
    private readonly resource: TiledResource,
    { document, images }: OpenedScene,
  ) {
    super(document, document.grid.tileToScreen({ x: 0, y: 0 }));
    this.layers = new SceneLayers(document, images);
    this.draughtsman = new Draughtsman(
      images,
      this.layers.projection,
      sceneArtOf(document, images),
    );
    const bands = this.layers.bands(true);
    const host = bands.findIndex(({ hostsFigures }) => hostsFigures);
    this.sortedIds = new Set(bands[host].layers.map(({ layer }) => layer.id));
    let under = bands.slice(0, host).at(-1)?.layers.at(-1)?.layer.id ?? 0;
    for (let group; (group = document.parentOf(under));) under = group.id;
    const orderUnder = document.map.layers.findIndex(({ id }) => id === under);
    this.elevation = resource.startZIndex + orderUnder + (this.sortedIds.size > 0 ? 1 : 0.5);
    if (!flagOf(resource, 'isLoaded'))
      resource.registerEntityFactory('Furniture', this.factories.Furniture);
  }

  /** Adds the loaded resource, with its furniture in layers and its `ySort` layers in one sort. */
  addToScene(scene: GameScene): void {
    // plugin-tiled runs a factory only for a class that is spelt out on the object or its template.
    for (const layer of this.resource.getObjectLayers()) {
      for (const object of layer.objects) {
        const [stock, ours] = [layer.getEntityByObject(object), this.furnitureOf(object.id)];
        const place = stock ? layer.entities.indexOf(stock) : -1;
        if (ours && place >= 0) layer.entities[place] = ours;
        else if (this.sortedIds.has(layer.tiledObjectLayer.id) && stock instanceof Actor) {
          this.sortObject(stock, this.document.object(object.id));
        }
      }
    }
    for (const { id, isometricMap } of this.resource.getIsoTileLayers()) {
      const sorted = this.sortedIds.has(Number(id));
      for (const tile of isometricMap.tiles) {
        if (sorted) tile.get(IsometricEntityComponent).elevation = this.elevation;
        applyTileOffset(tile.get(GraphicsComponent));
      }
    }
    this.resource.addToScene(scene);
  }

  /** From now on, sets the actor's z so that it is sorted with walls and furniture by its `pos`. */
  sort(actor: Actor): void {
    actor.removeComponent(IsometricEntityComponent, true);
    actor.on('postupdate', () => {
      const { x, y } = this.worldToGround(actor.globalPos);
      const depth = this.neighbours.settle(x, y, this.layers.projection.depthAt(x, y));
      actor.z = this.zAt(depth + FIGURE_LEAD);
    });
  }

  /** plugin-tiled gives an isometric tile the y of its top corner, above that of its layer. */
  private zAt(depth: number): number {
    const { width, height, tileWidth, tileHeight } = this.document.map;
    const { isometric, depthPixels } = this.layers.projection;
    // An orthogonal layer is one entity, so all that stands goes just over the last sorted one.
    if (!isometric) return this.elevation + Math.max(this.sortedIds.size - 0.5, 0) + depth / 1e6;
    const layerSpan = Math.max(width * tileWidth, height * tileHeight);
    return layerSpan * this.elevation + (depth - 1) * depthPixels;
  }

  private sortObject(actor: Actor, source: MapObject | undefined): void {
    if (!source) return;
    actor.removeComponent(IsometricEntityComponent, true);
    actor.z = this.zAt(this.draughtsman.depthOf(this.document.resolve(source)));
  }

  /** An actor at the anchor, with a child for each picture or strip of one. */
  private furnitureOf(id: number): Actor | undefined {
    const { document, origin } = this;
    const [source, layer] = [document.object(id), document.layerOf(id)];
    const object = source && document.resolve(source);
    if (object?.type !== 'Furniture' || !layer) return undefined;
    const known = this.furniture.get(id);
    if (known) return known;

    const collisionType = CollisionType.PreventCollision;
    const pos = this.tileToWorld(objectAnchor(object));
    const actor = new Actor({ name: object.name, pos, collisionType });
    this.furniture.set(id, actor);
    const shown = this.layers.shown.find((one) => one.layer === layer);
    if (!shown || !object.visible) return actor;

    const { parts, limits = [] } = this.draughtsman.draw(object);
    const shift = vec(shown.offsetX - origin.x, shown.offsetY - origin.y).sub(pos);
    this.neighbours.add(limits, Vector.Zero, shown.zBias);
    for (const { piece, tint } of parts) {
      const [red, green, blue, alpha] = channelsOf(multiply(tint, shown.color));
      const graphic = Object.assign(new PieceGraphic(piece), { tint: new Color(red, green, blue) });
      const child = new Actor({
        pos: shift.add(vec(piece.bounds.x, piece.bounds.y)),
        z: this.zAt(piece.depth + shown.zBias),
        anchor: Vector.Zero,
        opacity: (alpha / 255) * object.opacity,
        collisionType,
      });
      child.graphics.use(graphic);
      actor.addChild(child);
    }
    return actor;
  }
}

/** Excalibur 0.32 keeps an isometric tile's offset but draws without it, so walls miss the floor. */
function applyTileOffset(graphics: GraphicsComponent): void {
  const { x, y } = graphics.offset;
  if (x === 0 && y === 0) return;
  graphics.offset = Vector.Zero;
  graphics.localBounds = graphics.localBounds.translate(vec(x, y));
  graphics.onPreDraw = (context) => context.translate(x, y);
}
