import type { Desync } from './restore-check';
import { MOST_METRICS, type Moment, type Tally } from './tally';
import { nameText, oneLine } from './user-text';
import type { BotFault } from './watching';
import { someMatchesText } from './wording';

/** Something that went wrong in some matches, with the moment at which the first of them shows it. */
export interface Warning extends Moment, Partial<Pick<BotFault, 'team' | 'file' | 'line' | 'at'>> {
  kind: BotFault['kind'] | 'failure' | 'desync' | 'uncounted';
  matches: number;
  headline: string;
  /** Of the first match. */
  detail: string;
}

function desyncWarning({ restoredAt, agreedAt, differsAt }: Desync): Warning {
  return {
    kind: 'desync',
    seed: 1,
    tick: agreedAt,
    matches: 1,
    headline: 'The game keeps state outside its match',
    detail:
      `Restored at tick ${restoredAt}, it went another way between ticks ${agreedAt} and ${differsAt}, so seeking and branching will go wrong. ` +
      'Look for a variable at the top of a file that changes in play, and keep it in world.state or self.state.',
  };
}

/** State outside the match comes first, and then those that touch the most matches. */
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
    const [{ message, ...moment }] = first;
    const headline = `${some(count)} failed, and ${count === 1 ? 'is' : 'are'} not counted`;
    const detail = oneLine(message);
    warnings.push({ kind: 'failure', ...moment, matches: count, headline, detail });
  }
  if (tally.uncounted) {
    const { name, ...moment } = tally.uncounted;
    const headline = `The game recorded more than ${MOST_METRICS} names`;
    const detail = `${nameText(name)} and any later ones are not counted. Give a number as the amount, not in the name.`;
    warnings.push({ kind: 'uncounted', ...moment, matches: 1, headline, detail });
  }
  warnings.sort((a, b) => b.matches - a.matches);
  return tally.desync ? [desyncWarning(tally.desync), ...warnings] : warnings;
}
