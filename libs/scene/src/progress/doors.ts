import { doorProperties } from '@isorama/packs/level';
import { NAV_KINDS, type LevelGrid } from '@isorama/sim-core/level';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import type { TilePoint } from '../geometry/grid';
import { placementsOf } from '../instances/placements';
import { doorCellsOf, isLogicClass } from '../logic/compile';
import type { Scene } from '../scene/scene';
import { labelOf } from '../scene/scene-object';
import type { LevelGround } from '../walls/walls';

/** Whether it is one of the logic pack's nodes, and that pack will play it. */
export function isLogicNode({ object }: PlacedNode): boolean {
  const { settings } = object.scene;
  if (!isLogicClass(object.type)) return false;
  return !settings.mayBeGames(object.class) && !settings.game?.missingPackOf(object.type);
}

const [OPEN, SOLID] = (['open', 'solid'] as const).map((kind) => NAV_KINDS.indexOf(kind));

const keyOf = ({ x, y, floor = 0 }: TilePoint) => `${x},${y},${floor}`;

/** A scene's doors as a match starts with them. A level's own grid has none. */
export class Doorways {
  /** By `keyOf`: a door in that cell, and a shut one if there is one. */
  readonly #cells = new Map<string, TilePoint & { label: string; isOpen: boolean }>();

  constructor(nodes: readonly PlacedNode[]) {
    for (const node of nodes) {
      if (node.object.type !== 'Door' || !isLogicNode(node)) continue;
      const door = {
        label: labelOf(node.object),
        isOpen: doorProperties.shape.open.parse(node.values.open),
      };
      for (const cell of doorCellsOf(node))
        if (!this.shutAt(cell)) this.#cells.set(keyOf(cell), { ...cell, ...door });
    }
  }

  static of(scene: Scene): Doorways {
    return new Doorways(nodesOf(placementsOf(scene, [])));
  }

  /** A floor's grid with each door solid or open as it starts, or else with all of them open. */
  layOn(grid: LevelGrid, as: 'placed' | 'open' = 'placed', floor = 0): LevelGrid {
    if (this.#cells.size === 0) return grid;
    const cells = grid.cells.slice();
    for (const { x, y, floor: its = 0, isOpen } of this.#cells.values()) {
      if (its !== floor) continue;
      const [column, row] = [x - grid.x, y - grid.y];
      if (column >= 0 && row >= 0 && column < grid.width && row < grid.height)
        cells[row * grid.width + column] = isOpen || as === 'open' ? OPEN : SOLID;
    }
    return { ...grid, cells };
  }

  /** The same for every floor. */
  layOnAll(
    { grid, floors = [] }: LevelGround,
    as: 'placed' | 'open' = 'placed',
  ): Required<LevelGround> {
    return {
      grid: this.layOn(grid, as),
      floors: floors.map((one) => ({
        floor: one.floor,
        grid: this.layOn(one.grid, as, one.floor),
      })),
    };
  }

  /** What the door that is shut in a cell is called. */
  shutAt(cell: TilePoint): string | undefined {
    const door = this.#cells.get(keyOf(cell));
    return door && !door.isOpen ? door.label : undefined;
  }

  /**
   * The shut doors on a path of cells, in order. Its legs are straight or diagonal, but for the
   * flights that begin at `stairsAt`.
   */
  shutAlong(points: readonly TilePoint[], stairsAt: readonly number[] = []): string[] {
    const labels = new Set<string | undefined>(points.slice(0, 1).map((at) => this.shutAt(at)));
    for (let [leg, at] = [1, points[0]]; leg < points.length;) {
      const { x, y, floor } = points[leg];
      if (stairsAt.includes(leg - 1)) {
        labels.add(this.shutAt((at = points[leg++])));
        continue;
      }
      const next = { x: at.x + Math.sign(x - at.x), y: at.y + Math.sign(y - at.y), floor };
      // A diagonal step slips past a door on one side of it, but not between two.
      const sides = [this.shutAt({ ...next, y: at.y }), this.shutAt({ ...next, x: at.x })];
      labels.add(sides[1] && sides[0]).add(this.shutAt(next));
      at = next;
      if (at.x === x && at.y === y) leg++;
    }
    return [...labels].flatMap((label) => label ?? []);
  }
}
