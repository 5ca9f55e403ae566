import type { Bounds } from '@isorama/nav';
import type { CoreConfig } from '../config/core';
import { InputError } from '../input-error';
import {
  TILE_UNITS,
  type CoreLevel,
  type LevelGrid,
  type LevelSpawner,
  type TilePoint,
} from '../level';
import type { Rules } from '../packs/rules';
import { Ground } from '../space/ground';
import { mirroredSearch } from '../space/mirror';
import { generateGround } from '../space/obstacles';
import { scaled } from '../space/points';
import type { CoreState } from '../state/state';
import type { World } from '../world';
import { ringScale } from './spawning';

const MAX_ENDLESS_CELLS = 36_000_000;
/** Endless ground is made a plot at a time, so its cost goes with the square of this. */
const MOST_ENDLESS_TILE_UNITS = 200;

/** In cells: a side grows when the player is within `margin`, and may shrink to `keep`. */
function growthOf(
  world: Pick<World, 'rules' | 'level' | 'config'>,
  spawners: readonly { node: LevelSpawner }[],
) {
  const { level, config } = world;
  const { maxDistance, cullDistance } = config.spawning;
  let scale = 1;
  for (const { node } of spawners) if (node.follow) scale = Math.max(scale, ringScale(world, node));
  const ring = scale > 1 ? Math.ceil((maxDistance * scale) / level.tileUnits) : 0;
  const margin = Math.max(config.terrain.growMarginCells, ring);
  const keep = Math.max(margin + 1, Math.ceil((cullDistance * scale) / level.tileUnits));
  const side = 2 * (keep + config.terrain.growCells);
  if (side * side > MAX_ENDLESS_CELLS) {
    throw new InputError(
      `${level.name} would need ${side}×${side} cells of ground, and the limit is ${MAX_ENDLESS_CELLS} cells. Lower the count of its spawners, or spawning.cullDistance.`,
    );
  }
  return { margin, keep };
}

const startOf = (level: CoreLevel): TilePoint => level.units.at(0) ?? { x: 0, y: 0 };

export function startingBounds(rules: Rules, level: CoreLevel, config: CoreConfig): Bounds {
  const { least } = TILE_UNITS;
  const most = level.grid ? TILE_UNITS.most : MOST_ENDLESS_TILE_UNITS;
  if (!(level.tileUnits >= least && level.tileUnits <= most))
    throw new InputError(
      `${level.name}: tileUnits is ${level.tileUnits}, but must be from ${least} to ${most}.`,
    );
  if (level.grid) {
    const { x, y, width, height } = level.grid;
    return { x, y, width, height };
  }
  const spawners = level.spawners.map((node) => ({ node }));
  const side = Math.max(
    config.terrain.startCells,
    2 * growthOf({ rules, level, config }, spawners).margin + 2,
  );
  const { x, y } = startOf(level);
  return { x: Math.floor(x - side / 2), y: Math.floor(y - side / 2), width: side, height: side };
}

/** The terrain settings are those that the match began with, since growth keeps what exists. */
function generate(
  level: CoreLevel,
  { seed, bounds, landscape }: CoreState,
  known?: LevelGrid,
): LevelGrid {
  const start = scaled(startOf(level), level.tileUnits);
  return generateGround({ seed, cellUnits: level.tileUnits, start, ...landscape }, bounds, known);
}

/**
 * The ground that a state stands on, made from nothing but the level and that state. `known` is a
 * part of the same endless ground, which only saves making that again.
 */
export function buildGround(level: CoreLevel, state: CoreState, known?: LevelGrid): Ground {
  const ground = new Ground(
    level.grid
      ? { grid: level.grid, floors: level.floors }
      : { grid: generate(level, state, known) },
    level.stairs ?? [],
    level.tileUnits,
    state.config.movement,
    level.grid && mirroredSearch(state.seed),
  );
  for (const change of state.reshapes) ground.reshape(change);
  return ground;
}

export const isSameBounds = (a: Bounds, b: Bounds): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** Grows the endless ground ahead of the player, and then drops what is far behind. */
export function growTerrain(world: World): void {
  const { level, state, config, ground } = world;
  const player = level.grid ? -1 : world.livingSlot(state.player);
  if (player < 0) return;
  const cell = ground.cellOf(world.positionOf(player));
  const { margin, keep } = growthOf(world, state.spawners);
  const { x, y, width, height } = state.bounds;
  const gaps = [cell.x - x, cell.y - y, x + width - 1 - cell.x, y + height - 1 - cell.y];
  if (gaps.every((gap) => gap >= margin)) return;

  const step = config.terrain.growCells;
  const [left, top, right, bottom] = gaps.map((gap) =>
    gap < margin
      ? gap + step * Math.ceil((margin - gap) / step)
      : gap - step * Math.max(0, Math.floor((gap - keep) / step)),
  );
  state.bounds = {
    x: cell.x - left,
    y: cell.y - top,
    width: left + right + 1,
    height: top + bottom + 1,
  };
  const untouched = state.reshapes.length === 0 ? ground.base.grid : undefined;
  world.ground = buildGround(level, state, untouched);
}
