import { endMatch, hurt, perform, sendSignal, type LevelNode } from '@isorama/sim-core';
import { actOnCounter, actOnTimer } from './clockwork';
import { actOnDoor, settleDoors } from './doors';
import { foldWord, UNNAMED_ENDINGS } from './level';
import { actOnSpawner } from './waves';
import type { Firing, LogicEvent, LogicWorld } from './world';

/** How long a link shows as having fired. */
export const PULSE_TICKS = 45;

/**
 * Lets each link that has been set off act, and those that they set off in turn. A link acts once
 * in a tick. If it is set off again it waits for the next, so a loop goes round once a tick.
 */
export function runLinks(world: LogicWorld): void {
  const { firings, firedAt, logic, tick } = world.state;
  for (const [index, at] of firedAt) if (tick - at >= PULSE_TICKS) firedAt.delete(index);
  // A map's iterator goes on to the entries that are added while it runs.
  for (const [index, firing] of firings) {
    if (firedAt.get(index) === tick) continue;
    firings.delete(index);
    firedAt.set(index, tick);
    const link = logic.links[index];
    const [from, to] = [logic.ends[link.from], logic.ends[link.to]];
    const text = `${titleOf(from)}: ${link.signal} → ${titleOf(to)}: ${link.action}`;
    const cause = { unit: firing.by, team: 0, ...world.fromTiles(from) };
    world.announce<LogicEvent>({ type: 'link', ...link, text, ...cause });
    act(world, link.to, link.action, firing);
  }
  settleDoors(world);
}

const titleOf = ({ name, key }: LevelNode) => name || `Object ${key}`;

/** Does an action of the node with this key at once. One that it does not have does nothing. */
export function trigger(world: LogicWorld, key: string, action: string): void {
  act(world, key, action, { times: 1, by: 0 });
  settleDoors(world);
}

function act(world: LogicWorld, key: string, written: string, firing: Firing): void {
  const action = foldWord(written);
  const entry = world.board.nodes.get(key);
  switch (entry?.class) {
    case 'Door':
      return actOnDoor(world, entry.node, action, firing);
    case 'Timer':
      return actOnTimer(world, entry.node, action);
    case 'Counter':
      return actOnCounter(world, entry.node, action, firing);
    case 'Ending':
      if (action === 'reach')
        endMatch(world, entry.node.name || UNNAMED_ENDINGS.ending, entry.node.winner ?? null);
      return;
    case undefined:
      if (actOnSpawner(world, key, action)) return;
      if (world.receivers.some((receive) => receive(key, action, firing))) return;
      for (const id of unitsFrom(world, key)) actOnUnit(world, id, written, firing);
  }
}

/** The ids of the living that a Unit placed, or a Spawner made. */
function unitsFrom(world: LogicWorld, key: string): number[] {
  const { state, units, census } = world;
  const spawner = state.spawners.find(({ node }) => node.key === key);
  const { slots, count } = census.living();
  const isOne = (slot: number) =>
    spawner ? units.spawner[slot] === spawner.id : state.placed.get(units.id[slot])?.key === key;
  return Array.from(slots.subarray(0, count).filter(isOne), (slot) => units.id[slot]);
}

/** An action that is not its role's is an event for its machine. */
function actOnUnit(world: LogicWorld, id: number, written: string, { by }: Firing): void {
  const slot = world.livingSlot(id);
  if (slot < 0) return;
  const spelt = (names: readonly string[]) =>
    names.find((name) => foldWord(name) === foldWord(written));
  const { actions = {}, behaviour } = world.roles[world.units.role[slot]];
  const action = spelt(Object.keys(actions));
  if (action) perform(world, slot, { type: 'perform', unit: id, action });
  else if (spelt(['kill'])) hurt(world, slot, Infinity);
  else sendSignal(world, { type: spelt(behaviour?.mind.signals ?? []) ?? written, by }, [id]);
}
