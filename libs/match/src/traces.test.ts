import { hashData } from '@isorama/sim-core';
import { expect, test } from 'vitest';
import { Match } from './index';
import { quickScenarios } from './scenarios.testkit';

const TICKS = 5400;
const LINE_TICKS = 900;

/** What a person could see of a tick. Unlike the sim's hash, it outlasts a new field of state. */
function sightOf({ sim, changes }) {
  const { units, projectiles, effects, pickups, buildings, ships, teams, winner } = sim.frame();
  const { id, x, y, facing, look, pose, rarity, team, health, mana } = units;
  return [
    [id, x, y, facing, Uint8Array.from(look), pose, rarity, team, health, mana],
    [projectiles, effects, pickups, buildings, ships, teams, winner],
    sim.observation.events,
    changes.map(({ subject, from, to }) => [subject, from, to]),
  ];
}

// If this fails after you have changed a rule on purpose, see "Changing a rule" in CONTRIBUTING.md.
test('every scenario plays as its recorded trace', async () => {
  const lines = [];
  for (const { name, setup } of await quickScenarios()) {
    const match = new Match({ ...setup, seed: 3 });
    for (let trace = ''; match.tick < TICKS && !match.over;) {
      match.step();
      trace = hashData([trace, sightOf(match)]);
      if (match.tick % LINE_TICKS !== 0 && !match.over) continue;
      const { units, teams } = match.result();
      const deaths = teams.map((team) => team.deaths).join('/');
      lines.push(`${name}, tick ${match.tick}: ${units} alive, ${deaths} dead, ${trace}\n`);
    }
  }
  await expect(lines.join('')).toMatchFileSnapshot('traces.txt');
});
