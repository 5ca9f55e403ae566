import { createLevel, unitProperties } from '@isorama/packs';
import { describe, expect, test } from 'vitest';
import { Match } from '../match';
import { SCENARIOS } from '../scenarios';
import { scenarioLevel } from '../scenarios.testkit';
import { readSave, resumeMatch, writeSave } from './save';

const resumed = (text, level, options?) => resumeMatch(readSave(text), level, options);

test.each(Object.keys(SCENARIOS).filter((name) => name !== 'horde'))(
  'a saved match of %s goes on as the first does',
  async (name) => {
    const level = await scenarioLevel(name);
    const match = new Match({ level, seed: 5 });
    match.run(200);
    const again = resumed(writeSave(match, {}, null), level);
    expect(again.run(400)).toEqual(match.run(400));
  },
);

const unit = (own) => ({ ...unitProperties.parse({}), key: '1', name: '', x: 4, y: 4, ...own });
const grid = { x: 0, y: 0, width: 30, height: 30, cells: new Uint8Array(900) };
const yard = (more = {}) =>
  createLevel({ name: 'yard', grid, units: [unit({ role: 'survivor' })], ...more });
const GAME = (speed) => ({
  entry: 'game.ts',
  imports: {},
  sources: {
    'game.ts': `export default { state: () => ({ far: Infinity, seen: new Set([${speed}]) }) };`,
  },
});

test('it keeps a person’s inputs, a changed config, a game’s state and a script’s place', () => {
  const scripts = {
    'bot.ts':
      'export default function* (bot) { for (let n = 1; ; n++) { yield* bot.wait(0.3); yield* bot.goTo({ x: 400 + (n % 5) * 90, y: 900 }); } }',
  };
  const units = [
    unit({ role: 'survivor' }),
    unit({ key: '2', role: 'survivor', script: 'bot.ts', y: 9 }),
  ];
  const level = yard({ units, scripts, game: GAME(1) });
  const config = { 'survivor.spacing': 123 };
  const errors = [];
  const match = new Match({ level, config }, { onScriptLog: (line) => errors.push(line) });
  const press = (keys) =>
    match.send({ type: 'person', input: { keys, buttons: [], aim: { x: 0, y: 0 } } });
  press(['s']);
  match.run(100);
  press(['d']);
  const text = writeSave(match, config, { scene: 'yard' });
  expect(readSave(`\uFEFF${text}\r\n`).place).toEqual({ scene: 'yard' });
  expect(resumed(text, level).run(300)).toEqual(match.run(300));
  expect(errors).toEqual([]);
});

describe('a saved game is refused', () => {
  const level = yard({ game: GAME(1) });
  const text = writeSave(new Match({ level }), {}, null);
  const changed = (parts) => JSON.stringify({ ...JSON.parse(text), ...parts });
  test.each([
    ['the level "yard" has changed', text, { ...level, units: [] }],
    ['the game has changed', text, { ...level, game: GAME(2) }],
    ['it has rules version 0', changed({ rules: 0 }), level],
    ['it has format 9', '{"isoramaSave":9}', level],
    ['it is damaged', changed({ packed: 'AAAA' }), level],
    ['it is damaged', changed({ bytes: 10 }), level],
    ['has been cut short', text.slice(0, -9), level],
    ['it is not a saved game', 'null', level],
  ])('as %s', (cause, text, level) => expect(() => resumed(text, level)).toThrow(cause));
});
