import { removeUnit, sendSignal, type CoreEvent, type Signal } from '@isorama/sim-core';
import { NodeHandle } from './node-handle';
import type { Stage } from './stage';
import { UnitHandle } from './unit-handle';

// The calls that the sim makes into a game's nodes and roles.

const kindOf = (self: NodeHandle | UnitHandle) =>
  self instanceof NodeHandle ? NodeHandle.kindOf(self) : UnitHandle.kindOf(self);

/** Checks the properties of those who have just come, gives them their state, and runs their `start`. */
export function startNewcomers(stage: Stage): void {
  for (const id of stage.newcomers.splice(0)) {
    const self = stage.nodeWithId(id) ?? stage.unitWithId(id);
    if (!self) continue;
    const kind = kindOf(self);
    void [self.properties, kind?.state && self.state];
    kind?.start?.(self as NodeHandle & UnitHandle, stage.api);
  }
}

/** Calls each node of the game's classes, and then each living unit of its roles, that has such a hook. */
function callEach<Hook>(
  stage: Stage,
  hookOf: (kind: { tick?: unknown; on?: Record<string, unknown> }) => unknown,
  call: (hook: Hook, self: NodeHandle | UnitHandle) => void,
): void {
  const { nodes, roles } = stage.catalogue;
  for (const kind of nodes.values()) {
    const hook = hookOf(kind) as Hook;
    // One may remove another, or add to the list.
    for (const node of hook ? stage.nodesOf(kind.name).slice() : [])
      if (stage.nodeWithId(node.id)) call(hook, node);
  }
  for (const kind of roles.values()) {
    const hook = hookOf(kind) as Hook;
    for (const unit of hook ? stage.livingUnits(kind.name) : [])
      if (unit.health > 0 && UnitHandle.kindOf(unit) === kind) call(hook, unit);
  }
}

type Hook = (self: unknown, world: unknown, signal?: unknown) => void;

export function tickAll(stage: Stage): void {
  const { api } = stage;
  callEach<Hook>(
    stage,
    ({ tick }) => tick,
    (tick, self) => tick(self, api),
  );
}

export function hear(stage: Stage, { event, to }: Signal): void {
  const { api, catalogue } = stage;
  const hookOf = ({ on = {} }: { on?: Record<string, unknown> }) =>
    Object.hasOwn(on, event.type) && (on[event.type] as Hook);
  if (!to) {
    if (hookOf(catalogue.game)) catalogue.game.on?.[event.type](api, event);
    return callEach<Hook>(stage, hookOf, (hook, self) => hook(self, api, event));
  }
  for (const id of to) {
    const self = stage.unitWithId(id) ?? stage.nodeWithId(id);
    const hook = self && hookOf(kindOf(self) ?? {});
    if (hook) hook(self, api, event);
  }
}

/** Tells units of the game's roles of the hits and deaths from the event `first` on. Gives where it stopped. */
export function tellOfHarm(stage: Stage, first: number): number {
  const { world, api } = stage;
  const events = world.state.events as CoreEvent[];
  const unitOf = (id: number) => {
    const slot = world.slotOfId.get(id);
    return slot === undefined ? undefined : stage.unitAt(slot);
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
export function sweep({ world }: Stage): void {
  for (const slot of world.state.corpses.filter((each) => world.units.leaving[each]))
    removeUnit(world, slot);
}
