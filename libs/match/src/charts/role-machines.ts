import type { RoleKind } from '@isorama/game/running';
import { BUILT_IN } from '@isorama/packs';
import {
  describeMachine,
  idOfMind,
  InputError,
  memoOf,
  messageOf,
  type ChartState,
  type GameSource,
  type Mind,
} from '@isorama/sim-core';
import { vetNames } from '@isorama/sim-core/anatomy';
import { GameError, loadGame, loadMarkedGame, type LoadedGame } from '../code/load-game';
import type { Place } from '../code/program';
import { translate } from '../code/translate';
import { MINDS } from '../minds';
import { moveBench, type BenchMove, type BenchState } from './bench';
import { chartOf, delayTicksOf, type Chart } from './chart';
import { checkStates, unusedSensor, type MachineFinding } from './checks/check-machine';
import { SensorUse } from './checks/sensor-use';
import { helpersIn, type FindHelpers } from './checks/syntax';
import { placesOf, type RolePlaces } from './places';
import { standInFor, standInReading } from './stand-in';

export type { Place };

/** All that it takes to draw a machine and to offer its controls. Plain data. */
export interface MachineSheet {
  chart: Chart;
  delayTicks: Record<string, number>;
  /** Those that it listens for. */
  signals: string[];
  /** The sensors that can read as more than true or false, with what each reads until it is set. */
  values: Record<string, unknown>;
  /** A stand-in for its unit, if its context is made from that. */
  input?: object;
}

export type PlacedFinding = MachineFinding & { place?: Place };

/** A role or a bot, and what drives it. Plain data. */
export interface RoleMachine {
  name: string;
  /** The role that it extends, and the built-in one at the end of that line. */
  parent?: string;
  base?: string;
  /** Undefined if the sim runs none for it, or if that has a fault. */
  machine?: MachineSheet;
  /** Why the sim would refuse its machine, which can still be drawn, and the id of the state that is to blame. */
  fault?: { message: string; place: Place; root: ChartState; state?: string };
  findings: PlacedFinding[];
  /** Undefined for a built-in machine. */
  places?: RolePlaces;
}

function sheetOf(mind: Mind, inherited?: Mind): MachineSheet {
  const memo = memoOf(mind);
  return {
    chart: chartOf(mind),
    delayTicks: { ...(inherited && delayTicksOf(inherited)), ...delayTicksOf(mind) },
    signals: (mind.signals ?? []).filter((signal) => memo.listensTo(signal)),
    values: {},
  };
}

// Built-in sensors serve other machines too, so one that is not read is no slip.
const builtIn = (name: string, mind?: Mind): RoleMachine => ({
  name,
  machine: mind && sheetOf(mind),
  findings: mind ? checkStates(mind.machine) : [],
});

/** The built-in roles, and the machines that bots run. */
export function builtInMachines(): { roles: RoleMachine[]; bots: RoleMachine[] } {
  const ofRoles = BUILT_IN.roles.map(({ behaviour }) => behaviour?.mind);
  const bots = Object.values(MINDS).filter((mind) => !ofRoles.includes(mind));
  return {
    roles: BUILT_IN.roles.map(({ name }, index) => builtIn(name, ofRoles[index])),
    bots: bots.map((mind) => builtIn(idOfMind(mind), mind)),
  };
}

/** A game's roles, with no match. Making one runs the game's files. */
export class GameMachines {
  readonly roles: RoleMachine[];
  private readonly game: LoadedGame;
  private readonly kinds: RoleKind[];
  private readonly findHelpers: FindHelpers;
  private readonly uses = new Map<RoleKind, SensorUse>();

