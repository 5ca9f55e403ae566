import { Timeline } from '@isorama/match';
import { createRandom } from '@isorama/sim-core';
import { mean, median, printTable, timeMs } from '../measure';
import { matchOf } from '../scenarios';

const THIRTY_MINUTES = 30 * 3600;
const SLICE_TICKS = 1200;
const SEEKS = 100;

/** Two copies of one match take turns, and only one of them is recorded. */
async function measure(scenario: string) {
  const setup = { config: { 'match.endsOnWin': false, 'player.health': 1e9 } };
  const plain = await matchOf(scenario, setup);
  const timeline = new Timeline(await matchOf(scenario, setup));
  const slices: { plainMs: number; recordedMs: number }[] = [];
  for (let end = SLICE_TICKS; end <= THIRTY_MINUTES; end += SLICE_TICKS) {
    const stepping = (subject: { step(): unknown }) => () => {
      for (let tick = 0; tick < SLICE_TICKS; tick++) subject.step();
    };
    slices.push({ plainMs: timeMs(stepping(plain)), recordedMs: timeMs(stepping(timeline)) });
  }

  const msPerTick = mean(slices.map(({ plainMs }) => plainMs)) / SLICE_TICKS;
  const random = createRandom(scenario);
  const seeks = Array.from({ length: SEEKS }, () => {
    const tick = Math.floor(random() * THIRTY_MINUTES);

    const again = () => (timeline.seek(0), timeMs(() => timeline.seek(tick)));
    return Math.min(again(), again(), again()) / msPerTick;
  });
  return {
    '30 minutes of': scenario,
    'µs a tick': 1000 * msPerTick,
    'Recording adds, %':
      100 * (median(slices.map(({ plainMs, recordedMs }) => recordedMs / plainMs)) - 1),
    'Median seek, in ticks': median(seeks),
    'Worst seek': Math.max(...seeks),
    'Worst, ms': Math.max(...seeks) * msPerTick,
  };
}

export async function run(): Promise<void> {
  printTable([await measure('survival'), await measure('bridge'), await measure('outpost')]);
}
