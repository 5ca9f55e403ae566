import type { SystemData, WorldPattern } from './format';

/** The expression of a pattern that Tiled would accept, or else what is wrong with it. */
export function expressionOf(pattern: WorldPattern): RegExp | string {
  const { regexp, multiplierX, multiplierY, mapWidth = 1, mapHeight = 1 } = pattern;
  if (multiplierX === 0 || multiplierY === 0) return 'a multiplier cannot be 0';
  if (mapWidth <= 0 || mapHeight <= 0) return 'mapWidth and mapHeight must be more than 0';
  // Tiled's expressions are Perl's, which spell these two differently.
  const flags = regexp.startsWith('(?i)') ? 'i' : '';
  const source = regexp.replace(/^\(\?i\)/, '').replaceAll('(?P<', '(?<');
  try {
    const expression = new RegExp(source, flags);
    const groups = (new RegExp(`${source}|`).exec('')?.length ?? 1) - 1;
    return groups === 2 ? expression : `it must capture two numbers, and has ${groups} groups`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The maps that a pattern finds among the names of the files beside the world. */
export function matchesOf(pattern: WorldPattern, fileNames: readonly string[]): SystemData[] {
  const expression = expressionOf(pattern);
  if (typeof expression === 'string') return [];
  const { multiplierX, multiplierY, offsetX, offsetY } = pattern;
  const { mapWidth: width = Math.abs(multiplierX), mapHeight: height = Math.abs(multiplierY) } =
    pattern;
  const wholeOf = (captured = '') => (/^[+-]?\d{1,9}$/.test(captured) ? Number(captured) : 0);
  return fileNames.flatMap((fileName) => {
    const found = expression.exec(fileName);
    if (!found) return [];
    const x = wholeOf(found[1]) * multiplierX + offsetX;
    return { fileName, x, y: wholeOf(found[2]) * multiplierY + offsetY, width, height };
  });
}
