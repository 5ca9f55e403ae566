// The search along one knob. It assumes only that the figure crosses the target somewhere between a
// value that is surely below it and one that is surely above, so the figure may rise, fall or do both.
import { sum } from '../statistics';
import { valueAt, valueBetween, type Knob } from './knobs';
import { EXACT_SHARE, nearestOf, type Standing } from './sample';

/** A sample, by its value on the knob. */
export interface Mark extends Standing {
  at: number;
}

/** Either play so many seeds at each of some values, or put one to the test of fresh seeds. */
export type Move = { play: number[]; seeds: number } | { confirm: number };

/** Enough to tell a rout from an even match. */
export const LEAST_SEEDS = 8;
const FIRST_SHARES = [0, 0.25, 0.5, 0.75, 1];
/** An end of a bracket is played again now and then, until it is this sure. */
const BEYOND_DOUBT = 3.5;
/** This many matches make a rough figure, and a fair one. */
const [ROUGH, FAIR] = [32, 100];
/** Around the nearest value, a search that has found no crossing looks this much more closely. */
const CLOSER_LOOK = 8;

/** Rounds grow with what is known, so that there are few of them and none is wasted. */
const roundAfter = (count: number) => Math.max(LEAST_SEEDS, Math.ceil(count / 3));

const isPrecise = ({ count, error, tolerance }: Pick<Mark, 'count' | 'error' | 'tolerance'>) =>
  (count >= FAIR && error <= tolerance * 0.7) ||
  (count >= 2 * LEAST_SEEDS && error <= tolerance / 20);

const mayHit = ({ sample, offset, error, tolerance }: Mark) =>
  !sample.isRefused && Math.abs(offset) <= tolerance + 2 * error;

/**
 * What to do next, or undefined when no value on this line is worth another match.
 * @param marks In order of value.
 * @param broken The values at which matches fail.
 * @param parts The range is looked at in this many parts before the search gives up.
 */
export function nextMove(
  knob: Knob,
  marks: readonly Mark[],
  broken: readonly number[],
  parts: number,
): Move | undefined {
  const tried = [...marks.map(({ at }) => at), ...broken].sort((a, b) => a - b);
  const first = new Set(FIRST_SHARES.map((share) => valueAt(knob, share)));
  const untried = [...first].filter((value) => !tried.includes(value));
  if (untried.length > 0) return { play: untried, seeds: LEAST_SEEDS };

  for (const bracket of bracketsAmong(marks, broken)) {
    const move = narrow(knob, bracket);
    if (move) return move;
  }
  const open = nearestOf(marks.filter(({ side }) => side === 0));
  if (!open) return lookFurther(knob, marks, tried, parts);
  if (isPrecise(open)) return { confirm: open.at };
  if (!knob.isWhole || open.count < ROUGH) return playAgain(open);
  const beside = [open.at - 1, open.at + 1].filter((at) => at >= knob.low && at <= knob.high);
  const isAlone = beside.every((value) => marks.some(({ at, side }) => at === value && side !== 0));
  return isAlone ? { confirm: open.at } : playAgain(open);
}

const playAgain = ({ at, count }: Mark): Move => ({ play: [at], seeds: roundAfter(count) });

/** Two marks on either side of the target, and those between them, which may be on it. */
interface Bracket {
  ends: [Mark, Mark];
  inner: Mark[];
}

/** The one with the most matches in it comes first, so that the search stays with it. */
export function bracketsAmong(marks: readonly Mark[], broken: readonly number[] = []): Bracket[] {
  const sure = marks.filter(({ side }) => side !== 0);
  const brackets = sure.slice(1).flatMap((last, index): Bracket[] => {
    const first = sure[index];
    const isInside = (at: number) => at > first.at && at < last.at;
    if (first.side === last.side || broken.some(isInside)) return [];
    return [{ ends: [first, last], inner: marks.filter(({ at }) => isInside(at)) }];
  });
  const weightOf = ({ ends, inner }: Bracket) => countOf([...ends, ...inner]);
  return brackets.sort((a, b) => weightOf(b) - weightOf(a));
}

const countOf = (marks: readonly Mark[]) => sum(marks.map(({ count }) => count));

function narrow(knob: Knob, bracket: Bracket): Move | undefined {
  const { ends, inner } = bracket;
  const [first, last] = ends;
  const known = countOf([...ends, ...inner]);
  const doubtful = ends.filter(
    ({ sample, sureness }) => !sample.isRefused && sureness < BEYOND_DOUBT,
  );
  // An end that is on its side by luck would hide the answer for good.
  const neglected = doubtful.find(({ count }) => count * 8 < known);
  if (neglected) return playAgain(neglected);
  if (inner.length > 0) return closeIn(knob, bracket);

  // Kept off the ends, so that the bracket shrinks however the figure bends.
  const share = Math.min(0.75, Math.max(0.25, first.offset / (first.offset - last.offset)));
  const next = valueBetween(knob, [first.at, last.at], first.at + share * (last.at - first.at));
  if (next !== undefined) return { play: [next], seeds: LEAST_SEEDS };

  const rough = ends.filter((end) => end.count < (doubtful.includes(end) ? FAIR : ROUGH));
  if (rough.length > 0) return { play: rough.map(({ at }) => at), seeds: LEAST_SEEDS };
  const nearest = nearestOf(ends.filter(mayHit));
  return nearest && { confirm: nearest.at };
}

