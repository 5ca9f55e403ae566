import type { BotFault } from './job';
import type { Moment, Tally } from './tally';
import { oneLine, someMatchesText } from './wording';

/** Something that went wrong in some matches, with the moment at which the first of them shows it. */
export interface Warning extends Moment, Partial<Pick<BotFault, 'team' | 'file' | 'line' | 'at'>> {
  kind: BotFault['kind'] | 'failure';
  matches: number;
  headline: string;
  /** Of the first match. */
  detail: string;
}

/** Those that touch the most matches come first. */
export function warningsOf(tally: Tally, names: readonly string[]): Warning[] {
  const some = (count: number) => someMatchesText(count, tally.endings.length);
  const warnings = tally.botFaults.map(({ message, ...fault }): Warning => {
    const isScript = fault.kind === 'script';
    const what = isScript ? 'had a script crash' : 'had bots stuck for good';
    return {
      ...fault,
      // An error shows once its tick has run.
      tick: fault.tick + Number(isScript),
      headline: `${names[fault.team]} ${what} in ${some(fault.matches)}`,
      detail: oneLine(message),
    };
  });

  const { count, first } = tally.failures;
  if (count > 0) {
    const [{ seed, tick, message }] = first;
    const headline = `${some(count)} failed, and ${count === 1 ? 'is' : 'are'} not counted`;
    const detail = oneLine(message);
    warnings.push({ kind: 'failure', seed, tick, matches: count, headline, detail });
  }
  return warnings.sort((a, b) => b.matches - a.matches);
}
