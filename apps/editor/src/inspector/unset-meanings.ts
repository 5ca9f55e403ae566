import { bodyOf, teamOf, type LevelUnit, type PickupKind, type SimConfig } from '@isorama/packs';
import { itemOf, ROLES } from '@isorama/packs/level';
import type { NodeTypeName, Scene, SceneObject } from '@isorama/scene';
import { roleOf, valuesOf } from '../nodes/roles';
import { wiringOf, type Wiring } from '../nodes/wiring';
import { modeOf } from '../wiring/overlays/routes';

/** A node's values, with its team filled in. Each row below reads only those that its type has. */
type Values = LevelUnit & { kind: PickupKind; team: number; base: string; variantHealth: number };
type Meaning = (node: Values, config: SimConfig) => string | number | undefined;

/** The section of SimConfig that a game adds for its roles. */
type RoleStats = { roles?: Record<string, { health?: number; speed?: number }> };

const teamIn = ({ team }: Values, { teams }: SimConfig) => teams[team];
const bodyIn = (node: Values, config: SimConfig & RoleStats) => ({
  ...bodyOf(config, node.base, node.kit || teamIn(node, config).kit),
  ...config.roles?.[node.role],
});

/** The setting that stands behind each property that a node may leave unset. */
const MEANINGS: Partial<Record<NodeTypeName, Record<string, Meaning | undefined>>> = {
  Unit: {
    team: ({ team }) => team,
    health: (node, config) => {
      const health = node.variantHealth || bodyIn(node, config).health;
      return health && health * config.rarities[node.rarity].healthFactor;
    },
    speed: (node, config) => bodyIn(node, config).speed,
    kit: (node, config) => teamIn(node, config).kit,
    difficulty: (node, config) => teamIn(node, config).difficulty ?? undefined,
  },
  Spawner: {
    team: ({ team }) => team,
    count: (node, config) =>
      node.base === 'monster' ? config.enemies.count : teamIn(node, config).size,
  },
  Pickup: { amount: ({ kind }, { pickups }) => (kind === 'item' ? 1 : pickups.amounts[kind]) },
  Building: { team: () => 'neutral' },
  Commander: { strategy: (node, config) => teamIn(node, config).strategy },
  Zone: { team: () => 'all' },
};

type WiredMeaning = (node: SceneObject, wiring: Wiring) => string | number | undefined;

const none = () => 'none';
const ofRole = () => 'its role’s';
const autoStart: WiredMeaning = ({ key }, wiring) =>
  wiring.countLinksTo(key, 'start') > 0 ? 'off' : 'on';
const ofVariant =
  (stat: 'health' | 'speed'): WiredMeaning =>
  (node, wiring) => {
    const variant = wiring.outOf(node.key).find(({ name }) => name === 'variant')?.to;
    return variant && (valuesOf(variant)[stat] as number | undefined);
  };

/** Those that follow from the scene, and not from a setting. */
const WIRED_MEANINGS: Partial<Record<NodeTypeName, Record<string, WiredMeaning | undefined>>> = {
  Unit: { carries: none, speed: ofVariant('speed') },
  Spawner: { autoStart, waves: none },
  Pickup: { item: ({ name }) => itemOf({ name }) },
  Zone: { requires: none },
  Door: { key: none, openTile: none },
  Switch: { requires: none, team: () => 'players', onTile: () => 'the same' },
  Timer: { autoStart },
  Counter: { count: ({ key }, wiring) => Math.max(1, wiring.countLinksTo(key, 'add')) },
  Ending: { winner: none },
  Route: { mode: modeOf },
  Exit: { entrance: () => 'the start', requires: none },
  Variant: { health: ofRole, speed: ofRole, damage: ofRole, radius: ofRole },
};

/** What a match of `scene` takes for a property of this node while it is unset. */
export function unsetMeaning(
  object: SceneObject,
  name: string,
  config: SimConfig,
  scene: Scene = object.scene,
) {
  const wired = object.type && WIRED_MEANINGS[object.type]?.[name]?.(object, wiringOf(scene));
  if (wired !== undefined) return wired;
  const meaning = object.type && MEANINGS[object.type]?.[name];
  if (!meaning) return undefined;
  const description = object.scene.settings.game?.description;
  const node = { ...valuesOf(object), ...roleOf(object) } as unknown as Values;
  // Only its code can tell what a game's role is like.
  const hasRole = object.type === 'Unit' || object.type === 'Spawner';
  if (hasRole && !description && !ROLES.some((role) => role === node.role)) return undefined;
  const health = object.type === 'Unit' ? ofVariant('health')(object, wiringOf(scene)) : undefined;
  return meaning(
    { ...node, team: teamOf(node, description), variantHealth: Number(health ?? 0) },
    config,
  );
}
