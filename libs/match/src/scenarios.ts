import { createLevel, spawnerProperties, unitProperties, type Level } from '@isorama/packs';

/** A built-in match: a level that needs no file, or a scene or world in the packaged examples. */
export type Scenario = { title: string; description: string } & (
  { level: Level } | { scene: string }
);

function endless(name: string, tileUnits: number): Level {
  const at = { x: 0.5, y: 0.5 };
  return createLevel({
    name,
    tileUnits,
    preset: name,
    units: [{ key: '1', name: 'Survivor', ...at, ...unitProperties.parse({}) }],
    spawners: [{ key: '2', name: 'Monsters', ...at, ...spawnerProperties.parse({ follow: true }) }],
  });
}

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  survival: {
    title: 'Survival',
    description: 'One bot in an endless world of monsters.',
    level: endless('survival', 250 / 23),
  },
  horde: {
    title: 'Horde',
    description: 'Ten thousand monsters, each run by the enemy machine.',
    level: endless('horde', 50),
  },
  duel: {
    title: 'Duel',
    description: 'Two-form heroes: a brawler against a kiter.',
    scene: 'scenes/duel.tmj',
  },
  bridge: {
    title: 'Bridge',
    description: 'A ship’s crew changing stations.',
    scene: 'scenes/bridge.tmj',
  },
  skirmish: {
    title: 'Skirmish',
    description: 'Two commanders and their armies.',
    scene: 'scenes/skirmish.tmj',
  },
  scout: {
    title: 'Scout',
    description: 'Three bots, each driven by a script.',
    scene: 'scenes/scout.tmj',
  },
  outpost: {
    title: 'Outpost',
    description: 'Every kind of mind, in one siege.',
    scene: 'scenes/outpost.tmj',
  },
  dungeon: {
    title: 'Dungeon',
    description: 'Keys, levers, patrols and waves, in two scenes with no code.',
    scene: 'scenes/dungeon.tmj',
  },
  tollhouse: {
    title: 'Tollhouse',
    description: 'A key upstairs, a bridge over a road, and a ladder.',
    scene: 'scenes/tollhouse.tmj',
  },
  galaxy: {
    title: 'Galaxy',
    description: 'Ships between hundreds of systems, each of them a scene.',
    scene: 'galaxy.world',
  },
};
