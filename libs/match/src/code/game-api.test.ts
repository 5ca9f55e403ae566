import { describeMachine, POSES, when } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { Match } from '../index';
import { levelOf, matchOf, object } from './game.testkit';

const pawn = (id, x, y) => object(id, 'Unit', x, y, { role: 'pawn' });

/** A game with these nodes and a pawn, whose `tick` is `code`. */
const gameOf = (nodes, code = '') => `const pawn = defineRole({ signals: ['due'] });
  export default defineGame({ nodes: { ${nodes} }, roles: { pawn }, config: { 'match.endsOnWin': false },
    tick(world) { const [me] = world.units(); ${code} } });`;

describe('a node that units walk through', () => {
  const GATE = `Gate: defineNode({
    entered: (self, world, unit) => console.log('in', self.id, Math.round(unit.x / 100)),
    left: (self, world, unit) => console.log('out', self.id, Math.round(unit.x / 100)) })`;
  const code = gameOf(GATE, 'me.goTo({ x: 1500, y: 250 });');
  const scene = [
    pawn(1, 1.5, 2.5),
    object(2, 'Gate', 3, 1, {}, { width: 5 * 32, height: 96 }),
    object(3, 'Gate', 10.5, 2.5),
    object(4, 'Gate', 10.5, 3.5),
  ];

  test('is told once of each coming and going, for an area and for a point’s cell', async () => {
    const match = await matchOf(code, scene);
    match.run(600);
    expect(match.log).toEqual(['in 2 3', 'out 2 8', 'in 3 10', 'out 3 11']);
  });

  test('knows after a restore who was in it', async () => {
    const [first, second] = [await matchOf(code, scene), await matchOf(code, scene)];
    first.run(100);
    second.restore(structuredClone(first.snapshot()));
    expect(second.run(600).hash).toBe(first.run(600).hash);
    expect(second.log).toEqual(first.log.slice(1));
  });

  test('is taken by one unit alone, if that removes it', async () => {
    const prize = `Prize: defineNode({ entered(self, world) { console.log('taken'); world.remove(self); } })`;
    const both = [pawn(1, 2.2, 2.2), pawn(2, 2.8, 2.8), object(3, 'Prize', 2.5, 2.5)];
    const match = await matchOf(gameOf(prize), both);
    match.run(5);
    expect(match.log).toEqual(['taken']);
  });
});

test('a node’s own timer reaches it alone, and its look shows in frames and survives a restore', async () => {
  const crop = `Crop: defineNode({ look: 'depot', properties: { ticks: z.int(), team: z.int().default(2) },
    start: (self) => self.after(self.properties.ticks, 'due', { look: self.x < 500 ? 'gold' : null }),
    on: { due(self, world, { look }) { self.look = look; } } })`;
  const scene = [object(1, 'Crop', 2, 2, { ticks: 5 }), object(2, 'Crop', 8, 2, { ticks: 20 })];
  const match = new Match({ level: await levelOf(gameOf(crop), scene) });
  const looksAt = (tick) => {
    match.run(tick);
    const { pickups, buildings } = match.sim.frame();
    return [...pickups, ...buildings].map(({ kind, x, team = '' }) =>
      `${kind} ${x} ${team}`.trim(),
    );
  };
  expect(looksAt(1)).toEqual(['depot 2 2', 'depot 8 2']);
  expect(looksAt(10)).toEqual(['gold 2', 'depot 8 2']);
  const snapshot = match.snapshot();
  expect(looksAt(30)).toEqual(['gold 2']);
  match.restore(snapshot);
  expect(looksAt(10)).toEqual(['gold 2', 'depot 8 2']);
});

test.each([
  ['world.nearest(me, world.nodes("Post")).position', '{"x":400,"y":200}'],
  [
    '[world.nearest(me, world.nodes("Post"), 200)?.x, world.nearest(me, world.nodes("Post"), 199)]',
    '[400,null]',
  ],
  ['[...new Set(Array.from({ length: 99 }, () => world.pick([1, 2, 3])))].sort()', '[1,2,3]'],
  ['world.pick([])', 'undefined'],
  ['[world.unit(me.id, pawn)?.x, world.unit(me.id, "monster")]', '[200,null]'],
  ['["Post", "Label"].map((name) => world.node(world.nodes("Post")[0].id, name)?.x)', '[900,null]'],
  ['(world.hurt(me, 50), me.maxHealth *= 3, [me.health, me.maxHealth])', '[150,300]'],
])('%s gives %s', async (code, wanted) => {
  const scene = [pawn(1, 2, 2), object(2, 'Post', 9, 2), object(3, 'Post', 4, 2)];
  const match = await matchOf(gameOf('Post: defineNode({})', `console.log(${code});`), scene);
  match.run(1);
  expect(match.log).toEqual([wanted]);
});

test.each([
  ['world.pick(me)', 'What to pick from must be a list'],
  ['world.nearest(me, "Post")', 'What to look among must be a list'],
  ['me.maxHealth = 0', 'A maxHealth must be a number above 0, not 0'],
  ['me.after(5, "dew")', 'the signal "dew", which the game does not have'],
  ['world.addNode("Post", me).look = "golden"', 'A node’s look'],
])('%s is refused with its line', async (code, cause) => {
  const match = await matchOf(gameOf('Post: defineNode({})', code), [pawn(1, 2, 2)]);
  expect(() => match.run(1)).toThrow(/^game\/index\.ts:5: /);
  const again = await matchOf(gameOf('Post: defineNode({})', code), [pawn(1, 2, 2)]);
  expect(() => again.run(1)).toThrow(cause);
});

test('a chart says which way `when` wants each sensor', () => {
  const machine = createMachine({ on: { tick: { guard: when({ seen: true, hurt: false }) } } });
  expect(describeMachine(machine).transitions[0].guard).toBe('seen and not hurt');
});

test('a unit that hurts another is seen to strike', async () => {
  const code = gameOf('', 'if (world.tick === 0) world.hurt(world.units()[1], 1, me);');
  const match = await matchOf(code, [pawn(1, 2, 2), pawn(2, 5, 2)]);
  match.run(2);
  expect([...match.sim.frame().units.pose].map((pose) => POSES[pose])).toEqual(['attack', 'idle']);
});

test('a sensor can have any name', async () => {
  const match = await matchOf(
    `const guard = defineRole({
      sensors: { constructor: () => true },
      machine: createMachine({
        initial: 'a',
        states: { a: { on: { tick: { guard: when({ constructor: true }), target: 'b' } } }, b: {} },
      }),
    });
    export default defineGame({ roles: { guard } });`,
    [object(1, 'Unit', 2, 2, { role: 'guard' })],
  );
  match.run(1);
  expect(match.sim.observation.unit(1).state).toBe('b');
});
