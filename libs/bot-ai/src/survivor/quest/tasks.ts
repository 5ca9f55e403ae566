import type { UnitView } from '@isorama/packs';
import { distanceBetween, type WorldPoint } from '@isorama/sim-core';
import { cellKey, cellKeyAt, cellOfKey, centreOf, isNear } from '../../cells';
import { bearableHarm, toFoe, type Agenda, type Destination } from '../destinations';
import { Known, knownAt } from '../explored';
import { findWalk } from '../search';
import type { Situation } from '../situation';
import { MOST_TRIES, noteTry, triesOf, type QuestMemory, type Task } from './quest';

// Where the survivor's tasks take it.

/** It picks a node's units from this many of the nearest foes. */
const FOES_TRIED = 256;
/** A task with more cells than this is searched for without a heading. */
const MOST_ENDS = 8;
/** It times the way to a refuge this often, and allows so many times as long for it, and some more. */
const REFUGE_BEAT = 15;
const SLACK = 1.3;
const SPARE_TICKS = 60;

const hasSeen = ({ sights }: Agenda, { cells }: Task) =>
  [...cells]
    .map(cellOfKey)
    .some(({ x, y, floor }) => knownAt(sights.explored, x, y, floor) > Known.Unseen);

/** The same tick, for one who may step into the hazards that a task is about. */
export const braving = (
  situation: Situation,
  quest: QuestMemory,
  braves: readonly string[],
): Situation => ({
  ...situation,
  zones: situation.zones.barring(quest.hazards, [
    ...braves,
    ...(quest.hazards.get(cellKeyAt(situation.terrain, situation.me)) ?? []),
  ]),
});

function toCells(situation: Situation, quest: QuestMemory, tasks: readonly Task[]): Destination {
  const { terrain, me } = situation;
  const taskAt = (at: WorldPoint) => tasks.find(({ cells }) => cells.has(cellKeyAt(terrain, at)));
  const spotsOf = ({ at, cells }: Task) =>
    at && cells.has(cellKeyAt(terrain, at))
      ? [terrain.canWalk(at, at) ? at : centreIn(cellKeyAt(terrain, at))]
      : [...cells].map(centreIn);
  const centreIn = (key: number) => {
    const { x, y, floor } = cellOfKey(key);
    return centreOf(terrain, x, y, floor);
  };
  const waits = tasks[0].kind === 'wait';
  return {
    key: `task ${tasks.map(({ key }) => key)}`,
    purpose: 'task',
    mode: 'point',
    titleAt: (end) => taskAt(end)?.title,
    situation,
    find() {
      const spots = tasks.flatMap(spotsOf).filter((spot) => terrain.canReach(me, spot));
      if (spots.length === 0) return { work: 0 };
      const keys = new Set(spots.map((spot) => cellKeyAt(terrain, spot)));
      const isPlain = spots.length > MOST_ENDS && tasks.every(({ at }) => !at);
      const ends = isPlain
        ? (x: number, y: number, floor: number) => keys.has(cellKey(x, y, floor))
        : spots;
      return findWalk(situation, { ends, maxHarm: bearableHarm(situation) });
    },
    endsAt: (end) => taskAt(end) !== undefined,
    // The sim has had its say by the time that it is this near the middle.
    isReached: (at, end) =>
      waits
        ? taskAt(at) !== undefined
        : isNear(at, end, situation.stride) && taskAt(at) !== undefined,
    finish: waits ? undefined : (end) => noteTry(quest, taskAt(end) ?? tasks[0]),
  };
}

/** Out of a switch or a zone that it stands in, so that it can come to it again. */
function toOutside(situation: Situation, { key, cells, title }: Task): Destination {
  const { terrain } = situation;
  const isOutside = (at: WorldPoint) => !cells.has(cellKeyAt(terrain, at));
  return {
    key: `off ${key}`,
    purpose: 'task',
    mode: 'point',
    titleAt: () => title,
    find: () =>
      findWalk(situation, {
        ends: (x, y, floor) => !cells.has(cellKey(x, y, floor)),
        maxHarm: bearableHarm(situation),
      }),
    endsAt: isOutside,
    isReached: isOutside,
  };
}

