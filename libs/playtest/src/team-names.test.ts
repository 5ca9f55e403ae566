import { createLevel } from '@isorama/packs';
import { expect, test } from 'vitest';
import { teamNames } from './team-names';

const nodes = (team, ...names) => names.map((name) => ({ name, team, role: 'hero' }));

test.each([
  [{ spawners: [...nodes(0, 'Blue squad'), ...nodes(1, 'Red')] }, ['Blue squad', 'Red']],
  [
    { units: nodes(1, 'Ann'), spawners: nodes(1, 'Den'), commanders: nodes(1, 'Khan') },
    ['Team 0', 'Khan'],
  ],
  [
    {
      units: [
        { name: 'Ann', role: 'hero' },
        { name: 'Ogre', role: 'monster' },
      ],
    },
    ['Ann', 'Ogre'],
  ],
  [{ units: nodes(0, 'Dog'), spawners: nodes(0, 'Flock') }, ['Dog', 'Team 1']],
  [{ units: nodes(0, 'Ann', 'Bo'), spawners: nodes(0, 'Blue') }, ['Blue', 'Team 1']],
  [{ buildings: nodes(undefined, 'Depot') }, ['Team 0', 'Team 1']],
  [{ units: [...nodes(0, 'Guard', 'Guard 2'), ...nodes(1, 'Ann', 'Bo')] }, ['Guard', 'Ann’s team']],
  [
    { spawners: nodes(0, 'Spawner 2', ' '), units: [...nodes(0, 'Ann'), ...nodes(1, 'Unit')] },
    ['Ann', 'Team 1'],
  ],
  [
    { units: [...nodes(0, 'Zoé'), ...nodes(1, 'ZOE\u0301')] },
    ['Zoé (team 0)', 'ZOE\u0301 (team 1)'],
  ],
  [{ units: nodes(0, 'Team 1') }, ['Team 1 (team 0)', 'Team 1']],
  [
    { units: [...nodes(0, 'A\r\n\x1b\u202eB'), ...nodes(1, '😀'.repeat(99))] },
    ['A B', `${'😀'.repeat(39)}…`],
  ],
])('teams go by the scene’s names (%#)', (parts, names) => {
  expect(teamNames(createLevel(parts)).slice(0, 2)).toEqual(names);
});
