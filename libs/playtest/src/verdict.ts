import { countNames } from './endings';
import { isSurelyAbove, isSurelyBelow, runningRateOf } from './settling';
import { rateOf, SIGNIFICANCE, sum } from './statistics';
import { Ending, playedIndexes, totalAt, type Tally } from './tally';
import { nameText } from './user-text';
import { intervalText, matchesText, percentText, pointsText, someMatchesText } from './wording';

/** A leader's share that is known less closely than this says nothing of whether sides are even. */
const WIDEST_INTERVAL = 0.35;

export interface Verdict {
  /**
   * `endings` tells how a game ends, and finds that neither good nor bad. It is `unknown` when the
   * matches cannot tell, such as when none was won or bots crashed.
   */
  kind: 'biased' | 'even' | 'endings' | 'unknown';
  headline: string;
  detail: string;
  /** In a playtest that stops once its verdict is settled: whether it is. */
  isSettled?: boolean;
}

export interface VerdictOptions {
  hasGame?: boolean;
  isDungeon?: boolean;
  /** Judges by tests that may be made after every match. Shares this near to even count as even. */
  margin?: number;
}

interface Side {
  name: string;
  wins: number;
}

const unknown = (headline: string, detail: string): Verdict => ({
  kind: 'unknown',
  headline,
  detail,
});

const settledIf = (isSettled: boolean) => isSettled && { isSettled };

/** What has held in every match is settled once it is sure to fail in less than the margin of them. */
const settledIfAlways = (matches: number, margin?: number) =>
  settledIf(margin !== undefined && (1 - margin) ** matches <= SIGNIFICANCE);

const unsettled = (detail: string) =>
  unknown('Not settled', `${detail} It takes more matches, or a wider margin.`);

const listText = new Intl.ListFormat('en');

/** What a verdict settles: the sides that some matches came out on, and what those show. */
interface Question {
  sidesIn(indexes: readonly number[]): Side[];
  judge(sides: readonly Side[], matches: number, isAlike: boolean, margin?: number): Verdict;
}

const whoWins = ({ endings }: Tally, teams: number[], names: readonly string[]): Question => ({
  sidesIn: (indexes) =>
    teams.map((team) => ({
      name: names[team],
      wins: indexes.filter((index) => endings[index] === team).length,
    })),
  judge: judgeTeams,
});

function howItEnds({ endings, endingNames }: Tally, names: readonly string[]): Question {
  const titleAt = (index: number) => {
    const [name, ending] = [endingNames[index], endings[index]];
    if (name !== null) return nameText(name);
    if (ending >= 0) return `A win for ${names[ending]}`;
    if (ending === Ending.GaveUp) return 'Giving up';
    return ending === Ending.Draw ? 'A draw' : 'The time limit';
  };
  return {
    sidesIn: (indexes) => countNames(indexes.map(titleAt)).map(([name, wins]) => ({ name, wins })),
    judge: judgeEndings,
  };
}

/**
 * A game's sides are seldom meant to be even, so it is judged by its endings. But where one ending
 * goes to either team, as "flag taken" would, what matters is who wins.
 */
function isJudgedByEndings({ endings, endingNames }: Tally): boolean {
  const winners = new Map<string, number>();
  for (const [index, name] of endingNames.entries()) {
    if (name === null || endings[index] < 0) continue;
    if ((winners.get(name) ?? endings[index]) !== endings[index]) return false;
    winners.set(name, endings[index]);
  }
  return endingNames.some((name) => name !== null);
}

/**
 * Whether the level favours one of the `teams`, or how its game ends. There is no verdict where it
 * would rest on faults: when half of the matches had one, or when other outcomes of those would
 * change it.
 */
export function verdictOf(
  tally: Tally,
  teams: number[],
  names: readonly string[],
  { hasGame, isDungeon, margin }: VerdictOptions = {},
): Verdict {
  const played = playedIndexes(tally);
  if (played.length === 0)
    return unknown('No match was played to its end', 'Every one of them failed.');
  if (hasGame && played.every((index) => tally.endings[index] === Ending.Undecided))
    return {
      ...unknown(
        'No match ended',
        'Each reached the time limit. A game ends its match with world.end.',
      ),
      ...settledIfAlways(played.length, margin),
    };
  const { sidesIn, judge } =
    isDungeon || isJudgedByEndings(tally) ? howItEnds(tally, names) : whoWins(tally, teams, names);
  const isAlike = playedAlike(tally, played);
  const verdict = judge(sidesIn(played), played.length, isAlike, margin);

  const all = tally.endings.length;
  const sound = played.filter((index) => !tally.faulty.has(index));
  const faulty = all - sound.length;
  if (faulty === 0) return verdict;
  const soundSides = sidesIn(sound);
  const holdsIfWonBy = (winner?: Side) => {
    const sides = soundSides.map((side) =>
      side === winner ? { ...side, wins: side.wins + faulty } : side,
    );
    const { headline, isSettled } = judge(sides, all, isAlike, margin);
    return headline === verdict.headline && isSettled === verdict.isSettled;
  };
  if (faulty < all / 2 && [...soundSides, undefined].every(holdsIfWonBy)) {
    const note = `That holds whoever would have won the ${matchesText(faulty)} with a fault.`;
    return { ...verdict, detail: `${verdict.detail} ${note}` };
  }
  return unknown(
    `No verdict, because ${causesOf(tally)}`,
    `That happened in ${someMatchesText(faulty, all)}, so the figures may not be the level’s own.`,
  );
}

