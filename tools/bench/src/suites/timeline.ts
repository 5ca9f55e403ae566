import { Filmer, Session, Timeline, writeReplay } from '@isorama/match';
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

/** Opening is all that a page asks for to show the first tick, with its timeline's marks. */
async function measureReplay(scenario: string, minutes: number) {
  const setup = { config: { 'match.endsOnWin': false } };
  const [plain, match] = [await matchOf(scenario, setup), await matchOf(scenario, setup)];
  const ticks = minutes * 3600;
  const playMs = timeMs(() => plain.run(ticks));
  let bytes = new Uint8Array();
  const recordMs = timeMs(() => {
    const [timeline, filmer] = [new Timeline(match, 0), new Filmer(match)];
    while (timeline.end < ticks) {
      timeline.step();
      filmer.shoot();
    }
    bytes = new TextEncoder().encode(writeReplay(timeline.toReplay(filmer)));
  });
  const session = new Session();
  const open = () => {
    session.openReplay(bytes, scenario);
    session.view();
    session.marks();
  };
  const openMs = median([timeMs(open), timeMs(open), timeMs(open)]);
  const seekMs = timeMs(() => (void session.seek(ticks / 2), session.view()));
  session.dispose();
  return {
    'A replay of': `${minutes} min of ${scenario}`,
    MB: bytes.length / 1e6,
    'Play, ms': playMs,
    'Play and film, ms': recordMs,
    'Open, ms': openMs,
    'Open, % of play': (100 * openMs) / playMs,
    'Seek, ms': seekMs,
  };
}

export async function run(): Promise<void> {
  printTable([await measure('survival'), await measure('bridge'), await measure('outpost')]);
  printTable([await measureReplay('outpost', 10), await measureReplay('horde', 1)]);
}
