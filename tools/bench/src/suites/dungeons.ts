import type { Level } from '@isorama/packs';
import { playJob } from '@isorama/playtest';
import { survey, type Survey, type SurveyJob } from '@isorama/progress';
import { isDeepStrictEqual } from 'node:util';
import { median, printTable, timeMs } from '../measure';

const DUNGEONS = 500;
/** The brute force leaves out a dungeon whose doors, keys and switches can stand in more ways than this. */
const MOST_WORLDS = 1000;

type Dungeon = SurveyJob['level'];
interface Truth {
  canFinish: boolean;
  hasTrap: boolean;
}
interface Testkits {
  dungeon(seed: number): Dungeon;
  chainOfKeys(doors: number): Dungeon;
  bruteForce(level: Level, mostWorlds: number): Truth | undefined;
  verdictsOn(level: Level, truth: Truth, found: Survey): { expected: unknown; found: unknown };
}

/** The generator and the brute force are the tests' own. */
async function loadTestkits(): Promise<Testkits> {
  const load = (name: string) =>
    import(new URL(`../../../../libs/progress/src/${name}.testkit.ts`, import.meta.url).href);
  return Object.assign({}, ...(await Promise.all(['dungeons', 'levels', 'brute-force'].map(load))));
}

export async function run(): Promise<void> {
  const { dungeon, chainOfKeys, bruteForce, verdictsOn } = await loadTestkits();
  const tried: { kind: string; agrees: boolean; ms: number; finished: boolean; gaveUp: boolean }[] =
    [];
  let seed = 0;
  while (tried.length < DUNGEONS) {
    const level = dungeon(++seed);
    const truth = bruteForce(level, MOST_WORLDS);
    if (!truth) continue;
    let surveyed: Survey = { findings: [], states: 0 };
    const ms = timeMs(() => (surveyed = survey({ level })));
    const { expected, found } = verdictsOn(level, truth, surveyed);
    const record = playJob({ level, config: {}, seed, ticks: 36_000 });
    const { finished = false, gaveUp } = ('progress' in record && record.progress) || {};
    const kind = truth.hasTrap ? 'Has a trap' : truth.canFinish ? 'Sound' : 'Cannot be finished';
    tried.push({
      kind,
      agrees: isDeepStrictEqual(expected, found),
      ms,
      finished,
      gaveUp: !!gaveUp,
    });
  }
  printTable(
    ['Sound', 'Has a trap', 'Cannot be finished'].map((kind) => {
      const some = tried.filter((one) => one.kind === kind);
      return {
        'By brute force': kind,
        Dungeons: some.length,
        'Check agrees': some.filter(({ agrees }) => agrees).length,
        'Median ms': median(some.map(({ ms }) => ms)),
        'Most ms': Math.max(...some.map(({ ms }) => ms)),
        'Survivor finishes': some.filter(({ finished }) => finished).length,
        'Gives up': some.filter(({ gaveUp }) => gaveUp).length,
      };
    }),
  );
  console.log(`${seed - DUNGEONS} more had too many states for the brute force.\n`);

  printTable(
    [1000, 4000, 16_000].map((doors) => {
      const level = chainOfKeys(doors);
      const ms = median([1, 2, 3].map(() => timeMs(() => survey({ level }))));
      return {
        'Locked doors in a chain': doors,
        'Check, ms': ms,
        'µs a door': (1000 * ms) / doors,
      };
    }),
  );
}
