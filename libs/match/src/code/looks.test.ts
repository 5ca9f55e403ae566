import { LOOKS } from '@isorama/packs';
import { expect, test } from 'vitest';
import { Film } from '../film/film';
import { Filmer } from '../film/filmer';
import { matchOf, object } from './game.testkit';

const GAME = `
const wizard = defineRole({
  look: './art/wizard.tsj',
  tick(self, world) {
    if (world.tick === 5) self.play('cast');
    if (world.tick === 8) self.play(null);
    if (world.tick === 9 || world.tick === 25) self.play('wave');
    if (world.tick === 30) world.hurt(self, 1000);
  },
  machine: createMachine({
    initial: 'awake',
    states: {
      awake: { after: { 10: 'asleep' } },
      asleep: { meta: { animation: 'doze' }, initial: 'lightly', states: {
        lightly: { after: { 5: 'deeply' } },
        deeply: { meta: { animation: 'snore' } },
      } },
    },
  }),
});
const Chest = defineNode({ look: 'art/chest.tsj', tick(self, world) { if (world.tick === 3) self.look = 'art/open.tsj'; } });
export default defineGame({ roles: { wizard }, nodes: { Chest }, config: { 'match.endsOnWin': false } });`;

const OBJECTS = [
  object(1, 'Unit', 2, 2, { role: 'wizard' }),
  object(2, 'Unit', 4, 2, { role: 'crew', look: 'art/cook.tsj' }),
  object(3, 'Unit', 6, 2, { role: 'crew', look: 'Monster' }),
  object(4, 'Spawner', 9, 9, { role: 'crew', count: 1, look: 'art/rat.tsx' }),
  object(5, 'Pickup', 15, 15, { look: 'art/coin.tsj' }),
  object(6, 'Building', 17, 17, { look: 'art/hut.tsj' }),
  object(7, 'Chest', 12, 12),
];

const seenIn = ({ looks, animations, units, pickups, buildings }) => ({
  looks: Array.from(units.look, (look) => looks[look]),
  things: [...pickups, ...buildings].map(({ look }) => look),
  animation: animations[units.animation[0]],
  since: units.animation[0] ? units.animationSince[0] : undefined,
});

async function played() {
  const match = await matchOf(GAME, OBJECTS);
  const filmer = new Filmer(match);
  const seen = [seenIn(match.sim.frame())];
  while (match.tick < 35) {
    match.step();
    filmer.shoot();
    seen.push(seenIn(match.sim.frame()));
  }
  return { match, seen, film: new Film(filmer.finish(), 'test') };
}

test('a frame names the looks of roles, nodes and spawners, after the built-in figures', async () => {
  const { match, seen } = await played();
  expect(match.sim.frame().looks.slice(0, LOOKS.length)).toEqual(LOOKS);
  expect(seen[1].looks).toEqual(['art/wizard.tsj', './art/cook.tsj', 'monster', './art/rat.tsx']);
  expect(seen[1].things).toEqual(['./art/coin.tsj', './art/hut.tsj', 'art/chest.tsj']);
  expect(seen[9].things[2]).toBe('art/open.tsj');
});

test('of a played animation and a state’s the later shows, and a death ends both', async () => {
  const { seen } = await played();
  const changes = seen.filter(({ animation }, tick) => animation !== seen[tick - 1]?.animation);
  expect(changes.map(({ animation, since }) => [animation, since])).toEqual([
    ['', undefined],
    ['cast', 5],
    ['', undefined],
    ['wave', 9],
    ['doze', 10],
    ['snore', 15],
    ['wave', 25],
    ['', undefined],
  ]);
});

test('a film and a restored snapshot show the same looks and animations', async () => {
  const { seen, film } = await played();
  expect(seen.map((_, tick) => seenIn(film.frameAt(tick)))).toEqual(seen);
  const match = await matchOf(GAME, OBJECTS);
  match.run(17);
  const saved = structuredClone(match.sim.snapshot());
  match.run(15);
  match.sim.restore(saved);
  expect(seenIn(match.sim.frame())).toEqual(seen[17]);
});

test('a projectile has its ability’s look', async () => {
  const objects = [object(1, 'Unit', 2, 2), object(2, 'Unit', 5, 2, { role: 'monster' })];
  const config = { 'player.projectile.look': 'art/arrow.tsj' };
  const match = await matchOf('export default defineGame({});', objects, { config });
  while (match.tick < 600 && match.sim.frame().projectiles.length === 0) match.step();
  expect(match.sim.frame().projectiles).toMatchObject([{ look: 'art/arrow.tsj' }]);
});
