import {
  ScriptController,
  StanceController,
  type Controller,
  type ControllerReport,
} from '@isorama/bot-ai';
import { textOf, type NodeView } from '@isorama/game/running';
import type { GearView, UnitView } from '@isorama/packs';
import { scaled, unpackSensors, type MindMemory, type TilePoint } from '@isorama/sim-core';
import { chartOf, type Chart } from '../charts/chart';
import type { Match } from '../match';
import type { Subject } from './subject';

export interface MindView {
  /** The machine's id, which is its chart's. */
  id: string;
  state: string;
  sensors: Record<string, boolean>;
  /** Ticks until its delay runs out, if one is running. */
  dueIn?: number;
  /** As JSON: its context, if it has one; and what each sensor read, if they are more than flags. */
  context?: string;
  readings?: Record<string, string>;
}

/** One unit, commander or node of a game, in full. `unit` is in world units. */
export interface Inspection {
  subject: Subject;
  unit?: Pick<
    UnitView,
    | 'id'
    | 'role'
    | 'baseRole'
    | 'team'
    | 'rarity'
    | 'x'
    | 'y'
    | 'floor'
    | 'health'
    | 'maxHealth'
    | 'speed'
    | 'target'
  >;
  gear?: GearView;
  /** How many it carries of each item. A film has only the player's. */
  items?: Record<string, number>;
  /** Where the sim is walking it, in tiles. */
  way: TilePoint[];
  mind?: MindView;
  node?: NodeView;
  /** As JSON, what a game's unit or node remembers. */
  state?: string;
}

export type SubjectReport = ControllerReport & { subject: Subject };

/**
 * Reports are sent for every frame drawn, so only the first few are, the chosen subject's, and one
 * for each script error.
 */
const MAX_REPORTS = 24;
/** With more heroes than this, only the chosen one draws its ranges, or they would hide the fight. */
const MAX_HEROES_DRAWN = 4;

export function reportsOf(match: Match, chosen: Subject | undefined): SubjectReport[] {
  const failures = new Set<string>();
  const hasNewFailure = (seat: Controller) => {
    const failure = seat instanceof ScriptController && seat.failure;
    return failure && !failures.has(failure) && failures.add(failure);
  };
  const seats = match.controllers();
  const isCrowded =
    seats.filter(([, seat]) => seat instanceof StanceController).length > MAX_HEROES_DRAWN;
  return seats
    .filter(
      ([subject, seat], index) =>
        hasNewFailure(seat) || index < MAX_REPORTS || subject < 0 || subject === chosen,
    )
    .flatMap(([subject, seat]) => {
      const report = seat.report?.(match.sim.observation);
      if (!report) return [];
      const isHidden = isCrowded && seat instanceof StanceController && subject !== chosen;
      return { subject, ...report, shapes: isHidden ? [] : report.shapes };
    });
}

export function inspect(match: Match, subject: Subject): Inspection | undefined {
  const { sim } = match;
  const { observation } = sim;
  const unit = observation.unit(subject);
  const running = sim.mindOf(subject) ?? match.controllerOf(subject)?.mind?.();
  const { node, state, sensors: readings } = match.game?.detailsOf(subject) ?? {};
  if (!unit && !running && !node) return undefined;

  const way = sim.wayOf(subject).map((point) => scaled(point, 1 / observation.terrain.cellUnits));
  const mind = running && mindViewOf(chartOf(running.memo.mind), running.memory, sim.tick);
  const context = running?.memory.notes?.context;
  if (mind) Object.assign(mind, context && { context: textOf(context) }, readings && { readings });
  const items = observation.itemsOf(subject);
  const carried = Object.keys(items).length > 0 && { items };
  return { subject, unit, gear: observation.gear(subject), way, mind, node, state, ...carried };
}

export function mindViewOf(chart: Chart, memory: MindMemory, tick: number): MindView {
  return {
    id: chart.id,
    state: chart.states[memory.state]?.name ?? chart.start,
    sensors: unpackSensors(chart, memory.sensors),
    dueIn: memory.dueAt > 0 ? memory.dueAt - tick + 1 : undefined,
  };
}

export type UnitNames = ReadonlyMap<number, string>;

/**
 * By unit id, the names of the placed units and of those that have a variant: `Warden (Brute)`, or
 * `Brute 12`. It gives `last` back while that still holds.
 */
export function namesOf({ sim }: Match, last: UnitNames | undefined): UnitNames {
  const names = new Map<number, string>();
  sim.placed().forEach(({ name }, id) => names.set(id, name));
  for (const [id, variant] of sim.observation.variants()) {
    const own = names.get(id);
    if (variant && own !== variant) names.set(id, own ? `${own} (${variant})` : `${variant} ${id}`);
  }
  let isSame = last?.size === names.size;
  names.forEach((name, id) => (isSame &&= last?.get(id) === name));
  return last && isSame ? last : names;
}
