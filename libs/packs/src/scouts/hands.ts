import { between, rotated, toTicks } from '@isorama/sim-core';
import { abilitySchema } from '../combat/abilities';
import { launchProjectile } from '../combat/projectiles';
import { WEAPONS } from './level';
import { finish, lasting, type HandsAction, type Scout, type ScoutsWorld } from './scout';

const BULLET = abilitySchema.parse({ name: 'Bullet', targeting: 'projectile' });

export function beginHands({ config }: ScoutsWorld, scout: Scout, order: HandsAction): void {
  const { magazine, fireSeconds, reloadSeconds } = config.scouts.weapons[scout.weapon];
  const rounds = scout.loaded[scout.weapon] ?? 0;
  const begin = (seconds: number) => (scout.hands = { ...order, ...lasting(toTicks(seconds)) });

  if (order.action === 'fire' && rounds > 0) begin(fireSeconds);
  else if (
    order.action === 'reload' &&
    scout.weapon in scout.loaded &&
    rounds < magazine &&
    scout.ammo > 0
  )
    begin(reloadSeconds);
  else if (
    order.action === 'draw' &&
    WEAPONS.includes(order.weapon) &&
    order.weapon in scout.loaded
  )
    begin(order.weapon === scout.weapon ? 0 : config.scouts.switchSeconds);
  else finish(scout, 'hands', false);
}

/** A shot leaves as its action begins. A reload and a change of weapon count once they end. */
export function moveHands(world: ScoutsWorld, slot: number, scout: Scout): void {
  const { hands, weapon } = scout;
  if (!hands) return;
  if (hands.action === 'fire' && hands.ticksLeft === hands.ticks) shoot(world, slot, scout);
  if (--hands.ticksLeft > 0) return;

  if (hands.action === 'draw') scout.weapon = hands.weapon;
  if (hands.action === 'reload') {
    const rounds = scout.loaded[weapon] ?? 0;
    const room = Math.max(0, world.config.scouts.weapons[weapon].magazine - rounds);
    const added = Math.min(room, scout.ammo);
    scout.loaded[weapon] = rounds + added;
    scout.ammo -= added;
  }
  finish(scout, 'hands', true);
}

function shoot(world: ScoutsWorld, slot: number, scout: Scout): void {
  const { units, state } = world;
  const { weapons, bulletSpeed, bulletRadius, crouchSpreadShare } = world.config.scouts;
  const { damage, pellets, range, spreadDegrees } = weapons[scout.weapon];
  const bullet = { ...BULLET, power: damage, range, speed: bulletSpeed, radius: bulletRadius };
  const stray = (spreadDegrees / 2) * (scout.crouched ? crouchSpreadShare : 1);
  for (let pellet = 0; pellet < pellets; pellet++) {
    const degrees = between(world.random('shots'), -stray, stray);
    launchProjectile(world, slot, rotated(scout.facing, degrees), bullet);
  }
  scout.loaded[scout.weapon] = (scout.loaded[scout.weapon] ?? 0) - 1;
  units.struckAt[slot] = state.tick;
  world.announce({ type: 'cast', ...world.subject(slot), ability: scout.weapon });
}
