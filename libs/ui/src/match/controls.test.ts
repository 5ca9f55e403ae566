import { controlsOf } from '@isorama/excalibur/hosting';
import { expect, it } from 'vitest';
import { keyHintsOf } from './controls';

const description = {
  roles: [
    { name: 'builder', keys: { left: 'buildTower', space: 'callWave', b: 'buildTower' } },
    { name: 'thief', keys: { q: 'throwCoin' } },
  ],
};
const viewOf = (role, baseRole, gear = { abilities: [] }) => ({
  description,
  player: { unit: { role, baseRole }, gear },
});

it('captures only what the player’s role has a use for', () => {
  const names = (view) => controlsOf(view).map(({ control }) => control);
  expect(names(viewOf('builder', 'builder'))).toEqual(['left', 'space', 'b', ...'wasd']);
  expect(names(viewOf('survivor', 'survivor', { abilities: [{}] }))).not.toContain('space');
});

it('names a game’s actions, in place of the skills whose keys they take', () => {
  expect(keyHintsOf(viewOf('builder', 'builder')).join(' / ')).toBe(
    'WASD,move / Left click, B,build tower / Space,call wave',
  );
  expect(keyHintsOf(viewOf('thief', 'survivor', { abilities: [{}] })).join(' / ')).toBe(
    'WASD,move / ERT, Mouse,skills / 12345,flasks / Q,throw coin',
  );
});
