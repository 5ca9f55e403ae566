import { removeUnit, sendSignal, type CoreEvent, type Signal } from '@isorama/sim-core';
import { NodeHandle } from './node-handle';
import type { Registry } from './registry';
import { UnitHandle } from './unit-handle';

// The calls that the sim makes into a game's nodes and roles.

const kindOf = (self: NodeHandle | UnitHandle) =>
  self instanceof NodeHandle ? NodeHandle.kindOf(self) : UnitHandle.kindOf(self);

/** Checks the properties of those who have just come, gives them their state, and runs their `start`. */
export function startNewcomers(registry: Registry): void {
  for (const id of registry.newcomers.splice(0)) {
    const self = registry.nodeWithId(id) ?? registry.unitWithId(id);
    if (!self) continue;
    const kind = kindOf(self);
    void [self.properties, kind?.state && self.state];
    kind?.start?.(self as NodeHandle & UnitHandle, registry.api);
  }
}

/** Calls each node of the game's classes, and then each living unit of its roles, that has such a hook. */
function callEach<Hook>(
  registry: Registry,
  hookOf: (kind: { tick?: unknown; on?: Record<string, unknown> }) => unknown,
  call: (hook: Hook, self: NodeHandle | UnitHandle) => void,
): void {
  const { nodes, roles } = registry.catalogue;
  for (const kind of nodes.values()) {
    const hook = hookOf(kind) as Hook;
    // One may remove another, or add to the list.
    for (const node of hook ? registry.nodesOf(kind.name).slice() : [])
      if (registry.nodeWithId(node.id)) call(hook, node);
  }
  for (const kind of roles.values()) {
    const hook = hookOf(kind) as Hook;
    for (const unit of hook ? registry.livingUnits(kind.name) : [])
      if (unit.health > 0 && UnitHandle.kindOf(unit) === kind) call(hook, unit);
  }
}

type Hook = (self: unknown, world: unknown, signal?: unknown) => void;

export function tickAll(registry: Registry): void {
  const { api } = registry;
  callEach<Hook>(
    registry,
    ({ tick }) => tick,
    (tick, self) => tick(self, api),
  );
}

export function hear(registry: Registry, { event, to }: Signal): void {
  const { api, catalogue } = registry;
  const hookOf = ({ on = {} }: { on?: Record<string, unknown> }) =>
    Object.hasOwn(on, event.type) && (on[event.type] as Hook);
  if (!to) {
    if (hookOf(catalogue.game)) catalogue.game.on?.[event.type](api, event);
    return callEach<Hook>(registry, hookOf, (hook, self) => hook(self, api, event));
  }
  for (const id of to) {
    const self = registry.unitWithId(id) ?? registry.nodeWithId(id);
    const hook = self && hookOf(kindOf(self) ?? {});
    if (hook) hook(self, api, event);
  }
}

/** Tells units of the game's roles of the hits and deaths from the event `first` on. Gives where it stopped. */
export function tellOfHarm(registry: Registry, first: number): number {
  const { world, api } = registry;
  const events = world.state.events as CoreEvent[];
  const unitOf = (id: number) => {
    const slot = world.slotOfId.get(id);
    return slot === undefined ? undefined : registry.unitAt(slot);
  };
  // A death may lead to more.
  for (let index = first; index < events.length; index++) {
    const event = events[index];
    if (event.type !== 'hit' && event.type !== 'death') continue;
    const self = unitOf(event.unit);
    const kind = self && UnitHandle.kindOf(self);
    if (!kind) continue;
    if (event.type === 'death') {
      kind.died?.(self, api, unitOf(event.by));
    } else if (
      kind.on?.hurt ||
      world.memoOfRole(world.rules.roleIndex(kind.name))?.listensTo('hurt')
    ) {
      sendSignal(world, { type: 'hurt', by: event.by, amount: event.amount }, [event.unit]);
    }
  }
  return events.length;
}

/** Takes out the units that the game has removed. Until now, its code could still read them. */
export function sweep({ world }: Registry): void {
  for (const slot of world.state.corpses.filter((each) => world.units.leaving[each]))
    removeUnit(world, slot);
}
