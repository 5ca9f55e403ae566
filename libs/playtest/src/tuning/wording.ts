import { figureText, intervalText, matchesText, pointsText, type FigureUnit } from '../wording';
import type { Measure, Tuning } from './tuner';

export interface TuningWords {
  /** The figure's name, and what it is counted in. */
  figure: string;
  unit: FigureUnit;
  target: number;
  /** Names a value for each knob, such as "count=5". */
  valuesText(values: readonly number[]): string;
}

/** What a search found, as a headline and a line or two under it. */
export function tuningText(
  { outcome, best, jump, matches }: Tuning,
  { figure, unit, target, valuesText }: TuningWords,
): { headline: string; detail: string } {
  if (!best) {
    const headline = `${figure} could not be measured`;
    return { headline, detail: 'Most matches failed, at every value that was tried.' };
  }
  const amount =
    unit === 'share'
      ? `${Number((100 * target).toPrecision(12))}%`
      : `${target}${unit === 'seconds' ? ' s' : ''}`;
  const goal = `${figure} to ${amount}`;
  const tolerance =
    unit === 'share' ? pointsText(best.tolerance) : figureText(best.tolerance, unit);
  const valueOf = ({ figure: { value } }: Measure) => figureText(value, unit);
  const interval =
    best.figure.value < 0
      ? [best.figure.low, best.figure.high].map((end) => figureText(end, unit)).join(' to ')
      : intervalText(best.figure, unit);
  const measured = `${valueOf(best)} (${interval}) over ${matchesText(best.matches)} on fresh seeds`;
  const all = `It played ${matchesText(matches)} in all.`;
  if (outcome === 'reached') {
    const headline = `${valuesText(best.values)} brings ${goal}, within ${tolerance}`;
    return { headline, detail: `It measured ${measured}. ${all}` };
  }
  const nearest = `The nearest is ${valuesText(best.values)}, with ${measured}.`;
  if (outcome === 'unsure') {
    const headline = `The matches ran out before a value was shown to bring ${goal}, within ${tolerance}`;
    return { headline, detail: `${nearest} ${all} Allow more, or a wider tolerance.` };
  }
  const side = best.figure.value < target ? 'below' : 'above';
  const [before, after] = (jump ?? []).map((end) => `${valueOf(end)} at ${valuesText(end.values)}`);
  const why =
    outcome === 'short'
      ? `It stays ${side} that wherever it was tried.`
      : jump
        ? `It jumps from ${before} to ${after}.`
        : 'It is above that at some values and below at others.';
  return {
    headline: `No value brings ${goal}, within ${tolerance}`,
    detail: `${why} ${nearest} ${all}`,
  };
}
