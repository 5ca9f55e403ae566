import type { LevelEdit } from '@isorama/packs';
import {
  findName,
  pointOn,
  type LevelNode,
  type LevelObject,
  type WrittenProperties,
} from '@isorama/sim-core';
import type { Registry } from './registry';
import { logicObjectsIn } from './wiring';

/** One of Isorama's own nodes as an object, with its values as its properties. */
function asObject(
  className: string,
  { key, name, x, y, floor, ...values }: LevelNode,
): LevelObject {
  const { properties, ...rest } = values as { properties?: WrittenProperties };
  return {
    key,
    name,
    ...pointOn(x, y, floor),
    class: className,
    properties: { ...properties, ...rest },
  };
}

/** All that a game can read as nodes: its own, Isorama's, and any other object that one refers to. */
function objectsIn(registry: Registry, edit: LevelEdit): LevelObject[] {
  const { catalogue, world } = registry;
  const logic = logicObjectsIn(registry, edit);
  const { objects = [], spawners, labels, furniture } = edit;
  const classes = [...catalogue.nodes.keys()];
  const holders = [...objects, ...spawners, ...world.state.placed.values()];
  const referred = new Set(
    holders
      .flatMap(({ properties = {} }) => Object.values(properties))
      .map((value) => (typeof value === 'object' ? value.node : undefined)),
  );
  for (const { key } of logic) referred.delete(key);
  const zones = edit.zones.map(({ width, height, outline, line, ...zone }) => ({
    ...asObject('Zone', { ...zone, x: zone.x + width / 2, y: zone.y + height / 2 }),
    area: { x: zone.x, y: zone.y, width, height, outline, line },
  }));
  return [
    ...objects.flatMap((object) => {
      const defined = findName(object.class, classes);
      return defined ? { ...object, class: defined } : referred.has(object.key) ? object : [];
    }),
    ...logic,
    ...zones,
    ...labels.map((node) => asObject('Label', node)),
    ...spawners.map((node) => asObject('Spawner', node)),
    ...furniture.map((node) => asObject('Furniture', node)),
  ];
}

/** Brings the match's nodes up to a level. One that is still there keeps its id and its state. */
export function takeInEdit(registry: Registry, edit: LevelEdit): void {
  const { world } = registry;
  const { state } = world;
  const before = new Map(state.nodes.map((record) => [record.node.key, record]));
  const departed = new Set(state.departed.map(({ key }) => key));
  state.nodes = state.nodes.filter(({ node }) => node.key === '');
  registry.forgetAll();
  for (const node of objectsIn(registry, edit)) {
    const kept = before.get(node.key);
    if (kept?.node.class === node.class) {
      const isMoved =
        kept.node.x !== node.x || kept.node.y !== node.y || kept.node.floor !== node.floor;
      state.nodes.push({ ...kept, ...(isMoved && { floor: 0, ...world.fromTiles(node) }), node });
    } else if (!departed.has(node.key)) {
      registry.addNode(node, world.fromTiles(node));
    }
  }
}
