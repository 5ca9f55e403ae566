import { LIMITS } from '../format/limits';
import { boundedSearch, OutOfSteps } from './bounded-regexp';
import type { SystemData, WorldPattern } from './format';

/** The expression of a pattern that Tiled would accept, or else what is wrong with it. */
function expressionOf(pattern: WorldPattern): RegExp | string {
  const { regexp, multiplierX, multiplierY, mapWidth = 1, mapHeight = 1 } = pattern;
  if (multiplierX === 0 || multiplierY === 0) return 'a multiplier cannot be 0';
  if (mapWidth <= 0 || mapHeight <= 0) return 'mapWidth and mapHeight must be more than 0';
  // Tiled's expressions are Perl's, which spell these two differently.
  const flags = regexp.startsWith('(?i)') ? 'i' : '';
  const source = regexp.replace(/^\(\?i\)/, '').replaceAll('(?P<', '(?<');
  try {
    const expression = new RegExp(source, flags);
    const groups = (new RegExp(`|${source}`).exec('')?.length ?? 1) - 1;
    return groups === 2 ? expression : `it must capture two numbers, and has ${groups} groups`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** What a world's patterns find among the names of the files beside it. */
export interface Matches {
  readonly found: readonly SystemData[];
  /** For each pattern that is not used, why. */
  readonly faults: readonly string[];
}

export async function matchesOf(
  patterns: readonly WorldPattern[],
  fileNames: readonly string[],
): Promise<Matches> {
  const [found, faults]: [SystemData[][], string[]] = [[], []];
  for (const pattern of patterns) {
    const budget = {
      steps:
        (LIMITS.patternSteps + LIMITS.patternStepsPerFile * fileNames.length) / patterns.length,
    };
    const result = await systemsOf(pattern, fileNames, budget);
    if (typeof result === 'string')
      faults.push(`The pattern "${pattern.regexp}" is not used: ${result}.`);
    else found.push(result);
  }
  return { found: found.flat(), faults };
}

async function systemsOf(
  pattern: WorldPattern,
  fileNames: readonly string[],
  budget: { steps: number },
) {
  const expression = expressionOf(pattern);
  if (typeof expression === 'string') return expression;
  const { multiplierX, multiplierY, offsetX, offsetY } = pattern;
  const { mapWidth: width = Math.abs(multiplierX), mapHeight: height = Math.abs(multiplierY) } =
    pattern;
  const wholeOf = (captured = '') => (/^[+-]?\d{1,9}$/.test(captured) ? Number(captured) : 0);
  try {
    const search = await boundedSearch(expression, budget);
    return fileNames.flatMap((fileName) => {
      const groups = search(fileName);
      if (!groups) return [];
      const x = wholeOf(groups[0]) * multiplierX + offsetX;
      return { fileName, x, y: wholeOf(groups[1]) * multiplierY + offsetY, width, height };
    });
  } catch (error) {
    // An expression can also repeat or nest deeper than the stack.
    if (!(error instanceof OutOfSteps || error instanceof RangeError)) throw error;
    return 'it takes too long to match. A repeat inside a repeat, as in (\\d+)+, is the usual cause';
  }
}