/**
 * Fits a line through the inner marks, with the slope between the ends, and plays where that meets
 * the target. Matches gather there, so a wrong slope matters less with each round.
 */
function closeIn(knob: Knob, { ends: [first, last], inner }: Bracket): Move {
  const count = countOf(inner);
  const meanOf = (read: (mark: Mark) => number) =>
    sum(inner.map((mark) => read(mark) * mark.count)) / count;
  const [middle, offset] = [meanOf(({ at }) => at), meanOf((mark) => mark.offset)];
  const error = Math.sqrt(meanOf((mark) => mark.error ** 2 * mark.count) / count);
  const tolerance = meanOf((mark) => mark.tolerance);
  const slope = (last.offset - first.offset) / (last.at - first.at);
  const steepness = Math.abs(slope);

  const [least, most] = [first, last].map(({ at }) => middle + 0.8 * (at - middle));
  const root = Math.min(most, Math.max(least, middle - offset / slope));
  const reach = Math.max(error / 2, EXACT_SHARE * tolerance) / steepness;
  const [closest] = inner.toSorted((a, b) => Math.abs(a.at - root) - Math.abs(b.at - root));
  const at =
    Math.abs(closest.at - root) <= reach && !knob.isWhole
      ? closest.at
      : (valueBetween(knob, [first.at, last.at], root, knob.isWhole ? 0 : reach) ?? closest.at);
  const markAt = (value: number) => inner.find((mark) => mark.at === value);
  const there = markAt(at);

  if (knob.isWhole && count >= ROUGH && steepness >= tolerance / 4) {
    // Where one step matters, ruling out the next values is cheaper than measuring this one.
    const isAlone = last.at - first.at === 2;
    if (isAlone || Math.abs(root - at) + (2 * error) / steepness <= 0.5) return { confirm: at };
    const wanted = Math.min(ROUGH, (there?.count ?? 0) / 2);
    const beside = [at - 1, at + 1].filter(
      (value) => value > first.at && value < last.at && (markAt(value)?.count ?? 0) < wanted,
    );
    if (beside.length > 0) return { play: beside, seeds: LEAST_SEEDS };
  }
  const isFound =
    isPrecise({ count, error, tolerance }) &&
    (Math.abs(offset) <= tolerance / 2 || (there !== undefined && isPrecise(there)));
  return isFound ? { confirm: at } : { play: [at], seeds: roundAfter(count) };
}

/** With no crossing in sight, one may yet lie between the values that were tried. */
function lookFurther(
  knob: Knob,
  marks: readonly Mark[],
  tried: readonly number[],
  parts: number,
): Move | undefined {
  const gaps = tried.slice(1).map((to, index) => [tried[index], to] as const);
  const split = (wanted: typeof gaps, count: number): Move | undefined => {
    const play = wanted
      .filter(([from, to]) => to - from > (knob.high - knob.low) / count)
      .flatMap((gap) => valueBetween(knob, gap) ?? []);
    return play.length > 0 ? { play, seeds: LEAST_SEEDS } : undefined;
  };
  const isFew = knob.isWhole && knob.high - knob.low <= 2 * parts;
  const wider = split(gaps, isFew ? Infinity : parts * 0.75);
  const nearest = nearestOf(marks);
  if (wider || !nearest) return wider;

  const hopeOf = ({ offset, error }: Mark) => Math.abs(offset) - 2 * error;
  const isWorthMore = (mark: Mark) =>
    mark === nearest
      ? mark.count < ROUGH
      : mark.count < ROUGH && hopeOf(mark) < hopeOf(nearest) - mark.tolerance;
  const rivals = marks.filter(isWorthMore).map(({ at }) => at);
  if (rivals.length > 0) return { play: rivals, seeds: LEAST_SEEDS };
  // On a flat figure, the nearest is only the luckiest.
  const usual = sum(marks.map(({ offset }) => Math.abs(offset))) / marks.length;
  const isPeak = Math.abs(nearest.offset) + 2 * nearest.error < usual;
  const around = isPeak ? gaps.filter((gap) => gap.includes(nearest.at)) : [];
  const isWorthFresh = mayHit(nearest) && !marks.some(({ sample }) => sample.isRefused);
  return split(around, parts * CLOSER_LOOK) ?? (isWorthFresh ? { confirm: nearest.at } : undefined);
}
