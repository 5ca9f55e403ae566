import { chartOf, Match, MINDS } from '@isorama/match';
import { describe, expect, test } from 'vitest';
import { levelOf, object } from '../../../match/src/code/game.testkit';
import { scenarioLevel } from '../../../match/src/scenarios.testkit';
import { addMatch, createTally, heatmapOf, playJob, stateHeatmapName } from '../index';
import { coverageOf, coverageText } from './coverage';

function tallyOf(level, seeds, ticks) {
  const tally = createTally();
  for (let seed = 1; seed <= seeds; seed++)
    addMatch(tally, JSON.parse(JSON.stringify(playJob({ level, config: {}, seed, ticks }))));
  return tally;
}

test('the time in each state is that of a count on every tick, and the hash is unchanged', async () => {
  const level = await scenarioLevel('outpost');
  const match = new Match({ level });
  const counted = {};
  while (match.tick < 900) {
    const subjects = new Set([
      ...match.sim.observation.troops().id,
      ...match.controllers().map(([subject]) => subject),
    ]);
    for (const subject of subjects) {
      const running = match.sim.mindOf(subject) ?? match.controllerOf(subject)?.mind?.();
      if (!running) continue;
      const { memo, memory } = running;
      const name = `${memo.id} ${memo.names[memory.state] ?? memo.names[memo.initial]}`;
      counted[name] = (counted[name] ?? 0) + 1;
    }
    match.step();
  }
  const { machines, hash } = playJob({ level, config: {}, seed: 1, ticks: 900 });
  const watched = machines.flatMap(({ id, states }) =>
    states.map(({ state, ticks }) => [`${id} ${chartOf(MINDS[id]).states[state].name}`, ticks]),
  );
  expect(Object.fromEntries(watched.filter(([, ticks]) => ticks > 0))).toEqual(counted);
  expect(machines.length).toBeGreaterThan(4);
  expect(hash).toBe(match.result().hash);
});

describe('a game’s machine', async () => {
  const level = await levelOf(
    `const guard = defineRole({
      sensors: { isOdd: (self, world) => world.tick % 2 === 1, isLate: (self, world) => world.tick >= 60 },
      actions: { leave: (self) => self.teleport({ x: 1550, y: 1550 }), count() {} },
      machine: createMachine({
        initial: 'waking',
        states: {
          waking: { always: 'dithering' },
          dithering: {
            initial: 'left',
            on: { tick: { guard: when({ isLate: true }), target: 'away' } },
            states: {
              left: { on: { tick: { guard: when({ isOdd: true, isLate: false }), target: 'right' } } },
              right: { on: { tick: { guard: when({ isOdd: false, isLate: false }), target: 'left' } } },
            },
          },
          away: { entry: 'leave', on: { tick: { actions: 'count' } }, after: { 9999: 'asleep' } },
          asleep: {},
        },
      }),
    });
    export default defineGame({ roles: { guard } });`,
    [object(1, 'Unit', 2.5, 2.5, { role: 'guard' })],
  );
  const tally = tallyOf(level, 5, 240);
  const [guard] = coverageOf(tally.machines);

  test('has a share for each state, and a moment unless that was never entered', () => {
    const seen = guard.states.map(({ path, share, moment }) => [
      path,
      share.toFixed(2),
      moment?.tick,
    ]);
    expect(seen).toEqual([
      ['waking', '0.00', 0],
      ['dithering', '0.25', 1],
      ['dithering.left', '0.13', 1],
      ['dithering.right', '0.13', 2],
      ['away', '0.75', 61],
      ['asleep', '0.00', undefined],
    ]);
  });

  test('has a count for each transition, and marks those that flap', () => {
    expect(guard.transitions.map(({ text, count, flaps }) => [text, count, flaps > 0])).toEqual([
      ['waking → dithering always', 5, false],
      ['dithering → away [isLate]', 5, false],
      ['dithering.left → dithering.right [isOdd and not isLate]', 150, true],
      ['dithering.right → dithering.left [not isOdd and not isLate]', 145, true],
      ['away', 5 * 179, false],
      ['away → asleep after 9999', 0, false],
    ]);
    expect(coverageText(guard)).toBe(
      '1 of 6 states never entered, 1 of 6 transitions never taken, 2 flapping',
    );
  });

  test('has a heatmap of where each state happens', () => {
    const hottest = (path) => heatmapOf(tally, level, stateHeatmapName('guard', path)).spots[0]?.at;
    expect(['dithering', 'away', 'asleep'].map(hottest)).toEqual([
      { x: 2.5, y: 2.5 },
      { x: 15.5, y: 15.5 },
      undefined,
    ]);
  });
});
