import type { Point, Scene } from '@isorama/scene';
import type { Frame } from '@isorama/packs/frame';
import type { TilePoint } from '@isorama/sim-core/level';
import { Color, type Actor, type Entity, type Scene as GameScene } from 'excalibur';
import { Composition, type FloorOptions } from '../composition';
import type { Hit } from '../sprites/sprite-list';
import { GameMap, openForGame, type OpenedScene, type OpenOptions } from './game-map';
import { MapEntity, type ActorFloor } from './map-entity';

export interface LoadSceneOptions extends OpenOptions {
  /** The map and its sorted actors take the z values from this to one more. The default is −1. */
  z?: number;
}

/** Loads a Tiled file with all that it uses, and adds it to an Excalibur scene as one entity. */
export async function loadScene(
  scene: GameScene,
  url: string,
  options: LoadSceneOptions = {},
): Promise<LoadedScene> {
  const opened = await openForGame(url, options);
  const loaded = new LoadedScene(opened.document, entityFor(opened, options.z));
  scene.add(loaded.entity);
  await loaded.settled();
  scene.backgroundColor ??= backgroundOf(opened.document);
  return loaded;
}

/** An entity that draws a scene as a game shows it, and follows its changes. */
export function entityFor({ document, images }: OpenedScene, z?: number): MapEntity {
  const composition = new Composition(images, document);
  Object.assign(composition.options, {
    parallax: true,
    markers: false,
    allFloors: true,
    dimBelow: false,
  });
  document.subscribe((change) => composition.apply(change));
  return new MapEntity(composition, { z });
}

export function backgroundOf({ map: { backgroundColor } }: Scene): Color | undefined {
  return backgroundColor ? Color.fromHex(`#${backgroundColor.slice(-6)}`) : undefined;
}

/** A scene in a game. World coordinates are the pixels of Tiled's picture. */
export class LoadedScene extends GameMap {
  readonly #entity: MapEntity;

  /** @internal Use `loadScene`. */
  constructor(document: Scene, entity: MapEntity) {
    super(document);
    this.#entity = entity;
  }

  /** Kill it to take the map away. */
  get entity(): Entity {
    return this.#entity;
  }

  /** From now on, sets the actor's z so that it is sorted with walls and furniture by its `pos`. */
  sort(actor: Actor, floor?: ActorFloor): void {
    this.#entity.sort(actor, floor);
  }

  /** Keeps a sorted actor in sight: floors that hide it are cut away, and walls fade. */
  reveal(actor: Actor | null): void {
    const entity = this.#entity;
    entity.composition.followed = actor && (() => entity.standerOf(actor));
  }

  /** Replaces the options that it was last given. */
  showFloors(options: FloorOptions): void {
    this.#entity.composition.guestFloors = { ...options };
  }

  /** The place on the ground that shows at a world point, with the floor of the surface seen there. */
  placeAt(point: Point): TilePoint {
    return this.#entity.composition.placeAt(point);
  }

  /** Draws a match in the scene, `fraction` of the way from the tick before. */
  setFrame(frame: Frame | null, fraction = 1): void {
    const { composition } = this.#entity;
    composition.frame = frame ?? undefined;
    composition.fraction = fraction;
  }

  /** What shows at a world point, front to back. */
  pick(point: Point): Hit[] {
    return this.#entity.pick(point);
  }

  /** Resolves once the images of all its layers, and any that a frame has asked for, have loaded. */
  async settled(): Promise<void> {
    const { composition } = this.#entity;
    composition.sceneView?.preload();
    await composition.images.settled();
  }
}
