/** A tick of the match with a seed. Since matches are deterministic, that is all of a replay. */
export interface Moment {
  seed: number;
  tick: number;
}

/** A cell's total over all matches, and the moment of the match that had the `most` of it. */
export interface HeatCell extends Moment {
  total: number;
  most: number;
}

/** Merges one match's heat into that of those before it. */
export function addHeat(cells: Map<number, HeatCell>, seed: number, runs: readonly number[]): void {
  for (let at = 0; at < runs.length; at += 3) {
    const amount = runs[at + 1];
    const tick = runs[at + 2];
    const cell = cells.get(runs[at]);
    if (!cell) {
      cells.set(runs[at], { total: amount, most: amount, seed, tick });
      continue;
    }
    cell.total += amount;
    if (amount > cell.most) Object.assign(cell, { most: amount, seed, tick });
  }
}
