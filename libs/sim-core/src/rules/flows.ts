import { FlowFieldAcross } from '@isorama/nav';
import { distanceSquared, Intent, type Units } from '../state/units';
import type { World } from '../world';
import { footingOf } from './stairs';

/** A field spreads this many times as far as the farthest follower, to allow for detours. */
const DETOUR = 1.4;
/** A field's reach is rounded up to this many cells, so that a still target's is seldom rebuilt. */
const REACH_STEP = 16;

let followers = new Int32Array(0);

/** Gives each unit that a crowd is after a flow field, and aims it again now and then. */
export function aimFlows(world: World): void {
  const { state, ground, flowFields } = world;
  const { crowdSize } = world.config.movement;
  if (state.flows.size > 0 ? isDue(world) : hasFollowers(state.units, crowdSize)) findCrowds(world);
  if (state.flows.size + flowFields.size === 0) return;

  for (const id of flowFields.keys()) if (!state.flows.has(id)) flowFields.delete(id);
  for (const [id, flow] of state.flows) {
    const { nav } = ground;
    const builtFrom = `${flow.x},${flow.y},${flow.floor},${flow.reach},${nav.version}`;
    const built = flowFields.get(id);
    if (built?.nav === nav && built.builtFrom === builtFrom) continue;
    const field = (built?.field ?? new FlowFieldAcross()).build(nav, flow, flow.reach);
    flowFields.set(id, { field, nav, builtFrom });
  }
}

function isDue(world: World): boolean {
  for (const [id, { refreshAt }] of world.state.flows)
    if (world.state.tick >= refreshAt || world.livingSlot(id) < 0) return true;
  return false;
}

function hasFollowers({ size, intent }: Units, least: number): boolean {
  let count = 0;
  for (let slot = 0; size > least && slot < size; slot++)
    count += +(intent[slot] === Intent.Follow);
  return count >= least;
}

function findCrowds(world: World): void {
  const { units, state, config, ground } = world;
  const { crowdSize, flowRefreshTicks } = config.movement;
  const { size, intent, targetSlot, floor } = units;
  if (followers.length < size) followers = new Int32Array(intent.length);
  followers.fill(0, 0, size);
  const targets: number[] = [];
  for (let slot = 0; slot < size; slot++) {
    if (intent[slot] === Intent.Follow && ++followers[targetSlot[slot]] === crowdSize)
      targets.push(targetSlot[slot]);
  }

  state.flows.clear();
  for (const target of targets.filter((slot) => units.health[slot] > 0)) {
    const at = footingOf(world, target);
    let farthest = 0;
    let highest = target;
    const storeysFrom = (slot: number) => Math.abs(floor[slot] - floor[target]);
    for (let slot = 0; slot < size; slot++) {
      if (intent[slot] !== Intent.Follow || targetSlot[slot] !== target) continue;
      farthest = Math.max(farthest, distanceSquared(units, slot, at.x, at.y));
      if (floor[slot] !== floor[target] && storeysFrom(slot) > storeysFrom(highest)) highest = slot;
    }
    // The way of one from the farthest floor stands for what stairs add.
    const byStairs = highest === target ? 0 : ground.costOfPath(footingOf(world, highest), at);
    const cells =
      (Math.sqrt(farthest) + (byStairs < Infinity ? byStairs : 0)) * ground.cellsPerUnit * DETOUR;
    const reach = REACH_STEP * Math.ceil(cells / REACH_STEP + 1);
    state.flows.set(units.id[target], {
      ...ground.cellOf(at),
      reach,
      refreshAt: state.tick + flowRefreshTicks,
    });
  }
}
