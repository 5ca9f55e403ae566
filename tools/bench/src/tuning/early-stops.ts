import { createLevel, resolveConfig } from '@isorama/packs';
import { createTally, Ending, hasSettled, MARGINS, summarize } from '@isorama/playtest';
import { createRandom } from '@isorama/sim-core';
import { median } from '../measure';

const LEVELS = 1000;
const MOST_MATCHES = 1000;

/** Each team's chance to win. What is left is a draw. */
const CHANCES = {
  'Fair, two teams': [0.5, 0.5],
  'Fair, with 30% draws': [0.35, 0.35],
  'Fair, three teams, 10% draws': [0.3, 0.3, 0.3],
  'Fair, four teams': [0.25, 0.25, 0.25, 0.25],
  'One side wins 60%': [0.6, 0.4],
  'One side wins 75%': [0.75, 0.25],
};

export function earlyStops() {
  const rules = [createLevel(), resolveConfig(), undefined, MARGINS.usual] as const;
  return Object.entries(CHANCES).map(([title, chances]) => {
    const random = createRandom(title);
    const runs = Array.from({ length: LEVELS }, () => {
      const tally = createTally();
      tally.sides = new Set(chances.keys());
      while (tally.endings.length < MOST_MATCHES && !hasSettled(tally, ...rules)) {
        let roll = random();
        const winner = chances.findIndex((chance) => (roll -= chance) < 0);
        tally.endings.push(winner < 0 ? Ending.Draw : winner);
        tally.endingNames.push(null);
        for (const column of [tally.ticks, tally.deaths, tally.stuckTicks])
          column.push(column.length);
      }
      return { kind: summarize(tally, ...rules).verdict.kind, matches: tally.endings.length };
    });
    const percentOf = (kind: string) =>
      (100 * runs.filter((run) => run.kind === kind).length) / LEVELS;
    return {
      Level: title,
      'Called biased, %': percentOf('biased'),
      'Called fair, %': percentOf('even'),
      'Median matches': median(runs.map(({ matches }) => matches)),
    };
  });
}
