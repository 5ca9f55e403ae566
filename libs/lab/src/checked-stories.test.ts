import { defineGame, defineNode, defineRole, nodeRef, when } from '@isorama/game';
import { Match } from '@isorama/match';
import { memoryFiles } from '@isorama/scene';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { roleArena } from './arena';
import { mindStories, roleStories } from './in-node';
import { machine, sensors } from './sentry';
import { roleOf } from './testing/subject';

const Loot = defineNode({});
const guard = defineRole({
  team: 1,
  properties: { post: nodeRef('Label') },
  sensors: { near: (self, world) => world.unitsNear(self, 150, 'thief').length > 0 },
  actions: { fidget: (self) => self.goTo({ x: self.x + Math.random() * 50, y: self.y }) },
  machine: createMachine({
    initial: 'watching',
    states: {
      watching: {
        entry: 'fidget',
        on: { tick: { guard: when({ near: true }), target: 'alarmed' } },
      },
      alarmed: {},
    },
  }),
});
const game = defineGame({
  nodes: { Loot },
  roles: { guard, thief: defineRole({}) },
  packs: [],
  tick(world) {
    if (world.nodes(Loot).length === 0) world.end({ ending: 'robbed' });
  },
});

const object = (id, type, name, properties = {}) => ({
  ...{ id, type, name, point: true, x: id * 64, y: 64 },
  properties: Object.entries(properties).map(([name, value]) => ({ name, type: 'string', value })),
});
const project = memoryFiles({
  'isorama.json': JSON.stringify({ format: 1, mainScene: 'hall.tmj', game: 'game.ts' }),
  'game.ts': '',
  'hall.tmj': JSON.stringify({
    ...{
      type: 'map',
      orientation: 'isometric',
      width: 12,
      height: 12,
      tilewidth: 64,
      tileheight: 32,
    },
    tilesets: [],
    layers: [
      {
        ...{ id: 1, type: 'objectgroup', name: 'Things' },
        objects: [
          object(1, 'Label', 'Gate'),
          object(2, 'Unit', 'Ann', { role: 'guard', post: 'Gate' }),
          object(3, 'Loot', ''),
        ],
      },
    ],
  }),
});
const files = { readUrl: (url) => readFile(url), project: async () => project };
const arenaOf = (role, plan = {}) => roleArena(files, roleOf(game, role), plan, {});

test('an Arena is the main scene if that places the role, and else a bare floor', async () => {
  const paths = [arenaOf('guard'), arenaOf('thief'), arenaOf('guard', { size: 8 })];
  const arenas = await Promise.all(paths);
  expect(arenas.map(({ scene }) => scene.path)).toEqual(['hall.tmj', 'set.tmj', 'set.tmj']);
});

test('an imported game plays the same each time, though it calls Math.random', async () => {
  const { setup, options } = await arenaOf('guard');
  const hashOf = (seed) => new Match({ ...setup, seed }, options).run(30).hash;
  expect(hashOf(1)).toBe(hashOf(1));
});

test('lures pass and fail with no browser, and the game does not end a bare floor', async () => {
  const stories = roleStories(game, 'guard');
  const check = (plan, lures) => stories.inArena('', plan, lures).check(files);
  await check({ scene: null }, [
    { state: 'watching' },
    { foeTo: { x: 3, y: 7 }, state: 'alarmed' },
  ]);
  await expect(check({ scene: null }, [{ state: 'alarmed' }])).rejects.toThrow(
    'Lure 1: it had not entered alarmed, and was in watching, after 60 seconds',
  );
  await expect(check({ unit: 'Bob' })).rejects.toThrow('no guard named "Bob". It has: Ann.');
  await expect(check({ scene: 'hall.tmj', size: 4 })).rejects.toThrow('cannot have "size"');
  await expect(check({ scene: 'hal.tmj' })).rejects.toThrow('hal.tmj');
  await expect(check({}, [{ foeTo: { x: 1, y: 1 }, state: 'alarmed' }])).rejects.toThrow('no foe');
});

test('a role with no machine has an Arena, and a machine with no role drives a built-in body', async () => {
  await roleStories(game, 'thief').arena().check(files);
  const lures = [{ foeTo: { x: 5.5, y: 5.5 }, state: 'alive.charging' }];
  const stories = mindStories({ machine, sensors });
  await stories.inArena('', { role: 'monster' }, lures).check(files);
  expect(() => stories.telling('', [{ ticks: 1, state: 'dead' }]).check(files)).toThrow('Move 1');
});
