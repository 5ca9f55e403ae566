import { commanderProperties, createLevel } from '@isorama/packs';
import { InputError } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { Match } from '../match';
import { applyMission } from './mission';

const commander = (name, rest) => ({
  key: name,
  name,
  x: 0,
  y: 0,
  ...commanderProperties.parse(rest),
});
const level = createLevel({
  name: 'field',
  grid: { x: 0, y: 0, width: 1, height: 1, cells: new Uint8Array(1) },
  commanders: [
    commander('Red commander', { team: 1, strategy: 'economic', defense: 0.9 }),
    commander('Blue commander', { team: 0 }),
  ],
});
const withSetups = (...setups) => applyMission(level, { ai_setups: setups });

/** Each team's strategy, as its commander reports it. */
function strategiesOf(edited, config) {
  const match = new Match({ level: edited, config });
  return match
    .controllers()
    .map(([, seat]) => seat.report(match.sim.observation).fields.Strategy)
    .reverse();
}

test('a setup becomes plain level data, and leaves the level that it was given alone', () => {
  const before = structuredClone(level);
  const personality = { aggression: 0.8, defense: 0.2, harassment: 0.4 };
  const edited = withSetups({ id: 'red', nation: 'north', strategy: 'Rusher', personality });
  expect(edited.commanders[0]).toMatchObject({ name: 'red (north)', team: 1, ...personality });
  expect(strategiesOf(edited)).toEqual(['balanced', 'rusher']);
  expect(level).toEqual(before);
});

test('what a setup leaves out stays as the scene has it', () => {
  const [red] = withSetups({ id: 'RED', personality: { aggression: 0 } }).commanders;
  expect(red).toMatchObject({ strategy: 'economic', aggression: 0, defense: 0.9 });
});

test('a later setting still beats the mission', () => {
  const edited = withSetups({ id: 'red', strategy: 'rusher' });
  expect(strategiesOf(edited, { 'teams.1.strategy': 'harasser' })[1]).toBe('harasser');
});

test.each([
  [
    [{ id: 'a' }, { id: 'b' }],
    ['rusher', 'harasser'],
  ],
  [
    [{ id: 'a' }, { id: 'Blue commander' }],
    ['harasser', 'rusher'],
  ],
  [
    [{ id: 'blue', team: 1 }, { id: 'b' }],
    ['harasser', 'rusher'],
  ],
])('%j go by team, then by name, then in order', ([first, second], expected) => {
  const edited = withSetups({ ...first, strategy: 'rusher' }, { ...second, strategy: 'harasser' });
  expect(strategiesOf(edited)).toEqual(expected);
});

test('the rest of a game’s mission file is ignored', () => {
  expect(applyMission(level, { title: 'Dawn', ai_setups: [] })).toEqual(level);
});

test.each([
  [{}, 'ai_setups is missing, and must be a list of commanders.'],
  [{ ai_setups: [{}] }, 'ai_setups.0.id is missing, and must be text.'],
  [{ ai_setups: [7] }, 'ai_setups.0 is 7, but must be an object.'],
  [
    { ai_setups: [{ id: 'red', strategy: 'rushr' }] },
    /ai_setups.0.strategy is "rushr".*"rusher"\?/,
  ],
  [
    { ai_setups: [{ id: 'red', personality: { aggression: 80 } }] },
    'ai_setups.0.personality.aggression is 80, but must be from 0 to 1.',
  ],
  [
    { ai_setups: [{ id: 'red', personality: { defence: 1 } }] },
    'ai_setups.0.personality has "defence", but can have only: aggression, defense, harassment.',
  ],
  [{ ai_setups: [{ id: 'x', team: 5 }] }, /team is 5, which has no commander.*"Blue commander"/],
  [{ ai_setups: [{ id: 'red' }, { id: 'x', team: 1 }] }, 'are both for team 1'],
  [{ ai_setups: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] }, 'ai_setups has 3, which is too many'],
])('%j is refused', (mission, message) => {
  expect(() => applyMission(level, mission)).toThrow(InputError);
  expect(() => applyMission(level, mission)).toThrow(message);
});