/** To the units that a task wants dead, or else to where the next will come from. */
function* toFight(situation: Situation, agenda: Agenda, quest: QuestMemory, task: Task) {
  const { me, world, terrain } = situation;
  const isWanted = (foe?: UnitView): foe is UnitView =>
    !!foe?.health && world.originOf(foe.id) === task.key && terrain.canReach(me, foe);
  const last = world.unit(agenda.quarry);
  const foe = isWanted(last)
    ? last
    : world.foesOnAnyFloor(me.team, me, Infinity, FOES_TRIED).find(isWanted);
  const titleAt = () => task.title;
  if (foe) {
    agenda.quarry = foe.id;
    yield { ...toFoe(situation, foe, true), purpose: 'task', titleAt } satisfies Destination;
  } else if (world.statusOf(task.key)?.alive === 0 && task.cells.size > 0) {
    yield toCells(situation, quest, [{ ...task, kind: 'wait' }]);
  } else {
    // It may be shot across furniture.
    const { range } = situation.config.player.projectile;
    const mark = world
      .foesOnAnyFloor(me.team, me, Infinity, FOES_TRIED)
      .find(({ id }) => world.originOf(id) === task.key);
    if (mark) yield toVantage(situation, mark, 0.9 * range, titleAt);
  }
}

function toVantage(
  situation: Situation,
  foe: UnitView,
  range: number,
  titleAt: () => string,
): Destination {
  const { terrain } = situation;
  const isInView = (at: WorldPoint) => distanceBetween(at, foe) <= range && terrain.canSee(at, foe);
  return {
    key: `vantage ${foe.id}`,
    purpose: 'task',
    mode: 'entity',
    titleAt,
    find: () =>
      findWalk(situation, { ends: (x, y, floor) => isInView(centreOf(terrain, x, y, floor)) }),
    endsAt: isInView,
    isReached: isInView,
  };
}

/** The chores that it has seen and that pass `test`: all places at once, so that the nearest wins. */
export function* toChores(
  situation: Situation,
  agenda: Agenda,
  quest: QuestMemory,
  test: (task: Task) => boolean | undefined,
) {
  const here = cellKeyAt(situation.terrain, situation.me);
  const known = quest.chores.filter(
    (task) =>
      test(task) &&
      triesOf(quest, task) < MOST_TRIES &&
      (task.cells.size === 0 || hasSeen(agenda, task)),
  );
  const places = known.filter(({ kind }) => kind === 'reach');
  const isSpent = (task: Task) =>
    !task.at && task.cells.has(here) && agenda.trip?.key.startsWith('task ') !== true;
  const underfoot = places.find(isSpent);
  if (underfoot) yield toOutside(situation, underfoot);
  if (places.length > 0) yield toCells(situation, quest, places);
  for (const task of known)
    if (task.kind === 'fight') yield* toFight(situation, agenda, quest, task);
}

export function* toStep(situation: Situation, agenda: Agenda, quest: QuestMemory, task: Task) {
  if (task.kind === 'fight') yield* toFight(situation, agenda, quest, task);
  else yield toCells(braving(situation, quest, task.braves), quest, [task]);
  // Nothing is asked for after a destination that it can go to.
  noteTry(quest, task);
}

/** Back to where a door that is about to shut will not trap it, once there is no more time to spare. */
export function toRefuge(situation: Situation, quest: QuestMemory): Destination | undefined {
  const { tick, me, stride } = situation;
  const { refuge } = quest;
  if (!refuge) return undefined;
  const to = toCells(situation, quest, [refuge]);
  if (!refuge.isUrgent && tick % REFUGE_BEAT === 0) {
    const { points = [] } = to.isReached(me, me) ? {} : to.find();
    const length = points.reduce(
      (sum, point, at) => sum + (point.by?.length ?? distanceBetween(points[at - 1] ?? me, point)),
      0,
    );
    refuge.isUrgent = tick + (SLACK * length) / stride + SPARE_TICKS >= refuge.dueAt;
  }
  return refuge.isUrgent ? to : undefined;
}
