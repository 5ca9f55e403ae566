import { Match } from '@isorama/match';
import { resolveConfig, Sim, type Command, type Level } from '@isorama/packs';
import { expect, test } from 'vitest';
import { quickScenarios, scenarioLevel } from '../../match/src/scenarios.testkit';
import { Gatherer } from './gather';
import { HeatGrid } from './heat-grid';
import { heatmapOf } from './heatmap';
import { playJob, type PlayedMatch } from './job';
import { drawnLevel, playtest } from './levels.testkit';
import { sum } from './statistics';
import type { MatchHeat } from './watching';

const totals = (heat: MatchHeat) => heat.filter((_, at) => at % 3 === 1);

/** Holds the one unit's keys toward the east, and gives the tiles that each measure has. */
function walkEast(level: Level, ticks: number) {
  const sim = new Sim({ level, config: resolveConfig(), seed: '1' });
  const gatherer = new Gatherer(sim, level);
  const move: Command = { type: 'move', unit: sim.observation.units()[0].id, x: 1, y: 0 };
  while (sim.tick < ticks) {
    sim.step([move]);
    gatherer.afterTick(sim.tick, sim.observation.events);
  }
  const { heat } = gatherer.finish();
  const placesOf = (runs: MatchHeat) =>
    runs.filter((_, at) => at % 3 === 0).map((key) => new HeatGrid(level).middleOf(key));
  return {
    faults: gatherer.stuckForGood(),
    heat,
    traffic: placesOf(heat.traffic),
    stuck: placesOf(heat.stuck),
  };
}

test('gathering leaves every scenario’s hash as it is, and counts every death', async () => {
  for (const { name, setup } of await quickScenarios()) {
    const { hash, teams } = new Match({ ...setup, seed: 3 }).run(240);
    const record = playJob({ ...setup, seed: 3, ticks: 240 }) as PlayedMatch;
    expect(record.hash, name).toBe(hash);
    expect(sum(totals(record.heat.deaths)), name).toBe(sum(teams.map(({ deaths }) => deaths)));
    expect(JSON.parse(JSON.stringify(record)), name).toEqual(record);
  }
});

test('a fast unit leaves an unbroken trail, on a map that does not start at 0, 0', () => {
  const level = drawnLevel(['a...............']);
  Object.assign(level.grid!, { x: -20, y: -3 });
  Object.assign(level.units[0], { x: -19.5, y: -2.5, speed: 2000 });
  const { heat, traffic } = walkEast(level, 50);
  expect(traffic).toEqual(Array.from({ length: 16 }, (_, x) => ({ x: x - 19.5, y: -2.5 })));
  expect(new Set(totals(heat.traffic))).toEqual(new Set([1]));
});

test('a unit that walks into a wall is stuck there, and not before', () => {
  const level = drawnLevel(['a...#.']);
  expect(walkEast(level, 90).stuck).toEqual([]);
  expect(walkEast(level, 400).stuck).toEqual([{ x: 3.5, y: 0.5 }]);
});

test('it is stuck for good after ten seconds of that, but one that is merely slow is not', () => {
  const level = drawnLevel(['a...#.']);
  expect(walkEast(level, 400).faults).toEqual([]);
  expect(walkEast(level, 800).faults).toMatchObject([{ message: 'a got no farther than 3, 0.' }]);
  level.units[0].speed = 10;
  expect(walkEast(level, 1800).faults).toEqual([]);
});

test('a hot spot’s moment is one at which it happens there', () => {
  const level = drawnLevel(['..........', '.A......B.', '..........']);
  const [{ seed, tick, at }] = heatmapOf(playtest(level, 4).tally, level, 'deaths').spots;
  const match = new Match({ level, seed });
  match.run(tick);
  const deaths = match.sim.observation.events.filter(({ type }) => type === 'death');
  const cells = deaths.map(({ x, y }) => [x, y].map((side) => Math.floor(side / 100) + 0.5));
  expect(cells).toContainEqual([at.x, at.y]);
});

test('stations count the time that crew are at them', async () => {
  const level = await scenarioLevel('bridge');
  const match = new Match({ level });
  let seatedTicks = 0;
  while (match.tick < 1800) {
    match.step();
    const { observation } = match.sim;
    for (const { holder, x, y } of observation.stations()) {
      const unit = observation.unit(holder);
      if (unit?.x === x && unit.y === y) seatedTicks++;
    }
  }
  const { stations } = playtest(level, 1, 1800).summary;
  expect(stations).toHaveLength(match.sim.observation.stations().length);
  expect((sum(stations.map(({ busy }) => busy)) * 1800) / seatedTicks).toBeCloseTo(1, 0.7);
});

test('endless ground has heatmaps around the start, and no coverage', async () => {
  const level = await scenarioLevel('survival');
  const { tally, summary } = playtest(level, 1, 300);
  const { area, spots } = heatmapOf(tally, level, 'traffic');
  expect(summary.coverage).toBeUndefined();
  expect(area.x).toBeLessThan(0);
  expect(spots.length).toBeGreaterThan(0);
});
