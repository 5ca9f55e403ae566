import { LOOKS } from '@isorama/packs';
import {
  pointOn,
  type Action,
  type Behaviour,
  type Body,
  type Mind,
  type MindEvent,
  type RoleRules,
} from '@isorama/sim-core';
import type { RoleKind } from './catalogue';
import { USUAL_STATS } from './describe';
import { readerOf, type SensorReader } from './sensor-reader';
import type { Registry } from './registry';
import type { GameWorld } from './state';

const USUAL_BODY: Body = { ...USUAL_STATS, mana: 0, healthRegen: 0, manaRegen: 0 };
const USUAL_LOOK = LOOKS.indexOf('soldier');

/** What the roles of one game share. */
export interface RoleContext {
  /** It is replaced at each restore. */
  registry: Registry;
  signals: readonly string[];
  /** The names of all the packs' looks. */
  looks: readonly string[];
  /** A name for a role's chart, which no other has. */
  chartName(role: RoleKind): string;
  /** By role, for those that have sensors of their own. */
  readers: Map<string, SensorReader>;
}

/** One of a game's roles, as the kernel takes it. */
export function rulesOfRole(kind: RoleKind, context: RoleContext): RoleRules<GameWorld> {
  const { name, base, machine, keys } = kind;
  const look = kind.look ? context.looks.indexOf(kind.look) : -1;
  const actions = Object.entries(kind.actions ?? {}).map(([action, work]) => {
    const run: Action = (_, slot, { context: own, event }, params) => {
      const { registry } = context;
      work(registry.unitAt(slot), registry.api, {
        context: own,
        event,
        params,
        ...aimOf(registry, event),
      });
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

function aimOf(registry: Registry, { type, x, y, floor, target }: MindEvent) {
  if (type !== 'perform') return undefined;
  const at =
    typeof x === 'number' && typeof y === 'number' ? pointOn(x, y, Number(floor)) : undefined;
  return { at, target: registry.unitWithId(Number(target)) };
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
    inputOf: (_: unknown, slot: number) => context.registry.unitAt(slot),
  };
  if (own.length === 0) return { ...common, sense: inherited?.sense ?? (() => 0) };

  const reader = readerOf(mind, sensors, inherited?.mind);
  context.readers.set(kind.name, reader);
  return {
    ...common,
    readings: reader,
    sense(world, slot) {
      const bits = inherited ? inherited.sense(world, slot) : 0;
      // The built-in sensors may have put it to sleep, but the game's could change at any time.
      if (inherited) world.units.wakesAt[slot] = 0;
      const { registry } = context;
      return reader.read(registry.unitAt(slot), registry.api, slot, bits);
    },
  };
}
