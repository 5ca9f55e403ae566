import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { definePack, Kernel, Rules } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { levelOf, node } from '../arena.testkit';
import { BUILT_IN, ROLES } from '../index';

test('the kernel names no role', () => {
  const folder = join(import.meta.dirname, '../../../sim-core/src');
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const named = new RegExp(`\\b(${ROLES.join('|')})`, 'i');
  expect(files.length).toBeGreaterThan(40);
  expect(files.filter((file) => named.test(readFileSync(join(folder, file), 'utf8')))).toEqual([]);
});

test('the roles that a scene can name are those that the packs define', () => {
  expect(BUILT_IN.roleNames).toEqual(ROLES);
});

test('the kernel runs with one pack and no other', () => {
  const body = { health: 5, speed: 60, radius: 20 };
  const moth = definePack({
    name: 'moths',
    rules: { roles: { moth: { look: 0, body: () => body } } },
  });
  const rules = new Rules([moth]);
  const level = levelOf({ units: [node(500, 500, { role: 'moth' })] });
  const kernel = new Kernel(rules, { level, config: rules.settings.resolve(), seed: '1' });
  kernel.step([{ type: 'move', unit: 1, x: 1, y: 0 }]);
  expect(kernel.observation.units()).toMatchObject([{ role: 'moth', x: expect.closeTo(501) }]);
  expect(Object.keys(kernel.observation.config)).not.toContain('enemies');
});
