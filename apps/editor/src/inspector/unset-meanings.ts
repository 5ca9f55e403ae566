import { bodyOf, teamOf, type LevelUnit, type PickupKind, type SimConfig } from '@isorama/packs';
import { ROLES } from '@isorama/packs/level';
import type { NodeTypeName, SceneObject } from '@isorama/scene';
import { roleOf, valuesOf } from '../nodes/roles';

/** A node's values, with its team filled in. Each row below reads only those that its type has. */
type Values = LevelUnit & { kind: PickupKind; team: number; base: string };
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
      const { health } = bodyIn(node, config);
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

/** What a match takes for a property of this node while it is unset. */
export function unsetMeaning(object: SceneObject, name: string, config: SimConfig) {
  const meaning = object.type && MEANINGS[object.type]?.[name];
  if (!meaning) return undefined;
  const description = object.scene.settings.game?.description;
  const node = { ...valuesOf(object), ...roleOf(object) } as unknown as Values;
  // Only its code can tell what a game's role is like.
  const hasRole = object.type === 'Unit' || object.type === 'Spawner';
  if (hasRole && !description && !ROLES.some((role) => role === node.role)) return undefined;
  return meaning({ ...node, team: teamOf(node, description) }, config);
}
