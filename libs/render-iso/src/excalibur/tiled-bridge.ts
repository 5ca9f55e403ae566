import type { FactoryProps, TiledResource } from '@excaliburjs/plugin-tiled';
import { allObjects, objectAnchor, placementsOf, type Layer, type MapObject } from '@isorama/scene';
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
import { Composition } from '../composition';
import { DrawingFactory } from '../map/drawing';
import { Neighbours } from '../map/neighbours';
import { sceneArtOf } from '../map/scene-art';
import { SceneLayers } from '../map/scene-layers';
import { FIGURE_LEAD } from '../match/figures';
import { channelsOf, multiply } from '../sprites/color';
import { FLOOR_DEPTH, ROOF_DEPTH } from '../sprites/depths';
import { BridgedInstances } from './bridged-instances';
import { flatLayersOf, flattenGroups } from './flat-layers';
import { GameMap, openForGame, type OpenedScene, type OpenOptions } from './game-map';
import { standerOf, type ActorFloor } from './map-entity';
import { PieceGraphic } from './piece-graphic';
import { flagOf } from './versions';

type IsoTileLayer = ReturnType<TiledResource['getIsoTileLayers']>[number];

/** The ids of a floor's layers that are sorted with figures, and plugin-tiled's number for the first. */
interface FloorSort {
  readonly ids: ReadonlySet<number>;
  readonly elevation: number;
}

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
  const composition = new Composition(images, document);
  Object.assign(composition.options, { markers: false, allFloors: true });
  const drawingFactory = new DrawingFactory(
    images,
    composition.projection,
    sceneArtOf(document, images),
  );
  composition.sceneView?.preload();
  for (const object of allObjects(document.map)) {
    const resolved = document.resolve(object);
    if (resolved.type === 'Furniture') drawingFactory.draw(resolved);
  }
  await images.settled();
  return new TiledBridge(resource, opened, composition);
}

/** World coordinates are plugin-tiled's: the top corner of tile 0,0 is the origin. */
export class TiledBridge extends GameMap {
  /** By class, as `entityClassNameFactories` takes them. The bridge registers them itself. */
  readonly factories: Record<string, (props: FactoryProps) => Entity | undefined> = {
    Furniture: ({ object }) => this.furnitureOf(object.id),
  };
  private readonly layers: SceneLayers;
  private readonly drawingFactory: DrawingFactory;
  private readonly neighbours = new Neighbours();
  private readonly furniture = new Map<number, Actor>();
  /** The ids of plugin-tiled's layers, floor by floor, whatever their order in the file. */
  private readonly order: number[];
  private readonly sorts = new Map<number, FloorSort>();
  /** plugin-tiled gives an isometric tile the z of `span` for each layer under it, plus its y. */
  private readonly span: number;
  /** The y that counts as 0 in that, which differs only where an infinite map reaches over its origin. */
  private readonly top: number;
  private readonly instances?: BridgedInstances;

  /** @internal Use `bridgeTiled`. */
  constructor(
    private readonly resource: TiledResource,
    { document, images }: OpenedScene,
    private readonly composition: Composition,
  ) {
    super(document, document.grid.tileToScreen({ x: 0, y: 0 }));
    this.layers = new SceneLayers(document, images, true);
    this.drawingFactory = new DrawingFactory(
      images,
      this.layers.projection,
      sceneArtOf(document, images),
    );
    const floorOf = (layer: Layer) => document.floors.ofLayer(layer);
    this.order = flatLayersOf(document)
      .sort((a, b) => floorOf(a) - floorOf(b))
      .map(({ id }) => id);
    for (const floor of composition.heights.numbers) this.sorts.set(floor, this.sortOn(floor));

    const { infinite, width, height, tileWidth, tileHeight } = document.map;
    const extent = document.grid.screenBounds(document.bounds());
    this.top = infinite ? Math.min(0, extent.y - this.origin.y) : 0;
    const bottom = infinite ? extent.y + extent.height - this.origin.y : 0;
    this.span = Math.max(width * tileWidth, height * tileHeight, 2 * (bottom - this.top));
    if (placementsOf(document).length > 1)
      this.instances = new BridgedInstances(composition, this.origin, (depth, floor) =>
        this.zAt(depth, floor),
      );
    if (flagOf(resource, 'isLoaded')) return;
    flattenGroups(resource, document);
    resource.registerEntityFactory('Furniture', this.factories.Furniture);
  }

