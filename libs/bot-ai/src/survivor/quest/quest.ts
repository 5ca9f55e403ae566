import type { Observation, UnitView } from '@isorama/packs';
import {
  isFinish,
  Outlook,
  titleOf,
  type Model,
  type Part,
  type Room,
  type Step,
} from '@isorama/progress';
import { distanceBetween, scaled, toTicks, type WorldPoint } from '@isorama/sim-core';
import { cellKey } from '../../cells';
import { inTiles, type GivingUp } from '../../controller';
import { Known, knownAt, type Explored } from '../explored';
import type { Situation } from '../situation';
import { modelOf } from './present';

// What the survivor makes of a level's logic. It knows the wiring as it knows the walls, but goes
// only to what it has seen.

/** Something to do about the level's logic. */
export interface Task {
  key: string;
  /** For the report: `the key "red"`. */
  title: string;
  /** To come to one of `cells`; to kill the units from the node `key`; or to stay in `cells`. */
  kind: 'reach' | 'fight' | 'wait';
  /** By `cellKey`. */
  cells: Set<number>;
  /** The very point to go to, in world units, where its cell is not enough. */
  at?: WorldPoint;
  /** The keys of the hazards that it means to set off. */
  braves: string[];
  /** Whether it ends the level. */
  finishes?: boolean;
  /** Whether it is there to be seen. A zone is not, so it is left until all else is done. */
  isVisible?: boolean;
}

export interface QuestMemory {
  /** The Exits that it came by. Null until it has looked. */
  cameBy: Set<string> | null;
  /** All that its tasks rest on, and the tick before which it does not think about them again. */
  basis: string;
  isStale: boolean;
  restsUntil: number;
  chores: Task[];
  /** By `cellKey`, the keys of what it could regret setting off there. */
  hazards: Map<number, string[]>;
  /** What it does once all that only helps is done. Null for nothing; undefined until it has thought. */
  step: Task | null | undefined;
  /** Where it must be by the tick `dueAt`, when a timer ends; and whether it has set out. */
  refuge: (Task & { dueAt: number; isUrgent: boolean }) | null;
  /** How often it has done each task, by its key and by how the level stood. */
  tries: Map<string, number>;
  hasAim: boolean;
  /** How long it would wait, with nothing to do, for the level to change by itself. */
  patience: number;
  idleSince: number | null;
  gaveUp: GivingUp | null;
}

export const createQuestMemory = (): QuestMemory => ({
  cameBy: null,
  basis: '',
  isStale: true,
  restsUntil: 0,
  chores: [],
  hazards: new Map(),
  step: undefined,
  refuge: null,
  tries: new Map(),
  hasAim: false,
  patience: 0,
  idleSince: null,
  gaveUp: null,
});

/** One who has come from another scene came by any Exit this many cells from where they start. */
const ARRIVAL_CELLS = 3;
/** After thinking it rests a tick for this many cells and nodes, so a large level costs no more a tick. */
const SIZE_PER_TICK = 5000;
const NODE_SIZE = 50;
/** It looks the level over this often, for edits and for what a game has done. */
const REVIEW_TICKS = 120;
/** How often it tries a thing that leaves the level as it was. */
export const MOST_TRIES = 3;
const TRIES_KEPT = 1000;
/** With nothing to wait for, it gives up after this long. */
const LEAST_PATIENCE_TICKS = 120;

/** Whether a level has anything that opens, or any way to be finished but a goal. */
export function hasQuest({ world, endless, zones }: Situation): boolean {
  const { doors, switches, exits, endings, links } = world.logic;
  const nodes = doors.length + switches.length + exits.length + endings.length + links.length;
  return !endless && (nodes > 0 || zones.goals.some(({ requires }) => requires));
}

export const triesOf = ({ tries, basis }: QuestMemory, { key }: Task): number =>
  tries.get(`${key} ${basis}`) ?? 0;

function countTry(quest: QuestMemory, task: Task): void {
  if (quest.tries.size >= TRIES_KEPT) quest.tries.clear();
  quest.tries.set(`${task.key} ${quest.basis}`, triesOf(quest, task) + 1);
}

/** Call when it has come to a task's place, or can get no nearer. A step was counted as it was chosen. */
export function noteTry(quest: QuestMemory, task: Task): void {
  if (task.key !== quest.step?.key || task.kind !== 'reach') countTry(quest, task);
  if (task.key === quest.step?.key) quest.step = undefined;
  quest.isStale = true;
}

function cellsOf(model: Model, cells: readonly number[]): Set<number> {
  return new Set(
    cells.map((cell) => {
      const { x, y, floor } = model.floor.centreOf(cell);
      return cellKey(Math.floor(x), Math.floor(y), floor);
    }),
  );
}

function taskFor(model: Model, part: Part): Task {
  const { kind, node } = part;
  const { tileUnits } = model.level;
  const spot = model.spotOf(part);
  const isFoe = kind === 'Unit' || kind === 'Spawner';
  const home = isFoe ? model.floor.standingAt(node) : -1;
  return {
    key: node.key,
    title: titleOf(part),
    kind: isFoe ? 'fight' : 'reach',
    cells: cellsOf(model, isFoe ? (home < 0 ? [] : [home]) : part.cells),
    ...(spot && { at: scaled(spot, tileUnits) }),
    braves: [],
    isVisible: kind !== 'Zone' || node.effect === 'goal',
  };
}

