import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playReplay, readReplay } from '../index';

// Each folder holds replays as one release wrote them. They are never recorded again: a change that
// fails here would stop users' replays from playing.
const folder = join(import.meta.dirname, '../../released');
const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.replay'));

test.each(files)('%s still plays as it was recorded', (name) => {
  const bytes = readFileSync(join(folder, name));
  const { ticks, hash } = playReplay(readReplay(bytes, name), { name, verify: true }).result();
  expect([ticks, hash]).toEqual(JSON.parse(bytes).hashes.at(-1));
});
