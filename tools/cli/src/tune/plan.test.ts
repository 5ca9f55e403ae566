import { join } from 'node:path';
import { repoRoot } from '@isorama/harness';
import { expect, test } from 'vitest';
import { assignments } from '../commands/matches';
import { planTuning } from './plan';
import { parseTarget, parseTolerance } from './target';

const GATE = join(repoRoot, 'examples/scenes/gate-fair.tmj');

const plan = async (vary: string, target = 'winRate.0=50%', more = {}, scenario = GATE) =>
  planTuning(scenario, {
    ticks: 60,
    vary: vary.split(';').flatMap((one) => assignments(one)),
    for: parseTarget(target),
    ...more,
  });

test('a number is whole if its own schema says so', async () => {
  const { tuner } = await plan(
    '@Red squad.count=1..9;@Red squad.maxRadius=2..4;Teams.0.Size=1..3;scouts.speed=1..9',
  );
  expect(tuner.request.knobs.map(({ isWhole }) => isWhole)).toEqual([true, false, true, false]);
  const { ends } = await plan('@monsters.count=2..9', 'seconds=30', {}, 'survival');
  expect(ends.map(({ level }) => level.spawners[0].count)).toEqual([2, 9]);
});

test('a tolerance is a range’s half, or an amount, or a percentage of a mean', async () => {
  const toleranceOf = async (target: string, given?: string) =>
    (await plan('@Red squad.count=1..9', target, { tolerance: given && parseTolerance(given) }))
      .tuner.request.tolerance;
  expect(await toleranceOf('winRate.0=47%..53%')).toBe(0.03);
  expect(await toleranceOf('winRate.0=0.5', '3%')).toBe(0.03);
  expect(await toleranceOf('seconds=20', '10%')).toBe(2);
  expect(await toleranceOf('seconds=20', '3')).toBe(3);
});

test.each([
  ['@Red squad.count=1,2', undefined, /low\.\.high/],
  ['@Red squad.count=5..5', undefined, /low end must be below/],
  ['@Red squad.count=1.5..5', undefined, /must be a whole number/],
  ['@Red squad.count=-1..5', undefined, /from 0 to/],
  ['@Red squad.role=1..5', undefined, /not a number/],
  ['teams.0.kit=1..5', undefined, /not a number/],
  ['enemies.cuont=1..5', undefined, /Did you mean "enemies\.count"/],
  ['@Red squad.count=1..5;@#2.Count=1..5', undefined, /also given/],
  ['@Red squad.count=1..5', 'winRate.0=50', /0\.4 or 40%/],
  ['@Red squad.count=1..5', 'winRate.0', /figure=value/],
  ['@Red squad.count=1..5', 'winRate.5=0.5', /no such figure/],
  ['@Red squad.count=1..5', 'metric.gold=5', /no game to record “gold”/],
  ['@Red squad.count=1..5', 'endingRate.won=5%', /no ending “won”/],
  ['@Red squad.count=1..5', 'coverage=0.5', /cannot be tuned/],
])('--vary %s --for %s is refused', async (vary, target, message) => {
  await expect(plan(vary, target)).rejects.toThrow(message);
});
