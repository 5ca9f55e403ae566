import type { Observation, UnitView } from '@isorama/packs';
import { Model, type ProgressLevel } from '@isorama/progress';
import { inTiles } from '../../controller';
import { footingOf } from '../../floors';

/** The level as it stands now, with the bot as its only player. */
export function modelOf(
  observation: Observation,
  me: UnitView,
  shunned: ReadonlySet<string>,
): Model {
  const { logic, terrain, config } = observation;
  const { grid, floors, stairs, zones, spawners, game, objects } = observation.layout();
  const wired = new Set(logic.links.flatMap(({ from, to }) => [from, to]));
  const pickups = observation.pickups().flatMap((pickup) => {
    const { id, key = `drop ${id}`, kind, item, amount } = pickup;
    const node = { key, name: '', kind, item, amount, respawnSeconds: 0 };
    return kind === 'item' || wired.has(key) ? { ...node, ...inTiles(observation, pickup) } : [];
  });
  const units = observation.units().flatMap((unit) => {
    const { id, node, role, team } = unit;
    if (!node || id === me.id) return [];
    const carries = Object.keys(observation.itemsOf(id)).join();
    const { floor: _placedOn, ...placed } = node;
    return { ...placed, role, team, carries, ...inTiles(observation, footingOf(unit)) };
  });
  const level: ProgressLevel = {
    ...{ ...logic, grid, floors, stairs, zones, spawners, game, pickups, units },
    objects,
    // The links of those that are gone can never act.
    links: logic.links.filter(isAlive(observation, [...pickups, ...units, ...spawners, ...zones])),
    tileUnits: terrain.cellUnits,
  };
  return new Model(level, {
    statusOf: (key) => observation.statusOf(key),
    start: { ...inTiles(observation, me), team: me.team, items: observation.itemsOf(me.id) },
    alone: true,
    shunned,
    pickupReach: config.pickups.reach,
  });
}

function isAlive(observation: Observation, present: readonly { key: string }[]) {
  const { logic } = observation;
  const { objects = [] } = observation.layout();
  const keys = new Set([...present, ...logic.routes].map(({ key }) => key));
  const own = new Set(objects.map(({ key }) => key));
  return ({ from, signal }: (typeof logic.links)[number]) =>
    keys.has(from) ||
    observation.statusOf(from) !== undefined ||
    (own.has(from) && !/^(died|taken)$/i.test(signal));
}
