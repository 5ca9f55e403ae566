import { fire, foldWord, LOGIC_LISTS, originOf, type LevelEdit } from '@isorama/packs';
import {
  findName,
  pointOn,
  sendSignal,
  type LevelObject,
  type WrittenProperties,
} from '@isorama/sim-core';
import type { Data, Thing } from '../api/things';
import { NodeHandle } from './node-handle';
import type { Registry } from './registry';

// How a game's nodes and roles join the links and exits of the logic pack.

/** The logic nodes whose classes the game has not taken, as objects that its code can read. */
export function logicObjectsIn({ catalogue }: Registry, edit: LevelEdit): LevelObject[] {
  const written = new Map(edit.objects?.map((object) => [object.key, object]));
  return Object.entries(LOGIC_LISTS).flatMap(([className, list]) =>
    (findName(className, [...catalogue.nodes.keys()]) ? [] : (edit[list] ?? [])).map((node) => {
      const { key, name, x, y, floor, ...values } = node;
      const { properties, area } = written.get(key) ?? {};
      const plain = Object.entries(values).filter(([, value]) => typeof value !== 'object');
      const all = { ...properties, ...Object.fromEntries(plain) } as WrittenProperties;
      return {
        key,
        name,
        ...pointOn(x, y, floor),
        class: className,
        properties: all,
        ...(area && { area }),
      };
    }),
  );
}

/** Sets off the links from the node, the Unit or the Spawner behind a signal's sender. */
export function fireLinks({ world }: Registry, from: Thing, signal: string): void {
  if (world.state.logic.links.length === 0) return;
  const slot = world.slotOfId.get(from.id);
  const key =
    slot === undefined ? NodeHandle.keyOf(from as NodeHandle) : originOf(world, slot)?.key;
  if (key) fire(world, key, signal, { times: 1, by: slot === undefined ? 0 : from.id });
}

/** Lets links reach the game's nodes, and a player take their `state` through an Exit. */
export function joinLogic(registry: Registry): void {
  const { world } = registry;
  world.receivers.push((key, action, { times, by }) => {
    const node = registry.nodeWithKey(key);
    const kind = node && NodeHandle.kindOf(node);
    if (!kind) return false;
    const spelt = (parts = {}) => Object.keys(parts).find((name) => foldWord(name) === action);
    const [own, heard] = [spelt(kind.actions), spelt(kind.on)];
    for (let done = 0; done < times && registry.nodeWithId(node.id); done++) {
      registry.spend(20);
      if (own) node.do(own, { by: registry.unitWithId(by) });
      else if (heard) sendSignal(world, { type: heard, by }, [node.id]);
    }
    return true;
  });
  world.keepers.game = {
    pack: (slot) => world.state.unitStates.get(world.units.id[slot]),
    unpack: (slot, kept) => void world.state.unitStates.set(world.units.id[slot], kept as Data),
  };
}
