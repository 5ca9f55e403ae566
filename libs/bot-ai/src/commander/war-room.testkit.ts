import { resolveConfig, ROLES } from '@isorama/packs';
import { briefingOf } from './briefing';
import { decide, phaseOf } from './decide';
import { createCommanderMemory } from './memory';

// A commander of team 0 with no sim: a test moves the pieces, and asks for decisions.

export const HOME = { id: 1, kind: 'barracks', team: 0, x: 0, y: 0 };
export const FOE_BASE = { id: 2, kind: 'barracks', team: 1, x: 8000, y: 0 };
export const depot = (id, x, y, team = null) => ({ id, kind: 'depot', team, x, y });

export class WarRoom {
  tick = 0;
  units = [];
  news = [];
  memory = createCommanderMemory();
  /** Of the last call to `think`. */
  commands = [];
  notes = [];
  #nextId = 100;

  constructor({ buildings = [HOME, FOE_BASE], config = {}, stairs = [], ...node } = {}) {
    this.stairs = stairs;
    this.config = resolveConfig(undefined, config);
    this.node = { team: 0, aggression: 0.5, defense: 0.5, harassment: 0, ...node };
    this.buildings = buildings.map((each) => ({ queued: 0, capture: 0, captor: null, ...each }));
  }

  get phase() {
    return phaseOf(this.memory);
  }

  get orders() {
    return this.commands.filter(({ type }) => type === 'order');
  }

  add(count, rest = {}) {
    const soldier = {
      team: 0,
      role: 'soldier',
      x: 300,
      y: 0,
      floor: 0,
      health: 150,
      maxHealth: 150,
    };
    const added = Array.from({ length: count }, () => ({
      id: this.#nextId++,
      struckAt: -1e6,
      ...soldier,
      ...rest,
    }));
    this.units.push(...added);
    return added;
  }

  kill(units) {
    this.units = this.units.filter((unit) => !units.includes(unit));
  }

  job() {
    const { tick, config, units, buildings } = this;
    const column = (name) => units.map((unit) => unit[name]);
    const names = ['id', 'team', 'x', 'y', 'floor', 'onStairs', 'health', 'maxHealth', 'struckAt'];
    const troops = {
      count: units.length,
      ...Object.fromEntries(names.map((name) => [name, column(name)])),
      role: column('role').map((role) => ROLES.indexOf(role)),
      baseRoles: ROLES,
    };
    const terrain = { stairs: this.stairs, cellUnits: 100 };
    const observation = { tick, config, terrain, troops: () => troops, buildings: () => buildings };
    return { briefing: briefingOf(observation, this.node, this.news), memory: this.memory };
  }

  /** Makes decisions 300 ms apart, calling `before` ahead of each. */
  think(cycles = 1, before = () => {}) {
    this.commands = [];
    this.notes = [];
    for (let cycle = 0; cycle < cycles; cycle++) {
      before();
      const job = this.job();
      const { commands, memory, notes } = decide(job);
      this.commands.push(...commands);
      this.notes.push(...notes);
      this.memory = memory;
      this.news = [];
      this.tick += job.briefing.interval;
    }
    return this;
  }

  /** How many decisions it takes to leave the present phase. */
  cyclesInPhase(before) {
    const { phase } = this;
    for (let cycles = 1; cycles <= 1000; cycles++)
      if (this.think(1, before).phase !== phase) return cycles;
    return Infinity;
  }
}

/** A room whose commander has just sent `count` soldiers to attack. */
export function attacking(count, options) {
  const room = new WarRoom(options);
  const force = room.add(count);
  return { room: room.think(2), force };
}

/** Keeps soldiers on the move, so that they make progress. */
export const marching = (units) => () => units.forEach((unit) => (unit.x += 15));
