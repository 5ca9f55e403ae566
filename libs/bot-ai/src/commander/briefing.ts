import type {
  Building,
  BuildingNews,
  LevelCommander,
  Observation,
  SimConfig,
  Strategy,
} from '@isorama/packs';
import { toTicks, type LevelStairs, type Troops } from '@isorama/sim-core';
import { doctrineOf, type Doctrine, type Tuning } from './doctrine';

/** Something that happened to one of the team's buildings. */
export interface News {
  type: BuildingNews;
  building: number;
}

/** All that one decision is made from. Plain data with no walls in it, so its size follows the units. */
export interface Briefing {
  tick: number;
  /** Ticks until its orders apply, and the next briefing is made. */
  interval: number;
  team: number;
  doctrine: Doctrine;
  tuning: Tuning;
  soldiers: SimConfig['soldiers'];
  /** By team: whether it must be beaten. */
  contends: boolean[];
  troops: Troops;
  /** By lot, since the first of equals is chosen. */
  buildings: Building[];
  /** In tiles, which are `cellUnits` wide. */
  stairs: readonly LevelStairs[];
  cellUnits: number;
  /** Since the last briefing. */
  news: News[];
}

export const intervalOf = ({ commanders }: SimConfig): number =>
  Math.max(1, toTicks(commanders.thinkSeconds));

export const strategyOf = ({ teams }: SimConfig, node: LevelCommander): Strategy =>
  node.strategy ?? teams[node.team].strategy;

export function briefingOf(observation: Observation, node: LevelCommander, news: News[]): Briefing {
  const { tick, config, terrain } = observation;
  return {
    tick,
    interval: intervalOf(config),
    team: node.team,
    doctrine: doctrineOf(config.commanders, strategyOf(config, node), node),
    tuning: config.commanders,
    soldiers: config.soldiers,
    contends: config.teams.map(({ contends }) => contends),
    troops: observation.troops(),
    buildings: observation.buildings().sort((a, b) => a.lot - b.lot),
    stairs: terrain.stairs,
    cellUnits: terrain.cellUnits,
    news,
  };
}