function taskOfStep(model: Model, step: Step): Task {
  if (step.kind === 'fight') return taskFor(model, step.foe);
  const room = step.kind === 'walk' ? step.to : step.in;
  const cells = cellsOf(model, model.rooms.cellsOf(room));
  const key = `${step.kind} ${room.cell}`;
  if (step.kind === 'wait')
    return { key, title: `the end of ${titleOf(step.for)}`, kind: 'wait', cells, braves: [] };
  const [first] = step.hazards;
  const braves = step.hazards.map(({ node }) => node.key);
  return {
    ...(first && taskFor(model, first)),
    key,
    kind: 'reach',
    cells,
    braves,
    title: first ? titleOf(first) : 'a step aside',
  };
}

function exitsBehind(observation: Observation, me: UnitView): Set<string> {
  const model = modelOf(observation, me, new Set());
  const here = inTiles(observation, me);
  // One who has not come from anywhere takes an Exit near by, if the level has no other finish.
  const hasComeIn = observation.layout().hasArrived || model.parts.filter(isFinish).length > 1;
  const range = hasComeIn ? ARRIVAL_CELLS : 0;
  const near = new Set(model.floor.cellsNear(here, range));
  const exits = model.partsOf('Exit').filter(({ cells }) => cells.some((cell) => near.has(cell)));
  const away = ({ node }: Part) => distanceBetween(node, here);
  const [nearest] = exits.sort((a, b) => away(a) - away(b));
  return new Set(nearest ? [nearest.node.key] : []);
}

function outlookOf(observation: Observation, me: UnitView, quest: QuestMemory): Outlook {
  return new Outlook(modelOf(observation, me, (quest.cameBy ??= exitsBehind(observation, me))));
}

function refugeOf(
  { tick, statusOf }: Observation,
  outlook: Outlook,
  quest: QuestMemory,
): QuestMemory['refuge'] {
  const { model } = outlook;
  const { timer, rooms = [] } = outlook.refuge() ?? {};
  if (!timer) return null;
  const dueAt = tick + (statusOf(timer.node.key)?.ticksLeft ?? 0);
  return {
    ...{
      key: 'refuge',
      title: `safety, before ${titleOf(timer)} ends`,
      kind: 'wait',
      braves: [],
      dueAt,
    },
    cells: cellsOf(
      model,
      rooms.flatMap((room) => model.rooms.cellsOf(room)),
    ),
    isUrgent: quest.refuge?.dueAt === dueAt && quest.refuge.isUrgent,
  };
}

/** Thinks again about what there is to do, if anything has happened. */
export function review(
  observation: Observation,
  me: UnitView,
  quest: QuestMemory,
  explored: Explored,
): void {
  const { tick, events, config } = observation;
  quest.isStale ||=
    tick >= quest.restsUntil + REVIEW_TICKS ||
    events.some(({ type }) => type === 'signal' || type === 'link' || type === 'death');
  if (!quest.isStale || tick < quest.restsUntil) return;

  const outlook = outlookOf(observation, me, quest);
  const { model } = outlook;
  const size = model.floor.kinds.length + NODE_SIZE * model.parts.length;
  Object.assign(quest, { isStale: false, restsUntil: tick + Math.floor(size / SIZE_PER_TICK) });
  const digest = outlook.digest();
  const isSame = quest.basis.startsWith(digest);
  // It keeps to a step while the level stands the same, or it might turn back and forth for ever.
  if (!isSame || quest.step?.kind !== 'reach') quest.step = undefined;
  // What failed before may be worth another try once it has seen more.
  quest.basis = `${digest} ${explored.total}`;
  if (!isSame || tick > (quest.refuge?.dueAt ?? tick))
    quest.refuge = refugeOf(observation, outlook, quest);
  quest.hasAim = outlook.hasAim;
  quest.chores = outlook
    .chores()
    .map(({ part, finishes }) => ({ ...taskFor(model, part), finishes }));
  quest.hazards = new Map();
  for (const { node, cells } of outlook.hazards()) {
    for (const cell of cellsOf(model, cells))
      quest.hazards.set(cell, [...(quest.hazards.get(cell) ?? []), node.key]);
  }
  const hope = toTicks(config.survivor.patienceSeconds) * 3;
  quest.patience = outlook.awaited().reduce((most, { part, isSure }) => {
    const lap = part.kind === 'Timer' ? toTicks(part.node.seconds) : 0;
    return Math.max(most, isSure ? Number.MAX_SAFE_INTEGER : hope + 2 * lap);
  }, LEAST_PATIENCE_TICKS);
}

/** What to do when all that only helps is done. */
export function stepFor(
  observation: Observation,
  me: UnitView,
  quest: QuestMemory,
  explored: Explored,
) {
  if (quest.step !== undefined) return quest.step;
  const outlook = outlookOf(observation, me, quest);
  const { model } = outlook;
  const unseen = new Set<Room | undefined>();
  model.rooms.labels.forEach((label, cell) => {
    const { x, y, floor } = model.floor.centreOf(cell);
    if (label > 0 && knownAt(explored, Math.floor(x), Math.floor(y), floor) === Known.Unseen)
      unseen.add(model.rooms.at(cell));
  });
  const step = outlook.nextStep(
    (room) => unseen.has(room),
    (one) => triesOf(quest, taskOfStep(model, one)) >= MOST_TRIES,
  );
  quest.step = step ? taskOfStep(model, step) : null;
  if (quest.step?.kind === 'reach') countTry(quest, quest.step);
  return quest.step;
}

/** Call on each tick that it has nothing to try. Says whether it has given up. */
export function idle(observation: Observation, me: UnitView, quest: QuestMemory): boolean {
  const { tick } = observation;
  quest.idleSince ??= tick;
  if (!quest.hasAim || tick - quest.idleSince < quest.patience) quest.gaveUp = null;
  else
    quest.gaveUp ??= {
      ...inTiles(observation, me),
      why: outlookOf(observation, me, quest).whyStuck(),
    };
  return quest.gaveUp !== null;
}