  /** Adds the loaded resource, with its furniture in layers and its `ySort` layers in one sort. */
  addToScene(scene: GameScene): void {
    // plugin-tiled runs a factory only for a class that is spelt out on the object or its template.
    for (const layer of this.resource.getObjectLayers()) {
      const moved = this.movesBy(layer.tiledObjectLayer.id);
      for (const object of layer.objects) {
        const [stock, ours] = [layer.getEntityByObject(object), this.furnitureOf(object.id)];
        const place = stock ? layer.entities.indexOf(stock) : -1;
        if (ours && place >= 0) layer.entities[place] = ours;
        else if (this.sortOf(layer.tiledObjectLayer.id) && stock instanceof Actor) {
          this.sortObject(stock, this.document.object(object.id));
        } else {
          const placing = stock?.get(IsometricEntityComponent);
          if (placing) placing.elevation += moved;
        }
      }
    }
    for (const layer of this.resource.getIsoTileLayers()) this.arrange(layer);
    this.resource.addToScene(scene);
    if (this.instances) scene.add(this.instances);
  }

  /** From now on, sets the actor's z so that it is sorted with walls and furniture by its `pos`. */
  sort(actor: Actor, floor: ActorFloor = 0): void {
    const { composition, origin } = this;
    actor.removeComponent(IsometricEntityComponent, true);
    actor.on('postupdate', () => {
      const stander = standerOf(
        composition,
        actor,
        floor,
        actor.globalPos.add(vec(origin.x, origin.y)),
      );
      const { x, y, elevation } = stander;
      const on = composition.heights.nearestTo(elevation);
      const own = this.neighbours.settle(x, y, this.layers.projection.depthAt(x, y), on);
      const depth = this.instances?.neighbours.settle(x, y, own, on) ?? own;
      // plugin-tiled's tiles keep their depth, so on stairs an actor passes a whole cell forward.
      const lead = elevation === on ? FIGURE_LEAD : 2;
      actor.z = this.zAt(depth + lead, composition.cutaway?.sightlines.floorOfWhole(stander));
    });
  }

  /** Floors must be asked for lowest first. */
  private sortOn(floor: number): FloorSort {
    const bands = this.layers.bandsOn(floor);
    const host = bands.findIndex(({ hostsFigures }) => hostsFigures);
    const ids = new Set(bands[host].layers.map(({ layer }) => layer.id));
    const under = bands
      .slice(0, host)
      .flatMap(({ layers }) => layers)
      .at(-1)?.layer;
    const orderUnder = under ? this.order.indexOf(under.id) : -1;
    const own = this.resource.startZIndex + orderUnder + (ids.size > 0 ? 1 : 0.5);
    const below = [...this.sorts.values()].at(-1)?.elevation ?? -Infinity;
    return { ids, elevation: Math.max(own, Math.floor(below) + 1) };
  }

  /** How many places a layer is from where plugin-tiled put it. */
  private movesBy(layerId: number): number {
    const own = flatLayersOf(this.document).findIndex(({ id }) => id === layerId);
    return this.order.indexOf(layerId) - own;
  }

  private sortOf(layerId: number): FloorSort | undefined {
    return [...this.sorts.values()].find(({ ids }) => ids.has(layerId));
  }

