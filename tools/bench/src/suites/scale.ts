import { Match } from '@isorama/match';
import { printTable, race } from '../measure';
import { CROWDED_LEVELS } from '../scale/levels';

const WARM_UP_TICKS = 240;
const TICKS = 30;
const SCALES = [1, 10, 100];

/** The cost of a tick with each kind of node at its usual count, and at ten and a hundred times it. */
export function run(): void {
  const rows = Object.entries(CROWDED_LEVELS).map(([title, levelAt]) => {
    const plays = SCALES.map((scale) => {
      const match = new Match({ level: levelAt(scale), config: { 'match.endsOnWin': false } });
      const play = (ticks: number) => {
        for (let done = 0; done < ticks; done++) match.step();
      };
      play(WARM_UP_TICKS);
      return [`${scale}×, µs a tick`, () => play(TICKS)] as const;
    });
    const times = Object.entries(race(9, Object.fromEntries(plays)));
    return {
      Level: title,
      ...Object.fromEntries(times.map(([name, ms]) => [name, (1000 * ms) / TICKS])),
      'Last step': times[2][1] / times[1][1],
    };
  });
  printTable(rows);
}
