import { defineGame } from '@isorama/game';
import { createLevel, unitProperties } from '@isorama/packs';
import { expect, test } from 'vitest';
import { Match } from '../match';
import { signalsOf } from './signals';

test('each signal is told once, on its own tick, whether or not it ever arrives', () => {
  const game = defineGame({
    signals: ['woke', 'rang', 'late', 'never'],
    start(world) {
      world.emit('woke');
      world.after(2, 'late');
      world.cancel(world.after(2, 'never'));
    },
    tick(world) {
      if (world.tick === 1) for (const n of [1, 2]) world.emit('rang', { n });
      if (world.tick === 3) world.hurt(world.player, 1e6);
    },
  });
  const grid = { x: 0, y: 0, width: 9, height: 9, cells: new Uint8Array(81) };
  const units = [{ ...unitProperties.parse({}), role: 'survivor', key: '1', name: '', x: 4, y: 4 }];
  const match = new Match({ level: createLevel({ grid, units }) }, { game, bots: false });
  const told = Array.from({ length: 4 }, () => (match.stepWith([]), signalsOf(match))).flat();
  expect(told).toMatchObject([
    { name: 'woke', tick: 1 },
    { name: 'rang', tick: 2, data: { n: 1 } },
    { name: 'rang', tick: 2, data: { n: 2 } },
    { name: 'late', tick: 3 },
    { name: 'hurt', tick: 4, at: { x: 4, y: 4 } },
    { name: 'died', tick: 4 },
  ]);
});