  /** A tile's y is that of its top corner. An instance's floors and roofs lie at the ends of the sort. */
  private zAt(depth: number, floor = 0): number {
    const { span } = this;
    const { ids, elevation } = this.sorts.get(floor) ?? this.sortOn(floor);
    const { isometric, depthPixels } = this.layers.projection;
    const isFloor = depth < FLOOR_DEPTH / 2;
    if (!isometric) {
      // An orthogonal layer is one entity, so all that stands goes just over the last sorted one.
      const standing = elevation + Math.max(ids.size - 0.5, 0);
      return isFloor ? elevation - 0.25 : standing + depth / (4 * ROOF_DEPTH);
    }
    if (isFloor) return span * elevation - 2 * depthPixels;
    if (depth > ROOF_DEPTH / 2) return span * (Math.floor(elevation) + 1) - 2 * depthPixels;
    return span * elevation + (depth - 1) * depthPixels - this.top;
  }

  /**
   * On an infinite map plugin-tiled puts a layer in the wrong place unless it starts on the
   * diagonal, and counts z from that layer's own corner and by its own size.
   */
  private arrange({ id, isometricMap, tiledTileLayer }: IsoTileLayer): void {
    const { offsetx = 0, offsety = 0 } = tiledTileLayer;
    const start = 'startx' in tiledTileLayer ? tiledTileLayer : { startx: 0, starty: 0 };
    const corner = this.tileToWorld({ x: start.startx, y: start.starty });
    isometricMap.transform.pos = corner.add(vec(offsetx, offsety));
    const { columns, rows, tileWidth, tileHeight } = isometricMap;
    const ownSpan = Math.max(columns * tileWidth, rows * tileHeight);
    const zBias = this.layers.shown.find(({ layer }) => layer.id === Number(id))?.zBias ?? 0;
    const [sort, moved] = [this.sortOf(Number(id)), this.movesBy(Number(id))];
    const lift = corner.y - this.top + (sort ? zBias * this.layers.projection.depthPixels : 0);
    for (const tile of isometricMap.tiles) {
      const placing = tile.get(IsometricEntityComponent);
      const elevation = sort?.elevation ?? placing.elevation + moved;
      placing.elevation = (this.span * elevation + lift) / ownSpan;
      applyTileOffset(tile.get(GraphicsComponent));
    }
  }

  private sortObject(actor: Actor, source: MapObject | undefined): void {
    if (!source) return;
    actor.removeComponent(IsometricEntityComponent, true);
    const depth = this.drawingFactory.depthOf(this.document.resolve(source));
    actor.z = this.zAt(depth, this.document.floors.ofObject(source.id));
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
    const pos = this.tileToWorld({ ...objectAnchor(object), floor: document.floors.ofObject(id) });
    const actor = new Actor({ name: object.name, pos, collisionType });
    this.furniture.set(id, actor);
    const shown = this.layers.shown.find((one) => one.layer === layer);
    if (!shown || !object.visible) return actor;

    const { parts, limits = [] } = this.drawingFactory.draw(object);
    const shift = vec(shown.offsetX - origin.x, shown.offsetY - origin.y).sub(pos);
    this.neighbours.add(limits, Vector.Zero, shown.zBias, shown.floor);
    for (const { piece, tint } of parts) {
      const [red, green, blue, alpha] = channelsOf(multiply(tint, shown.color));
      const graphic = Object.assign(new PieceGraphic(piece), { tint: new Color(red, green, blue) });
      const child = new Actor({
        pos: shift.add(vec(piece.bounds.x, piece.bounds.y)),
        z: this.zAt(piece.depth + shown.zBias, shown.floor),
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

/** Excalibur keeps an isometric tile's offset but draws without it, so walls miss the floor. */
function applyTileOffset(graphics: GraphicsComponent): void {
  const { x, y } = graphics.offset;
  if (x === 0 && y === 0) return;
  // Setting the offset empties the bounds, by which Excalibur tells what is on screen.
  const bounds = graphics.localBounds.translate(vec(x, y));
  graphics.offset = Vector.Zero;
  graphics.localBounds = bounds;
  graphics.onPreDraw = (context) => context.translate(x, y);
}
