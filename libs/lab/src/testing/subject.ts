import type { Game, RoleType } from '@isorama/game';
import { RunningGame } from '@isorama/game/running';
import { Match } from '@isorama/match';
import { createLevel } from '@isorama/packs';
import {
  InputError,
  memoOf,
  messageOf,
  pickName,
  type ConfigOverrides,
  type GameDescription,
  type Mind,
} from '@isorama/sim-core';
import { sensorsNamedIn, vetNames } from '@isorama/sim-core/anatomy';
import { klona } from 'klona';
import type { AnyStateMachine } from 'xstate';
import { furnish, SUBJECT, type FloorPlan } from './floor';

export type Readings = Readonly<Record<string, unknown>>;

export interface MachineOptions {
  /** What sensors read until they are set. */
  sensors?: Readings;
  /** For a context that is a function. A role's default is a unit of that role, alone in a match. */
  input?: unknown;
  /** Of that unit's node. A node that it must refer to is made for it. */
  properties?: FloorPlan['properties'];
  /** Settings for that match, which give the delays that a machine leaves to its role. */
  config?: ConfigOverrides;
  /** For `Math.random`. Default: 1. */
  seed?: string | number;
}

/** A machine, and what stands in for the world that it would have around it. */
export interface Subject {
  mind: Mind;
  /** The signals that it listens for. */
  signals: readonly string[];
  /** Whether its sensors can read as more than true or false. */
  takesValues: boolean;
  seed: string;
  firstReadings(): Readings;
  input(): unknown;
  /** In ticks, the delays that it leaves to its role. */
  delayTicks: Readonly<Record<string, number>>;
}

/** One of a game's roles, or a built-in one that the game has left on. */
export interface RoleSubject {
  game: Game;
  description: GameDescription;
  name: string;
  /** Undefined if the role has no machine. */
  machine?: Subject;
}

const allFalse = ({ sensors }: Mind) =>
  Object.fromEntries(Object.keys(sensors).map((name) => [name, false]));

const awaitedBy = (mind: Mind) =>
  (mind.signals ?? []).filter((signal) => memoOf(mind).listensTo(signal));

/** A machine that has no role. Without a `Mind`, its sensors and signals are those that it names. */
export function subjectOf(given: Mind | AnyStateMachine, options: MachineOptions = {}): Subject {
  const isMind = 'machine' in given;
  const mind = isMind ? given : mindAround(given, Object.keys(options.sensors ?? {}));
  return {
    mind,
    signals: mind.signals ?? [],
    takesValues: !isMind || options.sensors !== undefined,
    seed: String(options.seed ?? 1),
    firstReadings: () => ({ ...allFalse(mind), ...options.sensors }),
    input: () => options.input,
    delayTicks: {},
  };
}

function mindAround(machine: AnyStateMachine, more: string[]): Mind {
  const sensors = [...sensorsNamedIn(machine), ...more].map((name) => [name, '']);
  const signals = (machine.events as string[]).filter((type) => !/^(tick$|xstate\.)/.test(type));
  return { machine, sensors: Object.fromEntries(sensors), signals };
}

/** @throws InputError if the sim would refuse the game, or the role's machine. */
export function roleOf(
  game: Game,
  role: string | RoleType | undefined,
  options: MachineOptions = {},
): RoleSubject {
  const { rules, description } = new RunningGame(game, { run: (work) => work(), spend() {} });
  const own = description.roles.map(({ name }) => name);
  const given = typeof role === 'object' ? nameOfRole(game, role) : (role ?? onlyRoleOf(own));
  const name = pickName('The role', given, rules.roleNames);
  const { behaviour, actions = {}, isDriven } = rules.roles[rules.roleNames.indexOf(name)];
  const seed = String(options.seed ?? 1);

  let alone: { match: Match; unit: number } | undefined;
  /** Most machines need no match, so it is made only when something asks. */
  function standIn() {
    if (alone) return alone;
    const plan = { role: name, properties: options.properties, foe: null };
    const setup = {
      level: furnish(createLevel(), plan, description),
      seed,
      config: options.config,
    };
    const match = new Match(setup, { game, seedsMathRandom: true });
    const [unit = 0] = [...match.sim.placed()].find(([, node]) => node.name === SUBJECT) ?? [];
    return (alone = { match, unit });
  }
  function body(wanted: string, instead: string) {
    try {
      const { match, unit } = standIn();
      return match.sim.bodyOf(unit);
    } catch (error) {
      const what = `A ${name} could not be put alone in a match, for ${wanted}`;
      throw new InputError(`${what}: ${messageOf(error)} ${instead}`, { cause: error });
    }
  }
  function botsMind() {
    const { match, unit } = standIn();
    return new Map(match.controllers()).get(unit)?.mind?.()?.memo.mind;
  }

  const mind = isDriven ? botsMind() : behaviour?.mind;
  if (!mind) return { game, description, name };
  const delays = isDriven ? [] : Object.keys(behaviour?.delays ?? {});
  if (!isDriven) vetNames(mind, { role: name, actions: Object.keys(actions), delays });
  const takesValues = !isDriven && behaviour?.readings !== undefined;

  /** A guard such as `thief !== null` would take `false` for a sighting, so only flags start so. */
  function valuesAlone(): Readings {
    try {
      const values = Object.entries(body('its sensors', '').readings());
      return klona(Object.fromEntries(values.filter(([, value]) => typeof value !== 'boolean')));
    } catch {
      // Its sensors need more of a world than a bare floor, and a test is free to set them.
      return {};
    }
  }
  const delayOf = (delay: string) => ({
    enumerable: true,
    get: () => body(`its delay "${delay}"`, 'Set that delay up in the machine.').ticksOf(delay),
  });
  const needsInput = typeof mind.machine.config.context === 'function';
  const machine: Subject = {
    ...{ mind, takesValues, seed },
    signals: awaitedBy(mind),
    firstReadings: () => ({
      ...allFalse(mind),
      ...(takesValues && valuesAlone()),
      ...options.sensors,
    }),
    input: () =>
      options.input ??
      (needsInput ? body('its context', 'Give the context an "input".').input : undefined),
    delayTicks: Object.defineProperties(
      {},
      Object.fromEntries(delays.map((delay) => [delay, delayOf(delay)])),
    ),
  };
  return { game, description, name, machine };
}

function onlyRoleOf(names: string[]): string {
  if (names.length === 1) return names[0];
  throw new InputError(`Name one of the game's roles: ${names.join(', ') || 'it has none'}.`);
}

function nameOfRole(game: Game, role: RoleType): string {
  const { roles = {} } = game as { roles?: Record<string, RoleType> };
  const name = Object.keys(roles).find((name) => roles[name] === role);
  if (name === undefined) throw new InputError("That role is not among the game's roles.");
  return name;
}
