import {
  amount,
  positive,
  seconds,
  section,
  share,
  whole,
  type SettingsOf,
} from '@isorama/sim-core';

const rarity = (name: string, weight: number, healthFactor: number, dropChance: number) =>
  section(`${name} units.`, {
    weight: amount(weight, 'Its share of group leaders, against the other weights.'),
    healthFactor: positive(healthFactor, 'Multiplies hit points.', 1000),
    dropChance: share(dropChance, 'The chance that it drops something.'),
  });

const rarities = section('A group’s leader rolls one of these.', {
  normal: rarity('Normal', 70, 1, 0.15),
  magic: rarity('Magic', 20, 1.5, 0.5),
  rare: rarity('Rare', 8, 3, 1),
  unique: rarity('Unique', 2, 5, 1),
});

const flasks = section('The survivor’s flasks.', {
  start: whole(2, 'How many of each kind it starts with.'),
  capacity: whole(5, 'How many of each kind it can carry.'),
  health: amount(400, 'Hit points from a health flask.'),
  mana: amount(250, 'Mana from a mana flask.'),
  cooldownSeconds: seconds(2, 'Time between two of one kind.'),
});

const pickups = section('Drops, and pickups placed in a scene.', {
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

export const combatSections = { rarities, flasks, pickups };
export type CombatConfig = SettingsOf<typeof combatSections>;
