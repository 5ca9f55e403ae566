import { MAX_SPAWNED } from '../level';
import { abilitySchema, type Ability } from './kits';
import { amount, bodyFields, flag, positive, seconds, section, share, whole } from './fields';

const skill = (help: string, ability: Partial<Ability> & { name: string }) =>
  abilitySchema.prefault({ power: 200, ...ability }).describe(help);

export const playerSection = section('The survivor.', {
  ...bodyFields({ health: 1000, mana: 500, healthRegen: 5, manaRegen: 10, speed: 400 }),
  area: skill('Hits every foe near the aim point.', {
    name: 'Area',
    targeting: 'ground',
    range: 7500,
    radius: 250,
    cost: 60,
    cooldownTicks: 120,
  }),
  projectile: skill('Hits the first foe in its way.', {
    name: 'Projectile',
    targeting: 'projectile',
    range: 800,
    radius: 80,
    cost: 15,
    cooldownTicks: 30,
  }),
  melee: skill('Hits every foe in a cone.', {
    name: 'Melee',
    targeting: 'cone',
    range: 150,
    cost: 2,
    cooldownTicks: 36,
  }),
});

export const enemiesSection = section('Monsters.', {
  count: whole(25, 'How many a spawner keeps, unless it says otherwise.', 0, MAX_SPAWNED),
  health: positive(200, 'Hit points of a Normal one.'),
  speedShare: amount(0.75, 'Chasing speed, as a share of the player’s.', 10),
  wanderShare: share(0.4, 'Wandering speed, as a share of chasing speed.'),
  radius: positive(20, 'Half the space that it keeps from others.', 200),
  aggroRange: amount(600, 'It chases a foe this near.'),
  attackRange: positive(100, 'It attacks a foe this near, unless a wall is between them.'),
  leashRange: amount(0, 'It gives up this far from its spawn; 0 for never.'),
  damage: amount(30, 'Hit points a blow.'),
  attackSeconds: seconds(1.5, 'Time between blows.'),
  wanderRange: amount(200, 'How far from its spawn it wanders.'),
  wanderMinSeconds: seconds(2, 'The least time until a new wander goal.'),
  wanderMaxSeconds: seconds(5, 'The most time until a new wander goal.'),
});

export const spawningSection = section('How spawners work.', {
  groupMin: whole(3, 'The smallest group of monsters.', 1, 1000),
  groupMax: whole(7, 'The largest group of monsters.', 1, 1000),
  groupRadius: amount(120, 'How far a group spreads around its leader.', 10_000),
  minDistance: amount(800, 'A following spawner’s inner ring.', 100_000),
  maxDistance: amount(2000, 'Its outer ring. It widens when the count would not fit.', 100_000),
  arcDegrees: positive(180, 'The width of its arc around the player’s heading.', 360),
  cullDistance: positive(
    3000,
    'Its units vanish this far from the player. Widens with the ring.',
    200_000,
  ),
  corpseSeconds: seconds(2, 'How long the dead stay visible.'),
  respawnSeconds: seconds(5, 'Time from a death until its replacement is due.'),
});

const rarity = (name: string, weight: number, healthFactor: number, dropChance: number) =>
  section(`${name} monsters.`, {
    weight: amount(weight, 'Its share of group leaders, against the other weights.'),
    healthFactor: positive(healthFactor, 'Multiplies hit points.', 1000),
    dropChance: share(dropChance, 'The chance that it drops something.'),
  });

export const raritiesSection = section('A group’s leader rolls one of these.', {
  normal: rarity('Normal', 70, 1, 0.15),
  magic: rarity('Magic', 20, 1.5, 0.5),
  rare: rarity('Rare', 8, 3, 1),
  unique: rarity('Unique', 2, 5, 1),
});

export const terrainSection = section('The endless ground of a level with no map.', {
  startCells: whole(500, 'Cells along each side at the start.', 16, 2000),
  growCells: whole(250, 'Cells added when a side grows.', 8, 1000),
  growMarginCells: whole(50, 'A side grows when the player is this near it.', 1, 1000),
  plotUnits: whole(
    450,
    'The side of the squares that each hold at most one obstacle.',
    100,
    10_000,
  ),
  density: share(0.55, 'The share of those squares that hold one.'),
});

export const flasksSection = section('The survivor’s flasks.', {
  start: whole(2, 'How many of each kind it starts with.'),
  capacity: whole(5, 'How many of each kind it can carry.'),
  health: amount(400, 'Hit points from a health flask.'),
  mana: amount(250, 'Mana from a mana flask.'),
  cooldownSeconds: seconds(2, 'Time between two of one kind.'),
});

export const pickupsSection = section('Drops, and pickups placed in a scene.', {
  reach: positive(60, 'A unit collects what is this near.', 10_000),
  dropSeconds: seconds(30, 'How long a drop lies on the ground.'),
  goldShare: share(0.5, 'The share of drops that are gold. The rest are flasks.'),
  amounts: section('What a pickup gives, unless it says otherwise.', {
    health: amount(150, 'Hit points. The survivor gets a flask instead.'),
    mana: amount(100, 'Mana. The survivor gets a flask instead.'),
    ammo: amount(24, 'Rounds.'),
    weapon: amount(1, 'The number of the weapon.'),
    armour: amount(100, 'Armour points.'),
    gold: amount(10, 'Coins.'),
  }),
});

export const survivorSection = section('The survivor bot.', {
  systems: section('Its six systems.', {
    threat: flag(true, 'Flees when danger is high.'),
    resource: flag(true, 'Drinks flasks and saves mana.'),
    combat: flag(true, 'Picks targets and skills.'),
    movement: flag(true, 'Keeps its distance and avoids being surrounded.'),
    loot: flag(true, 'Collects drops when it is safe.'),
    navigation: flag(true, 'Explores, and finds its way.'),
  }),
  sightRange: positive(1400, 'How far it sees foes, drops, goals and ground.', 100_000),
  threatRange: positive(
    900,
    'Foes add to the danger within this range, the nearer the more.',
    100_000,
  ),
  threatPerLevel: positive(1, 'The threat that raises the danger by one of its five levels.'),
  spacing: amount(260, 'The distance that it keeps from foes.', 100_000),
  packSize: whole(3, 'This many foes together are worth the area skill.', 1),
  healthFlaskBelow: share(0.5, 'It drinks below this share of health.'),
  manaFlaskBelow: share(0.15, 'It drinks below this share of mana.'),
  manaReserve: share(0.2, 'Below this share it saves its mana for packs and close fights.'),
  exploreUnits: positive(
    500,
    'The width of the strip that it covers on a patrol, or on endless ground.',
    100_000,
  ),
  patienceSeconds: seconds(
    20,
    'How long foes and loot may keep it from a goal or from new ground; 0 for no limit.',
  ),
  stuckUnits: amount(30, 'Less progress than this means stuck.'),
  stuckTicks: whole(60, 'The time over which progress is measured.', 1),
});
