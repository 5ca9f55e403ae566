import { foldWord } from '@isorama/packs/level';
import {
  allObjects,
  floorOfObject,
  isLinkName,
  liftOf,
  linksOf,
  objectAnchor,
  referenceFieldsOf,
  Referents,
  type Change,
  type PlacedObject,
  type Scene,
  type SceneObject,
  type ScreenPoint,
} from '@isorama/scene';
import { pointOn, type TilePoint } from '@isorama/sim-core/level';
import { figureFor, figureOf, offsetOf, type Figure } from '../geometry/figures';
import { plus } from '../geometry/plane';
import { stackOf } from '../model';
import { groupBy } from '../model/group-by';
import type { Wire } from '../model/wire';

export const labelOfWire = ({ link, name }: Pick<Wire, 'link' | 'name'>) =>
  link?.signal ? `${link.signal} → ${link.action}` : name;

export const isSameWord = (a: string | undefined, b: string | undefined) =>
  foldWord(a ?? '') === foldWord(b ?? '');

/** A node that is painted on a tile layer has no id, so nothing can be written on it or refer to it. */
export const isPainted = ({ id }: SceneObject) => id === 0;

function referencesOf(referents: Referents, holder: PlacedObject): Wire[] {
  const { object: from } = holder;
  return referenceFieldsOf(from).flatMap(({ name, classes }) => {
    const property = from.properties.get(name);
    if (!property) return [];
    const isBuiltIn = classes.length === 1 && /^(Route|Variant)$/.test(classes[0]);
    const found = isBuiltIn
      ? referents.findOf(classes[0], property, holder)
      : referents.find(property, holder);
    return found ? { from, name, to: found.target?.object, fault: found.fault } : [];
  });
}

/** Whether a tile that is painted may be a node. */
const paintsNodes = ({ settings }: Scene) =>
  Object.keys(settings.document?.data.classes ?? {}).length > 0;

const wired = new WeakMap<SceneObject, boolean>();

function mayHaveWires(object: SceneObject): boolean {
  const { type, properties } = object;
  const may =
    wired.get(object) ??
    (type === 'Instance' ||
      type === 'Route' ||
      properties.all().some(({ name }) => isLinkName(name)) ||
      referenceFieldsOf(object).some(({ name }) => properties.value(name)));
  wired.set(object, may);
  return may;
}

function wiresOf(referents: Referents): Wire[] {
  const links = linksOf(referents).map(({ from, to, property, signal, action, fault }) => ({
    ...{ from: from.object, to: to?.object, name: property.name },
    ...{ link: { signal, action }, fault },
  }));
  return [...links, ...referents.all.flatMap((holder) => referencesOf(referents, holder))];
}

/** All that joins the nodes of a scene and of its instances. */
export class Wiring {
  readonly wires: readonly Wire[];
  readonly routes: readonly SceneObject[];
  readonly #outgoing;
  readonly #incoming;
  #referents?: Referents;

  constructor(readonly scene: Scene) {
    // A large scene with no logic must not pay for it at each edit.
    const hasAny =
      paintsNodes(scene) ||
      allObjects(scene.map).some((object) => mayHaveWires(scene.resolve(object)));
    this.wires = hasAny ? wiresOf(this.referents) : [];
    this.routes = hasAny ? this.objects.filter(({ type }) => type === 'Route') : [];
    this.#outgoing = groupBy(this.wires, ({ from }) => from.key);
    this.#incoming = groupBy(this.wires, ({ to }) => to?.key);
  }

  get referents(): Referents {
    return (this.#referents ??= Referents.of(this.scene));
  }

  get objects(): SceneObject[] {
    return this.referents.all.map(({ object }) => object);
  }

  outOf(key: string): readonly Wire[] {
    return this.#outgoing.get(key) ?? [];
  }

  into(key: string): readonly Wire[] {
    return this.#incoming.get(key) ?? [];
  }

  /** The links from other nodes to one of this node's actions. */
  countLinksTo(key: string, action: string): number {
    const counts = ({ from, link, fault }: Wire) =>
      !fault && from.key !== key && isSameWord(link?.action, action);
    return this.into(key).filter(counts).length;
  }

  /** Where a node is now, in the open scene's picture. */
  figureOf(object: SceneObject): Figure {
    const own = object.scene === this.scene && figureOf(this.scene, object.id);
    if (own) return own;
    const placement = this.referents.withKey(object.key)?.placement;
    const origin = placement ? plus(placement.screenOffset, liftOf(placement)) : { x: 0, y: 0 };
    const layer = object.scene.layerOf(object.id);
    return figureFor(object, plus(origin, offsetOf(object.scene, layer)));
  }

  floorOf(node: SceneObject): number {
    if (node.scene === this.scene && !isPainted(node)) return this.scene.floors.ofObject(node.id);
    const placed = this.referents.withKey(node.key);
    return placed ? floorOfObject(placed.placement, node.id) : 0;
  }

  /** Where a node stands, and on which floor. */
  tileOf(node: SceneObject): TilePoint {
    const floor = this.floorOf(node);
    const { x, y } = this.scene.grid.screenToTile(
      stackOf(this.scene).lower(this.placeOf(node), floor),
    );
    return pointOn(x, y, floor);
  }

  /** Where its wires end. */
  placeOf(node: SceneObject): ScreenPoint {
    const figure = this.figureOf(node);
    const { object, offset, outline } = figure;
    const known = places.get(figure);
    if (known) return known;
    const place =
      object.type === 'Route'
        ? outline[0]
        : plus(object.scene.grid.tileToScreen(objectAnchor(object)), offset);
    places.set(figure, place);
    return place;
  }
}

const places = new WeakMap<Figure, ScreenPoint>();
const known = new WeakMap<Scene, { version: number; wiring?: Wiring }>();
const SHAPE_FIELDS = new Set(['x', 'y', 'width', 'height', 'rotation', 'points']);

/** Painting and dragging leave the wires as they are, unless tiles are nodes or an instance moves. */
export function keepsWires(scene: Scene, { ops }: Change): boolean {
  const isInstance = (id: number) => {
    const object = scene.object(id);
    return object && scene.resolve(object).type === 'Instance';
  };
  return (
    ops.length > 0 &&
    ops.every((op) =>
      op.op === 'set'
        ? op.target.type === 'object' && SHAPE_FIELDS.has(op.field) && !isInstance(op.target.id)
        : op.op === 'cells' && !paintsNodes(scene),
    )
  );
}

export function wiringOf(scene: Scene): Wiring {
  let entry = known.get(scene);
  if (!entry) {
    const made = (entry = { version: scene.version });
    known.set(scene, made);
    scene.subscribe((change) => {
      if (made.version === scene.version - 1 && keepsWires(scene, change)) made.version++;
    });
  }
  if (!entry.wiring || entry.version !== scene.version) {
    entry.wiring = new Wiring(scene);
    entry.version = scene.version;
  }
  return entry.wiring;
}
