import { expect, test } from 'vitest';
import { PACKS } from './built-in';
import { PACK_SETTINGS } from './settings';

test('the settings that load without rules are those of the packs', () => {
  expect(PACK_SETTINGS).toEqual(PACKS.flatMap(({ settings }) => settings ?? []));
});