function causesOf({ botFaults, failures }: Tally): string {
  const kinds = new Set(botFaults.map(({ kind }) => kind));
  const causes = [
    kinds.has('script') && 'scripts crashed',
    kinds.has('stuck') && 'bots were stuck',
    failures.count > 0 && 'matches failed',
  ];
  return listText.format(causes.filter((cause) => cause !== false));
}

/** Placed units with nothing left to chance play one match, however many seeds there are. */
function playedAlike(tally: Tally, played: readonly number[]): boolean {
  const { endings, endingNames, ticks, deaths, metrics } = tally;
  const isConstant = (read: (at: number) => unknown) =>
    played.every((at) => read(at) === read(played[0]));
  return (
    played.length > 1 &&
    played.length === endings.length &&
    [endings, endingNames, ticks, deaths].every((column) => isConstant((at) => column[at])) &&
    [...metrics.keys()].every((name) => isConstant((at) => totalAt(tally, name, at)))
  );
}

function judgeTeams(
  sides: readonly Side[],
  matches: number,
  isAlike: boolean,
  margin?: number,
): Verdict {
  if (sides.length < 2)
    return {
      ...unknown('No sides to compare', 'Fewer than two teams contend in this level.'),
      ...settledIfAlways(matches, margin),
    };
  const won = sum(sides.map(({ wins }) => wins));
  // Against endless respawns a side can only lose or last, so the few wins would all be its foe's.
  if (won < matches / 2)
    return {
      ...unknown(
        won === 0 ? 'No team won' : 'Most matches had no winner',
        `${percentText(1 - won / matches)} of ${matchesText(matches)} ended in a draw or reached the time limit.`,
      ),
      ...settledIf(margin !== undefined && isSurelyBelow(0.5, won, matches, margin)),
    };

  const [{ name, wins }] = sides.toSorted((a, b) => b.wins - a.wins);
  if (isAlike)
    return {
      ...unknown(
        `${name} wins the same way on every seed`,
        'These are one match many times over, so they cannot show a bias. Start units from a Spawner to vary them.',
      ),
      ...settledIfAlways(matches, margin),
    };
  // Any side could have led by luck, so they share the doubt. The interval is the test.
  const rate = leadOf(wins, won, SIGNIFICANCE / sides.length, margin);
  const even = 1 / sides.length;
  const evenText = sides.length === 2 ? '50%' : `1 in ${sides.length}`;
  const share = `${percentText(rate.value)} of the ${matchesText(won)} that had a winner`;
  const lead = `${share} (${intervalText(rate, 'share', even)})`;
  if (rate.low > even) {
    const detail = `It took ${lead}. An even share is ${evenText}.`;
    return {
      kind: 'biased',
      headline: `${name} is favoured`,
      detail,
      ...settledIf(margin !== undefined),
    };
  }
  if (margin !== undefined) {
    // To be wrong, it must be wrong of the one side that is truly off. So they share no doubt.
    const isNearEven = ({ wins }: Side) =>
      isSurelyAbove(even - margin, wins, won, margin) &&
      isSurelyBelow(even + margin, wins, won, margin);
    if (!sides.every(isNearEven)) return unsettled(`${name} took ${lead}.`);
    const detail = `Each team’s share of the wins is that near to ${evenText}. ${name} took ${share}.`;
    return { kind: 'even', headline: `Fair within ${pointsText(margin)}`, detail, isSettled: true };
  }
  const detail = `${name} took ${lead}, which is within noise of ${evenText}.`;
  return rate.high - rate.low > WIDEST_INTERVAL
    ? unknown('Too few wins to tell', detail)
    : { kind: 'even', headline: 'No bias found', detail };
}

function judgeEndings(
  sides: readonly Side[],
  matches: number,
  isAlike: boolean,
  margin?: number,
): Verdict {
  const [{ name, wins }] = sides.toSorted((a, b) => b.wins - a.wins);
  if (isAlike)
    return {
      ...unknown(
        `${name} is how every seed ends`,
        'These are one match many times over. Vary them with world.random, or start units from a Spawner.',
      ),
      ...settledIfAlways(matches, margin),
    };
  // Any ending could have led by luck, so they share the doubt.
  const rate = leadOf(wins, matches, SIGNIFICANCE / Math.max(2, sides.length), margin);
  const share = `${percentText(rate.value)} of ${matchesText(matches)}`;
  if (rate.low > 0.5)
    return {
      kind: 'endings',
      headline: `${name} is the usual ending`,
      detail: `It came in ${share}.`,
      ...settledIf(margin !== undefined),
    };
  const detail = `${name} is the most common, in ${share}.`;
  const mixed: Verdict = { kind: 'endings', headline: 'The endings are mixed', detail };
  if (margin === undefined)
    return rate.high - rate.low > WIDEST_INTERVAL
      ? unknown('Too few matches to tell', detail)
      : mixed;
  if (!isSurelyBelow(0.5 + margin, wins, matches, margin)) return unsettled(detail);
  const bound = `None comes in more than ${percentText(0.5 + margin)}.`;
  return { ...mixed, detail: `${detail} ${bound}`, isSettled: true };
}

/** No later match corrects a playtest that has stopped on a false alarm, so it takes half the risk. */
const leadOf = (wins: number, matches: number, tail: number, margin?: number) =>
  margin === undefined
    ? rateOf(wins, matches, tail)
    : runningRateOf(wins, matches, margin, tail / 2);
