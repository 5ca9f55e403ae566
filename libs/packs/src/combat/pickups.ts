import { bodyAt, floorOf, footingOf, toTicks, type WorldPoint } from '@isorama/sim-core';
import { itemOf, RARITIES, type LevelPickup, type PickupKind } from './level';
import type { CombatWorld, Flask, Gear, Pickup } from './world';

export function addPickup(
  world: CombatWorld,
  at: WorldPoint,
  kind: PickupKind,
  details: Partial<Pickup>,
): void {
  const { x, y } = at;
  const amount = details.amount ?? (kind === 'item' ? 1 : world.config.pickups.amounts[kind]);
  world.state.pickups.push({
    id: world.takeId(),
    x,
    y,
    ...floorOf(at),
    kind,
    readyAt: 0,
    goneAt: 0,
    respawnTicks: 0,
    ...details,
    amount,
  });
}

export function placePickup(world: CombatWorld, node: LevelPickup): void {
  addPickup(world, world.fromTiles(node), node.kind, {
    key: node.key,
    ...(node.look && { look: node.look }),
    name: node.name,
    item: node.kind === 'item' ? itemOf(node) : undefined,
    amount: node.amount,
    respawnTicks: toTicks(node.respawnSeconds),
  });
}

export function dropLoot(world: CombatWorld, slot: number): void {
  const { config, units, state } = world;
  const random = world.random('loot');
  if (random() >= config.rarities[RARITIES[units.rarity[slot]]].dropChance) return;
  const kind = random() < config.pickups.goldShare ? 'gold' : random() < 0.5 ? 'health' : 'mana';
  const goneAt = state.tick + Math.max(1, toTicks(config.pickups.dropSeconds));
  addPickup(world, footingOf(world, slot), kind, { goneAt });
}

export function collectPickups(world: CombatWorld): void {
  const { state } = world;
  const { tick, pickups } = state;
  if (pickups.length === 0) return;
  const claims = claimsOf(world);
  if (claims.length > 0) settle(world, claims);
  let hasGone = false;
  for (const pickup of pickups) hasGone ||= isGone(pickup, tick);
  if (hasGone) state.pickups = pickups.filter((pickup) => !isGone(pickup, tick));
}

const isGone = ({ goneAt }: Pickup, tick: number) => goneAt !== 0 && goneAt <= tick + 1;

/** A unit that is within reach of a pickup. */
interface Claim {
  slot: number;
  gear: Gear;
  pickup: Pickup;
  squared: number;
}

function claimsOf(world: CombatWorld): Claim[] {
  const { state, units, config } = world;
  const { tick } = state;
  const { reach } = config.pickups;
  const claims: Claim[] = [];
  for (const [id, gear] of state.gear) {
    const slot = world.livingSlot(id);
    if (slot < 0) continue;
    const x = units.x[slot];
    const y = units.y[slot];
    for (const pickup of world.pickups.around(x, y, reach)) {
      const squared = (x - pickup.x) * (x - pickup.x) + (y - pickup.y) * (y - pickup.y);
      if (squared <= reach * reach && tick >= pickup.readyAt && world.isOnFloorOf(slot, pickup))
        claims.push({ slot, gear, pickup, squared });
    }
  }
  return claims;
}

function settle(world: CombatWorld, claims: Claim[]): void {
  const {
    units,
    state: { tick },
  } = world;
  claims.sort((a, b) => a.squared - b.squared || units.lot[a.slot] - units.lot[b.slot]);
  for (const { slot, gear, pickup } of claims) {
    if (tick < pickup.readyAt || !world.ground.canSee(world.positionOf(slot), pickup)) continue;
    if (take(world, slot, gear, pickup)) takePickup(world, slot, pickup);
  }
}

/** Takes it off the ground, once a unit has been given what it holds. */
export function takePickup(world: CombatWorld, slot: number, pickup: Pickup): void {
  world.announce({ type: 'pickup', ...world.subject(slot), kind: pickup.kind });
  pickup.readyAt = world.state.tick + Math.max(1, pickup.respawnTicks);
  if (pickup.respawnTicks === 0) pickup.goneAt = pickup.readyAt;
  for (const tell of world.onTaken) tell(slot, pickup);
}

/** False if the unit has no use for it, so that it stays where it is. */
function take(world: CombatWorld, slot: number, gear: Gear, pickup: Pickup): boolean {
  const { kind, amount } = pickup;
  switch (kind) {
    case 'gold':
      gear.gold += amount;
      return true;
    case 'health':
    case 'mana':
      if (!world.roles[world.units.role[slot]].hasFlasks)
        return replenish(world, slot, gear, kind, amount);
      if (gear.flasks[kind] >= world.config.flasks.capacity) return false;
      gear.flasks[kind]++;
      return true;
    default:
      return world.takers.some((offer) => offer(slot, pickup));
  }
}

function replenish(
  world: CombatWorld,
  slot: number,
  gear: Gear,
  kind: Flask,
  amount: number,
): boolean {
  const { health, maxHealth } = world.units;
  const lacking =
    kind === 'health' ? maxHealth[slot] - health[slot] : bodyAt(world, slot).mana - gear.mana;
  if (lacking <= 0) return false;
  if (kind === 'health') health[slot] += Math.min(amount, lacking);
  else gear.mana += Math.min(amount, lacking);
  return true;
}

export function drinkFlask(world: CombatWorld, slot: number, flask: Flask): void {
  const { state, config } = world;
  const gear = state.gear.get(world.units.id[slot]);
  if (!gear || !(gear.flasks[flask] > 0) || state.tick < gear.flaskReadyAt[flask]) return;
  if (!replenish(world, slot, gear, flask, config.flasks[flask])) return;
  gear.flasks[flask]--;
  gear.flaskReadyAt[flask] = state.tick + toTicks(config.flasks.cooldownSeconds);
}
