import {
  along,
  directionTo,
  distanceBetween,
  rotated,
  TICKS_PER_SECOND,
  toTicks,
  wholeBetween,
  type World,
  type Point,
} from '@isorama/sim-core';
import type { FrameShip, ShipPhase } from './frame';
import type { LevelSystem } from './level';
import type { GalaxyConfig } from './settings';

/**
 * A ship is always on one leg, between two points and two ticks. Nothing steers it, so nothing can
 * keep it from arriving. Points are the world's pixels, and systems are indexes.
 */
export interface Ship {
  trader: boolean;
  phase: ShipPhase;
  /** The system that it is in, or was last in. */
  system: number;
  destination: number;
  start: Point;
  end: Point;
  heading: Point;
  since: number;
  until: number;
}

export type GalaxyWorld = World & {
  state: { ships: Ship[] };
  config: GalaxyConfig;
  level: { systems?: LevelSystem[] };
};

export interface SendShip {
  type: 'sendShip';
  ship: number;
  /** An index into the level's `systems`. */
  to: number;
}

const NAMES = ['Kestrel', 'Petrel', 'Osprey', 'Merlin', 'Tern', 'Heron', 'Swift', 'Plover'];
/** Berths a golden angle apart never line up, however many there are. */
const BERTH_DEGREES = 137.5;
/** A system's edge, and its nearest and farthest berths, as shares of its size. */
const EDGE = 0.6;
const BERTHS = { nearest: 0.2, farthest: 0.36 };
/** A trader goes to the nearest of this many systems, drawn by lot. */
const TRADER_CHOICES = 12;

const systemsOf = ({ level }: GalaxyWorld) => level.systems ?? [];

function pointIn(system: LevelSystem, { x, y }: Point, share: number): Point {
  return { x: system.x + x * share * system.width, y: system.y + y * share * system.height };
}

const edgeOf = (system: LevelSystem, toward: Point) =>
  pointIn(system, directionTo(system, toward), EDGE);

function berthOf(system: LevelSystem, id: number): Point {
  const share = BERTHS.nearest + ((BERTHS.farthest - BERTHS.nearest) * (id % 5)) / 4;
  return pointIn(system, rotated({ x: 1, y: 0 }, id * BERTH_DEGREES), share);
}

/** It speeds up as it leaves, and slows down as it approaches. */
function positionAt({ phase, start, end, since, until }: Ship, tick: number): Point {
  const time = Math.max(0, Math.min(1, (tick - since) / (until - since)));
  const share =
    phase === 'leaving' ? time * time : phase === 'approaching' ? time * (2 - time) : time;
  return along(start, { x: end.x - start.x, y: end.y - start.y }, share);
}

function beginLeg(world: GalaxyWorld, id: number, phase: ShipPhase): void {
  const { state, config } = world;
  const ship = state.ships[id];
  const start = positionAt(ship, state.tick);
  const [here, there] = [ship.system, ship.destination].map((index) => systemsOf(world)[index]);
  const leg = (end: Point, ticks: number) => {
    const until = state.tick + Math.max(1, ticks);
    if (distanceBetween(start, end) > 0) ship.heading = directionTo(start, end);
    Object.assign(ship, { phase, start, end, since: state.tick, until });
  };

  if (phase === 'leaving') {
    leg(edgeOf(here, there), toTicks(config.ships.leaveSeconds));
  } else if (phase === 'travelling') {
    const end = edgeOf(there, start);
    leg(end, Math.ceil((distanceBetween(start, end) / config.ships.speed) * TICKS_PER_SECOND));
  } else if (phase === 'approaching') {
    ship.system = ship.destination;
    leg(berthOf(there, id), toTicks(config.ships.approachSeconds));
  } else {
    const longest = toTicks(config.ships.tradeSeconds);
    leg(start, ship.trader ? wholeBetween(world.random('traders'), 0, longest) : 0);
  }
}

const anySystem = (world: GalaxyWorld) =>
  wholeBetween(world.random('traders'), 0, systemsOf(world).length - 1);

/** Puts the ships of a galaxy at their first berths. */
export function launchShips(world: GalaxyWorld): void {
  const systems = systemsOf(world);
  const { count, traders } = world.config.ships;
  for (let id = 0; systems.length > 0 && id < count + traders; id++) {
    const trader = id >= count;
    const system = trader ? anySystem(world) : 0;
    const berth = berthOf(systems[system], id);
    const heading = directionTo(berth, systems[system]);
    const leg = { start: berth, end: berth, heading, since: 0, until: 1 };
    world.state.ships.push({ trader, phase: 'docked', system, destination: system, ...leg });
  }
}

/** A ship turns from wherever it is. A trader takes no orders. */
export function sendShip(world: GalaxyWorld, { ship: id, to }: SendShip): void {
  const isKnown = (index: number, list: readonly unknown[]) =>
    Number.isInteger(index) && index >= 0 && index < list.length;
  if (!isKnown(id, world.state.ships) || !isKnown(to, systemsOf(world))) return;
  if (!world.state.ships[id].trader) setCourse(world, id, to);
}

function setCourse(world: GalaxyWorld, id: number, to: number): void {
  const ship = world.state.ships[id];
  if (to === ship.destination) return;
  ship.destination = to;
  if (ship.phase === 'travelling') beginLeg(world, id, 'travelling');
  else beginLeg(world, id, to === ship.system ? 'approaching' : 'leaving');
}

function nextMarket(world: GalaxyWorld, from: number): number {
  const systems = systemsOf(world);
  let [best, least] = [from, Infinity];
  for (let choice = 0; choice < TRADER_CHOICES; choice++) {
    const index = anySystem(world);
    const distance = distanceBetween(systems[from], systems[index]);
    if (index !== from && distance < least) [best, least] = [index, distance];
  }
  return best;
}

const NEXT = { leaving: 'travelling', travelling: 'approaching', approaching: 'docked' } as const;

export function runShips(world: GalaxyWorld): void {
  const { ships, tick } = world.state;
  for (let id = 0; id < ships.length; id++) {
    const { phase, until, trader, system } = ships[id];
    if (tick < until) continue;
    if (phase !== 'docked') beginLeg(world, id, NEXT[phase]);
    else if (trader) setCourse(world, id, nextMarket(world, system));
  }
}

export function frameShips({ state: { ships, tick } }: GalaxyWorld): FrameShip[] {
  return ships.map((ship, id) => {
    const { trader, phase, system, destination, heading, until } = ship;
    const round = Math.floor(id / NAMES.length);
    return {
      id,
      name: trader ? 'Trader' : NAMES[id % NAMES.length] + (round > 0 ? ` ${round + 1}` : ''),
      trader,
      phase,
      system: phase === 'travelling' ? null : system,
      destination,
      ...positionAt(ship, tick),
      last: positionAt(ship, tick - 1),
      heading,
      ticksLeft: phase === 'docked' ? 0 : Math.max(0, until - tick),
    };
  });
}
