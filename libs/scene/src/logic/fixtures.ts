import { doorProperties, switchProperties } from '@isorama/packs/level';
import { readProperties } from '@isorama/sim-core/level';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import { boundsOf, floorPoint, type TilePoint } from '../geometry/grid';
import { groundAnchor } from '../geometry/objects';
import { placementsOf, type Placement } from '../instances/placements';
import type { Scene } from '../scene/scene';
import type { SceneObject } from '../scene/scene-object';
import type { Tile } from '../scene/tileset';
import { PaintedWalls, type PaintedTile } from '../walls/painted-walls';
import { doorCellsOf } from './compile';

// How doors, switches and exits lie among a scene's tiles, for whatever draws them.

const LOOKS: Record<string, string | undefined> = { Door: 'door', Switch: 'switch', Exit: 'exit' };
const isDoorOrSwitch = (type?: string) => type === 'Door' || type === 'Switch';
const ORIGIN = { x: 0, y: 0 };
/** Those that face the camera come first. */
const SIDES = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];
const step = (cell: TilePoint, by: TilePoint) => ({ ...cell, x: cell.x + by.x, y: cell.y + by.y });

export function isFixture({ type, class: className, scene }: SceneObject): boolean {
  const { settings } = scene;
  return (
    !!LOOKS[type ?? ''] && !settings.mayBeGames(className) && !settings.game?.missingPackOf(type)
  );
}

/** The built-in look of a fixture that has no picture of its own. */
export function lookOfFixture(object: SceneObject): string | undefined {
  const isBare = object.shape !== 'tile' && object.shape !== 'text';
  return isBare && isFixture(object) ? LOOKS[object.type ?? ''] : undefined;
}

/** Whether it starts open or on, and the tile that it then shows. An open door may show none. */
export function whenOn({ type, tile, properties }: SceneObject): { starts: boolean; tile?: Tile } {
  const other = (id?: number) => (id === undefined ? undefined : tile?.tileset.tile(id));
  if (type !== 'Door')
    return {
      starts: false,
      tile: other(readProperties(switchProperties, properties).values.onTile) ?? tile,
    };
  const { open, openTile } = readProperties(doorProperties, properties).values;
  return { starts: open, tile: other(openTile) };
}

/** A cell of a tile layer that shows one gid while a fixture is shut or off, and another while it is not. */
export interface TileChange extends Pick<PaintedTile, 'placement' | 'layer' | 'x' | 'y'> {
  readonly key: string;
  readonly startsOn: boolean;
  readonly off: number;
  readonly on: number;
}

/** It is good until the next edit. */
export class FixturePlan {
  readonly doorsAndSwitches: readonly PlacedNode[];
  readonly #placements: ReadonlyMap<string, Placement>;
  readonly #walls: PaintedWalls;

  constructor(scene: Scene) {
    const placements = placementsOf(scene);
    this.#placements = new Map(placements.map((one) => [one.key, one]));
    this.#walls = new PaintedWalls(placements);
    this.doorsAndSwitches = nodesOf(placements, isDoorOrSwitch).filter(({ object }) =>
      isFixture(object),
    );
  }

  /** Painted fixtures change their own tiles, and a door takes away the wall that it is set in. */
  tileChanges(): TileChange[] {
    return this.doorsAndSwitches.flatMap((node) => {
      const { object, placement } = node;
      const { starts: startsOn, tile } = whenOn(object);
      const state = { key: object.key, startsOn };
      const [, layerId, x, y] = /(\d+)@(-?\d+),(-?\d+)$/.exec(object.key) ?? [];
      const layer = placement.scene.layer(Number(layerId));
      const on = tile && object.tile ? object.gid + tile.id - object.tile.id : 0;
      const own =
        layer?.type === 'tilelayer'
          ? [{ ...state, placement, layer, x: Number(x), y: Number(y), off: object.gid, on }]
          : [];
      if (object.type !== 'Door') return own;
      // A door's own picture may be meant to lie on the wall, and a hidden door is a secret one.
      const showsWall = !lookOfFixture(object) || !isShown(node);
      const walls = doorCellsOf(node)
        .flatMap((cell) => this.#wallsOn(cell))
        .filter((wall) => wall.layer !== layer || wall.placement !== placement)
        .map(({ floor, ...wall }) => ({
          ...{ ...wall, ...state },
          ...{ off: showsWall ? wall.gid : floor, on: floor },
        }));
      return [...own, ...walls];
    });
  }

  /** A door's cells in its own scene, and the axis that it runs along: that of the walls at its ends, or its longer. */
  layOutDoor(object: SceneObject): { cells: TilePoint[]; along: 'x' | 'y' } {
    const placement = { offset: ORIGIN };
    const cells = doorCellsOf({ object, placement, position: groundAnchor(object) });
    const own = new Set(cells.map(({ x, y }) => `${x},${y}`));
    const walledShare = (axis: 'x' | 'y') => {
      const ends = SIDES.filter((side) => side[axis] !== 0)
        .flatMap((side) => cells.map((cell) => step(cell, side)))
        .filter(({ x, y }) => !own.has(`${x},${y}`));
      return ends.filter((cell) => this.#isWall(object, cell)).length / ends.length;
    };
    const { width, height } = boundsOf(cells);
    const byWalls = walledShare('x') - walledShare('y');
    const lean = Math.abs(byWalls) > 0.5 ? byWalls : width - height || byWalls;
    return { cells, along: lean < 0 ? 'y' : 'x' };
  }

  /** For a node that is set in a wall, the step to the side that it is seen from. */
  openSideOf(object: SceneObject): TilePoint {
    const cell = floorPoint(groundAnchor(object));
    if (!this.#isWall(object, cell)) return ORIGIN;
    return SIDES.find((side) => !this.#isWall(object, step(cell, side))) ?? ORIGIN;
  }

  /** `cell` is in the object's own scene. */
  #isWall({ key, id, scene }: SceneObject, cell: TilePoint): boolean {
    const home = this.#placements.get(key.replace(/\/?[^/]*$/, ''));
    const floor = (home?.floor ?? 0) + scene.floors.ofObject(id);
    return this.#walls.isWall({ ...step(cell, home?.offset ?? ORIGIN), floor });
  }

  /** The pictures of a wall, each with the gid that takes its place: none, or if it is the ground, the floor beside it. */
  #wallsOn(cell: TilePoint): (PaintedTile & { floor: number })[] {
    const all = this.#walls.at(cell);
    if (!all.some(({ blocks }) => blocks)) return [];
    const seen = all.filter(({ isScenery }) => isScenery);
    const blocking = seen.filter(({ blocks }) => blocks);
    // Where a collision layer marks the walls, their pictures are whatever lies on the floor.
    return (blocking.length > 0 ? blocking : seen.slice(1)).map((wall) => {
      const beside = wall === seen[0] ? SIDES.map((side) => this.#walls.at(step(cell, side))) : [];
      const floor = beside
        .filter((tiles) => !tiles.some(({ blocks }) => blocks))
        .flat()
        .find(({ layer }) => layer === wall.layer);
      return { ...wall, floor: floor?.gid ?? 0 };
    });
  }
}

function isShown({ object: { scene, id, visible } }: PlacedNode): boolean {
  const layer = scene.layerOf(id);
  return visible && (!layer || scene.layerState(layer).plays);
}
