import { NODE_TYPES, readProperties, type NodeTypeName, type SceneObject } from '@isorama/scene';
import { bodyOf, teamOf, type LevelUnit, type PickupKind, type SimConfig } from '@isorama/packs';

/** A node's values. Each row below reads only those that its own type has. */
type Values = LevelUnit & { kind: PickupKind };
type Meaning = (node: Values, config: SimConfig) => string | number | undefined;

const roleOf = ({ script, role }: Values) => (script ? 'scout' : role);
const teamIn = (node: Values, { teams }: SimConfig) => teams[teamOf(node)];
const bodyIn = (node: Values, config: SimConfig): ReturnType<typeof bodyOf> | undefined =>
  bodyOf(config, roleOf(node), node.kit || teamIn(node, config).kit);

/** The setting that stands behind each property that a node may leave unset. */
const MEANINGS: Partial<Record<NodeTypeName, Record<string, Meaning | undefined>>> = {
  Unit: {
    team: (node) => teamOf(node),
    health: (node, config) => {
      const body = bodyIn(node, config);
      return body && body.health * config.rarities[node.rarity].healthFactor;
    },
    speed: (node, config) => bodyIn(node, config)?.speed,
    kit: (node, config) => teamIn(node, config).kit,
    difficulty: (node, config) => teamIn(node, config).difficulty ?? undefined,
  },
  Spawner: {
    team: (node) => teamOf(node),
    count: (node, config) =>
      node.role === 'monster' ? config.enemies.count : teamIn(node, config).size,
  },
  Pickup: { amount: ({ kind }, { pickups }) => pickups.amounts[kind] },
  Building: { team: () => 'neutral' },
  Commander: { strategy: (node, config) => teamIn(node, config).strategy },
  Zone: { team: () => 'all' },
};

/** What a match takes for a property of this node while it is unset. */
export function unsetMeaning({ type, properties }: SceneObject, name: string, config: SimConfig) {
  const meaning = type && MEANINGS[type]?.[name];
  if (!type || !meaning) return undefined;
  const { values } = readProperties(NODE_TYPES[type].schema, properties);
  return meaning(values as unknown as Values, config);
}
