import { floorOfLayer } from '../floors/placed-floors';
import type { TilePoint } from '../geometry/grid';
import type { Placement } from '../instances/placements';
import { allLayers } from '../model/tree';
import type { TileLayer } from '../model/types';
import type { Scene } from '../scene/scene';
import { Judge } from './judge';
import { tileThing } from './thing';

/** A tile on a layer of the open scene or of an instance. Its place is in that layer's own tiles. */
export interface PaintedTile extends TilePoint {
  readonly placement: Placement;
  readonly layer: TileLayer;
  readonly gid: number;
  readonly blocks: boolean;
  /** False if it is hidden, or only marks a wall. */
  readonly isScenery: boolean;
}

type Verdict = Pick<PaintedTile, 'blocks' | 'isScenery'>;

/** Tells of a few cells at a time, with no need for the whole grid. It is good until the next edit. */
export class PaintedWalls {
  readonly #scenes = new Map<Scene, { judge: Judge; layers: TileLayer[] }>();
  readonly #verdicts = new Map<TileLayer, Map<number, Verdict>>();
  readonly #areas;

  constructor(placements: readonly Placement[]) {
    this.#areas = placements
      .filter(({ visible }) => visible)
      .map((placement) => ({ placement, ...placement.scene.bounds() }));
  }

  /** The tiles on a cell of the open scene's ground, on the cell's `floor`, lowest first. */
  at(cell: TilePoint): PaintedTile[] {
    const tiles: PaintedTile[] = [];
    for (const { placement, x: left, y: top, width, height } of this.#areas) {
      const { scene, offset } = placement;
      const { x, y } = scene.ground.tileOfCell({ x: cell.x - offset.x, y: cell.y - offset.y });
      if (x < left || y < top || x >= left + width || y >= top + height) continue;
      for (const layer of this.#rulesOf(scene).layers) {
        const gid = floorOfLayer(placement, layer) === (cell.floor ?? 0) && layer.cells.get(x, y);
        if (gid) tiles.push({ placement, layer, x, y, gid, ...this.#judge(scene, layer, gid) });
      }
    }
    return tiles;
  }

  isWall(cell: TilePoint): boolean {
    return this.at(cell).some(({ blocks }) => blocks);
  }

  #rulesOf(scene: Scene) {
    const rules = this.#scenes.get(scene) ?? {
      judge: new Judge(scene),
      layers: allLayers(scene.map).filter((layer) => layer.type === 'tilelayer'),
    };
    this.#scenes.set(scene, rules);
    return rules;
  }

  #judge(scene: Scene, layer: TileLayer, gid: number): Verdict {
    const known = this.#verdicts.get(layer) ?? new Map<number, Verdict>();
    let found = known.get(gid);
    if (!found) {
      const thing = tileThing(scene, layer, gid);
      const { verdict, shapes, marker, evenHidden } = this.#rulesOf(scene).judge.rule(thing);
      const blocks = (verdict === 'solid' || !!shapes) && (!thing.hidden || !!evenHidden);
      found = { blocks, isScenery: !thing.hidden && !marker };
      this.#verdicts.set(layer, known.set(gid, found));
    }
    return found;
  }
}