  /** @throws GameError if the game does not load. */
  constructor(private readonly source: GameSource) {
    this.game = loadGame(source, '');
    this.kinds = [...this.game.running.catalogue.roles.values()];
    const own = Object.keys(source.sources).filter((file) => !/node_modules\/|\.json$/.test(file));
    this.findHelpers = helpersIn(() => own.flatMap((file) => translated(source.sources[file])));
    // Marks change the text of functions, which charts and checks read, so they have a run of their own.
    const { running, origins, placeAt } = loadMarkedGame(source);
    const { game, roles } = running.catalogue;
    this.roles = this.kinds.map((kind) => {
      const line = origins.lineOf(game.roles, kind.name);
      return this.describe(kind, placesOf(roles.get(kind.name) ?? kind, line, origins, placeAt));
    });
  }

  /** Drives a role's machine alone. Its actions are named and not done. @throws GameError */
  move(name: string, before: BenchState | undefined, move: BenchMove): BenchState {
    const { machine, places } = this.roles.find((role) => role.name === name) ?? {};
    const mind = this.rulesOf(name)?.behaviour?.mind;
    if (!mind || !machine) throw new InputError(`The role "${name}" has no machine to drive.`);
    const run = (work: () => void) => this.game.run(work, places?.place);
    return moveBench({ mind, delayTicks: machine.delayTicks, run }, before, move);
  }

  private rulesOf(name: string) {
    return this.game.running.rules.roles.find((role) => role.name === name);
  }

  private describe(kind: RoleKind, places: RolePlaces): RoleMachine {
    const { name, base, lineage } = kind;
    const role = { name, parent: lineage.at(1), base: base?.name };
    const unused = this.unusedSensorsOf(kind).map((sensor) => ({
      ...unusedSensor(sensor),
      place: places.sensors[sensor],
    }));
    const { behaviour, actions = {} } = this.rulesOf(name) ?? {};
    if (!kind.machine || !behaviour)
      return { ...role, machine: behaviour && sheetOf(behaviour.mind), findings: unused };

    const { mind, delays = {} } = behaviour;
    try {
      const machine = this.game.run(() => {
        const sheet = sheetOf(mind, base?.behaviour?.mind);
        vetNames(mind, { role: name, actions: Object.keys(actions), delays: Object.keys(delays) });
        return sheet;
      });
      for (const sensor of Object.keys(kind.sensors ?? {}))
        machine.values[sensor] = standInReading(sensor, this.useBy(kind).texts);
      if (typeof mind.machine.config.context === 'function')
        machine.input = standInFor(kind, this.game);
      const findings = checkStates(mind.machine, this.findHelpers).map((finding) => ({
        ...finding,
        place: places.parts[finding.subject]?.place,
      }));
      return { ...role, machine, findings: [...findings, ...unused], places };
    } catch (error) {
      const message = messageOf(error);
      const state = Object.keys(places.parts).find((id) => message.includes(`state "${id}" `));
      const blamed = error instanceof GameError ? error.place : places.parts[`${state}`]?.place;
      const place = blamed ?? places.place ?? { file: this.source.entry, line: 0 };
      return {
        ...role,
        fault: { message, place, state, root: describeMachine(mind.machine) },
        findings: [],
        places,
      };
    }
  }

  /** Of the sensors that a role defines itself, those that neither it nor any that extends it reads. */
  private unusedSensorsOf({ name }: RoleKind): string[] {
    const { sensors = {} } = this.game.running.catalogue.game.roles?.[name] ?? {};
    const heirs = this.kinds.filter(({ lineage }) => lineage.includes(name));
    return Object.keys(sensors).filter(
      (sensor) => !heirs.some((heir) => this.useBy(heir).mayRead(sensor)),
    );
  }

  private useBy(kind: RoleKind): SensorUse {
    let use = this.uses.get(kind);
    if (use) return use;
    this.uses.set(kind, (use = new SensorUse(this.findHelpers)));
    if (!kind.machine) return use;
    use.addMachine(kind.machine);
    for (const action of Object.values(kind.actions ?? {})) use.addFunction(action, 2);
    return use;
  }
}

/** A file that only a game's types come from is never run, and need not be readable. */
function translated(text: string): string[] {
  try {
    return [translate(text)];
  } catch {
    return [];
  }
}
