import {
  amount,
  bodyFields,
  positive,
  seconds,
  section,
  share,
  whole,
  type SettingsOf,
} from '@isorama/sim-core';

interface Weapon {
  damage: number;
  pellets: number;
  range: number;
  spreadDegrees: number;
  magazine: number;
  fireSeconds: number;
  reloadSeconds: number;
  noiseRange: number;
}

const weapon = (help: string, numbers: Weapon) =>
  section(help, {
    damage: amount(numbers.damage, 'Hit points a pellet.'),
    pellets: whole(numbers.pellets, 'Pellets in a round.', 1, 100),
    range: positive(numbers.range, 'How far they fly.', 100_000),
    spreadDegrees: amount(numbers.spreadDegrees, 'The width of the cone that they fly in.', 360),
    magazine: whole(numbers.magazine, 'Rounds between reloads.', 1),
    fireSeconds: seconds(numbers.fireSeconds, 'The time that a shot takes.'),
    reloadSeconds: seconds(numbers.reloadSeconds, 'The time that a reload takes.'),
    noiseRange: amount(numbers.noiseRange, 'A shot is heard this far.'),
  });

const scouts = section('Scripted units.', {
  ...bodyFields({ health: 400, healthRegen: 2, speed: 340 }),
  stepLength: positive(100, 'How far a step goes.', 10_000),
  arriveRange: amount(30, 'A walk ends this near its goal.', 10_000),
  turnDegreesPerSecond: positive(540, 'How fast it turns and aims.', 10_800),
  jumpLength: positive(220, 'How far a jump goes.', 10_000),
  jumpSeconds: seconds(0.6, 'The time that a jump takes.'),
  crouchSeconds: seconds(0.25, 'The time that it takes to crouch, or to stand up.'),
  crouchSpeedShare: positive(0.5, 'Its speed while crouched, as a share.', 1),
  crouchSpreadShare: share(0.5, 'Its weapon’s spread while crouched, as a share.'),
  switchSeconds: seconds(0.4, 'The time that it takes to draw another weapon.'),
  startAmmo: whole(36, 'The spare rounds that it starts with. All weapons share them.'),
  maxAmmo: whole(120, 'The most spare rounds that it carries.'),
  maxArmour: amount(200, 'The most armour that it wears.'),
  armourShare: share(0.75, 'The share of damage that armour takes, while it lasts.'),
  bulletSpeed: positive(3600, 'World units a second.', 100_000),
  bulletRadius: amount(35, 'A bullet hits a foe whose centre is this near.', 10_000),
  weapons: section('A weapon pickup’s amount is the weapon’s number.', {
    pistol: weapon('Number 0, which every scout starts with.', {
      damage: 70,
      pellets: 1,
      range: 800,
      spreadDegrees: 5,
      magazine: 12,
      fireSeconds: 0.3,
      reloadSeconds: 1,
      noiseRange: 1400,
    }),
    rifle: weapon('Number 1.', {
      damage: 120,
      pellets: 1,
      range: 1200,
      spreadDegrees: 2,
      magazine: 8,
      fireSeconds: 0.45,
      reloadSeconds: 1.5,
      noiseRange: 2000,
    }),
    shotgun: weapon('Number 2.', {
      damage: 45,
      pellets: 6,
      range: 450,
      spreadDegrees: 20,
      magazine: 4,
      fireSeconds: 0.7,
      reloadSeconds: 1.8,
      noiseRange: 1800,
    }),
  }),
  sightRange: amount(1200, 'How far it sees.', 100_000),
  sightDegrees: amount(160, 'The width of its field of view.', 360),
  nearRange: amount(150, 'It sees what is this near, whichever way it faces.', 100_000),
  footstepRange: amount(700, 'It hears a unit that walks, jumps or reloads this far away.'),
  fightRange: amount(1100, 'It hears a blow or a cast this far away.'),
  noiseSeconds: seconds(0.5, 'How long a blow, a cast or a shot is heard.'),
  stepBudget: whole(
    1_000_000,
    'A script that takes more steps than this in one tick is stopped.',
    1000,
    1e9,
  ),
});

export const scoutsSections = { scouts };
export type ScoutsConfig = SettingsOf<typeof scoutsSections>;
