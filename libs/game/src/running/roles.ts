import { LOOKS } from '@isorama/packs';
import {
  sensorTrap,
  unpackSensors,
  type Action,
  type Behaviour,
  type Body,
  type Mind,
  type MindEvent,
  type RoleRules,
} from '@isorama/sim-core';
import type { Data, Unit } from '../api/things';
import type { World } from '../api/world';
import type { RoleKind } from './catalogue';
import { USUAL_STATS } from './describe';
import type { Stage } from './stage';
import type { GameWorld } from './state';

const USUAL_BODY: Body = { ...USUAL_STATS, mana: 0, healthRegen: 0, manaRegen: 0 };
const USUAL_LOOK = LOOKS.indexOf('soldier');

/** What the roles of one game share. */
export interface RoleContext {
  stage(): Stage;
  signals: readonly string[];
  /** A name for a role's chart, which no other has. */
  chartName(role: RoleKind): string;
  /** Hears what a unit's sensors have read. */
  sensed(slot: number, readings: Data): void;
}

/** One of a game's roles, as the kernel takes it. */
export function rulesOfRole(kind: RoleKind, context: RoleContext): RoleRules<GameWorld> {
  const { name, base, machine, keys } = kind;
  const look = (LOOKS as readonly unknown[]).indexOf(kind.look);
  const actions = Object.entries(kind.actions ?? {}).map(([action, work]) => {
    const run: Action = (_, slot, { context: own, event }, params) => {
      const stage = context.stage();
      work(stage.unitAt(slot), stage.api, { context: own, event, params, ...aimOf(stage, event) });
    };
    return [action, run];
  });
  return {
    ...base,
    base: base?.name ?? name,
    team: kind.team ?? base?.team ?? 0,
    look: look >= 0 ? look : (base?.look ?? USUAL_LOOK),
    isDriven: base?.isDriven && !machine,
    playerRank: keys ? 3 : base?.playerRank,
    body: (config, variant) => ({
      ...(base?.body(config, variant) ?? USUAL_BODY),
      ...config.roles?.[name],
    }),
    behaviour: behaviourOf(kind, context),
    actions: { ...base?.actions, ...Object.fromEntries(actions) },
  };
}

function aimOf(stage: Stage, { type, x, y, target }: MindEvent) {
  if (type !== 'perform') return undefined;
  const at = typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
  return { at, target: stage.unitWithId(Number(target)) };
}

function behaviourOf(kind: RoleKind, context: RoleContext): Behaviour<GameWorld> | undefined {
  const inherited = kind.base?.behaviour;
  const { machine, sensors = {} } = kind;
  // A built-in machine reads none of the game's sensors.
  if (!machine) return inherited;

  const own = Object.keys(sensors).map((name) => [name, '']);
  const mind: Mind = {
    machine,
    id: context.chartName(kind),
    sensors: { ...inherited?.mind.sensors, ...Object.fromEntries(own) },
    signals: context.signals,
  };
  const common = {
    mind,
    delays: inherited?.delays,
    stopsAtDeath: !inherited,
    inputOf: (_: unknown, slot: number) => context.stage().unitAt(slot),
  };
  if (own.length === 0) return { ...common, sense: inherited?.sense ?? (() => 0) };

  const reader = readerOf(mind, sensors, inherited?.mind);
  return {
    ...common,
    sense(world, slot) {
      const stage = context.stage();
      const bits = reader.read(
        stage.unitAt(slot),
        stage.api,
        inherited ? inherited.sense(world, slot) : 0,
      );
      // The built-in sensors may have put it to sleep, but these could change at any time.
      if (inherited) world.units.sleepLooks[slot] = 0;
      context.sensed(slot, reader.readings);
      return bits;
    },
    tickEvent: () => ({ type: 'tick', sensors: reader.readings }),
  };
}

interface Reader {
  /** Reads every sensor into `readings`, and gives a bit for each that is true. */
  read(self: Unit, world: World, inheritedBits: number): number;
  readings: Data;
}

/**
 * A loop over the sensors would make every call and every store a slow, general one. Written out as
 * code, each has a place of its own, and the engine can inline it.
 */
function readerOf(mind: Mind, sensors: NonNullable<RoleKind['sensors']>, inherited?: Mind): Reader {
  const flags = Object.keys(inherited ? unpackSensors(inherited, 0) : {});
  const own = Object.keys(sensors);
  const fields = [
    ...flags.map((name, bit) => `${JSON.stringify(name)} = (bits & ${1 << bit}) !== 0;`),
    ...own.map((name, index) => `${JSON.stringify(name)} = sensor${index}(self, world);`),
  ];
  const ownBits = own.map(
    (name, index) => `| (read[${JSON.stringify(name)}] ? ${1 << (flags.length + index)} : 0)`,
  );
  const make = new Function(
    'trap',
    ...own.map((_, index) => `sensor${index}`),
    `let self, world, bits;
    class Readings { ${fields.join(' ')} }
    delete Readings.prototype.constructor;
    Object.setPrototypeOf(Readings.prototype, trap);
    return {
      readings: null,
      read(...given) {
        self = given[0]; world = given[1]; bits = given[2];
        const read = (this.readings = new Readings());
        return bits ${ownBits.join(' ')};
      },
    };`,
  );
  return make(sensorTrap(mind), ...Object.values(sensors));
}
