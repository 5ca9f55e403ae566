import {
  amount,
  bodyFields,
  flag,
  MAX_SPAWNED,
  positive,
  seconds,
  section,
  share,
  whole,
  type PackSettings,
  type SettingsOf,
} from '@isorama/sim-core';
import { abilitySchema, type Ability } from '../combat/abilities';
import type { LogicWorld } from '../logic/world';

const skill = (help: string, ability: Partial<Ability> & { name: string }) =>
  abilitySchema.prefault({ power: 200, ...ability }).describe(help);

const player = section('The survivor.', {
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

const enemies = section('Monsters.', {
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

const survivor = section('The survivor bot.', {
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
  holdTicks: whole(
    4,
    'On open, endless ground it holds its keys this long between decisions.',
    1,
    30,
  ),
  stuckUnits: amount(30, 'Less progress than this means stuck.'),
  stuckTicks: whole(60, 'The time over which progress is measured.', 1),
});

const sections = { player, enemies, survivor };
export type SurvivalConfig = SettingsOf<typeof sections>;
export type SurvivalWorld = LogicWorld & { config: SurvivalConfig };

export const survivalSettings: PackSettings = {
  sections,
  ranges: [['enemies', 'wanderMinSeconds', 'wanderMaxSeconds']],
  presets: {
    survival: {},
    hard: {
      enemies: { count: 80, health: 300, damage: 250, speedShare: 0.88, aggroRange: 900 },
    },
    horde: {
      player: { health: 1e9 },
      enemies: { count: 10_000, aggroRange: 1e6 },
      spawning: { arcDegrees: 360, respawnSeconds: 0, corpseSeconds: 1 },
      terrain: { startCells: 64, growCells: 24, growMarginCells: 16, plotUnits: 700 },
      pickups: { dropSeconds: 3 },
    },
  },
};
