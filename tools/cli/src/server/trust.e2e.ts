import * as fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { at, clientOf, put, serve } from './server.testkit';

test('trust outlasts its server, does not go with a copy of the project, and can be taken back', async () => {
  vi.stubEnv('XDG_CONFIG_HOME', at('settings'));
  put('trusted/isorama.json', '{}');
  const clientFor = async (folder) => clientOf((await serve(['edit', at(folder)])).url);
  const isTrusted = async (client) => (await client.call('trust')).json();
  const first = await clientFor('trusted');
  expect(await isTrusted(first)).toBe(false);
  await first.call('trust', {}, { method: 'PUT' });
  fs.cpSync(at('trusted'), at('copy'), { recursive: true });
  const [again, copy] = [await clientFor('trusted'), await clientFor('copy')];
  expect([await isTrusted(again), await isTrusted(copy)]).toEqual([true, false]);
  await again.call('trust', {}, { method: 'DELETE' });
  expect(await isTrusted(first)).toBe(false);
});
