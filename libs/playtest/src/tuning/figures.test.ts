import { expect, test } from 'vitest';
import { playJob, type PlayedMatch } from '../job';
import { drawnLevel, playtest } from '../levels.testkit';
import { meanOf } from '../statistics';
import { matchFigure } from './figures';

test('a figure’s mean over matches is what a playtest gives', () => {
  const level = drawnLevel(['.........', '.A.....B.', '.........']);
  const { summary } = playtest(level, 6);
  const played = [1, 2, 3, 4, 5, 6].map((seed) =>
    playJob({ level, config: {}, seed, ticks: 3000 }),
  );
  const mean = (name: string) =>
    meanOf(played.map((match) => matchFigure(name)!.read(match as PlayedMatch)!)).value;
  expect(['winRate.0', 'winRate.1', 'seconds', 'deaths', 'stuckSeconds'].map(mean)).toEqual([
    ...summary.endings.slice(0, 2).map(({ rate }) => rate.value),
    ...[summary.seconds, summary.deaths, summary.stuckSeconds].map(({ value }) => value),
  ]);
  expect(matchFigure('finishRate')!.read(played[0] as PlayedMatch)).toBeUndefined();
  expect(['coverage', 'constructor', 'metric.'].map(matchFigure)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a game’s names are found in any letter case, however their accents were typed', () => {
  const match = { ending: 'Échappé', metrics: { 'or.pièces': 4 } } as unknown as PlayedMatch;
  const names = ['endingRate.échappé', 'endingRate.pris', 'metric.Or.Pièces', 'metric.toString'];
  expect(names.map((name) => matchFigure(name.normalize('NFD'))!.read(match))).toEqual([
    1, 0, 4, 0,
  ]);
});
