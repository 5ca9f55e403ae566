import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@isorama/harness/files';
import { afterAll, expect, test } from 'vitest';
import { replay } from '../matches/replay';
import { readSettings } from './input';

const folder = scratchFolder();
afterAll(folder.remove);
const path = join(folder.path, 'a.json');
const read = (text: string) => (writeFileSync(path, text), readSettings(path));

test('brackets in comments and in text are not nesting', async () => {
  const brackets = '['.repeat(40);
  expect(await read(`// ${brackets}\n{ "a": "${brackets}", }`)).toEqual({ a: brackets });
});

test.each([
  [`{"a": "${']'.repeat(1e5)}", "b": ${'['.repeat(1e5)}`, 'a.json: it is nested more than 32 deep'],
  [`${' '.repeat(1 << 20)}{}`, 'a.json: it is larger than the limit of 1 MB'],
  ['{\n"a": 1 "b": 2}', 'a.json, line 2: this is not JSON (comma expected)'],
  ['[]', 'a.json: it must hold one JSON object'],
])('settings that cannot be used are refused (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('a replay is held to its own limit, not to a map’s', async () => {
  writeFileSync(path, '');
  truncateSync(path, 401 << 20);
  await expect(replay(path, {})).rejects.toThrow('larger than the limit of 400 MB');
});
