/** Wall time, in milliseconds. */
export function timeMs(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Work that runs a tick so many times. */
export const times = (ticks: number, tick: () => unknown) => () => {
  for (let done = 0; done < ticks; done++) tick();
};

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The median time of each contender. They take turns, so that a busy machine slows all alike. */
export function race<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => void>,
  timeOf = timeMs,
): Record<Name, number> {
  const entries = Object.entries<() => void>(contenders);
  const times = entries.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    entries.forEach(([, work], index) => times[index].push(timeOf(work)));
  }
  return Object.fromEntries(entries.map(([name], index) => [name, median(times[index])])) as Record<
    Name,
    number
  >;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));

/** Prints rows as a Markdown table, with numbers to three significant digits. */
export function printTable(rows: readonly Record<string, string | number>[]): void {
  const text = (value: string | number) =>
    typeof value === 'string'
      ? value
      : `${Math.abs(value) >= 100 ? Math.round(value) : rounded(value)}`;
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(text))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  console.log();
}
