import { cellKey, type HeatGrid } from './heat-grid';
import { spreadOut, type Spot } from './heatmap';
import { sum } from './statistics';
import { playedIndexes, type Tally } from './tally';
import { countText } from './wording';

const WIDEST_CELLS = 3;
/** A gap is no choke point if one can walk from one side of it to the other in this many steps. */
const DETOUR_STEPS = 12;
/** Less ground than this behind a gap makes it a nook. */
const LEAST_ROOM_CELLS = 12;
/** The least visits, as a share of all the units that played. */
const LEAST_USE = 0.25;

// Keys are linear in column and row, so a step is a sum.
const EAST = cellKey(1, 0) - cellKey(0, 0);
const SOUTH = cellKey(0, 1) - cellKey(0, 0);

/** Narrow gaps with no short way around, which many units enter. The busiest comes first. */
export function findChokePoints(tally: Tally, grid: HeatGrid, open: ReadonlySet<number>): Spot[] {
  const { traffic, congestion } = tally.heat;
  const trafficIn = (keys: readonly number[]) =>
    sum(keys.map((key) => traffic.get(key)?.total ?? 0));

  const gaps: { key: number; total: number; width: number }[] = [];
  for (const first of open) {
    for (const across of [EAST, SOUTH]) {
      if (open.has(first - across)) continue;
      const gap = [first];
      while (gap.length <= WIDEST_CELLS && open.has(first + gap.length * across))
        gap.push(first + gap.length * across);
      if (gap.length > WIDEST_CELLS) continue;

      const along = EAST + SOUTH - across;
      const [before, after] = [-along, along].map((step) =>
        gap.map((key) => key + step).filter((key) => open.has(key)),
      );
      // One busy mouth is enough, since those who die in a gap never reach the other.
      const total = Math.min(trafficIn(gap), Math.max(trafficIn(before), trafficIn(after)));
      if (total === 0 || total < LEAST_USE * tally.units) continue;
      const [near, far] = [before, after].map((mouth) => groundBeyond(open, gap, mouth));
      if (after.some((key) => near.has(key))) continue;
      if (Math.min(near.size, far.size) < LEAST_ROOM_CELLS) continue;
      const [key] = gap.toSorted((a, b) => trafficIn([b]) - trafficIn([a]));
      gaps.push({ key, total, width: gap.length * grid.cellTiles });
    }
  }

  const matches = playedIndexes(tally).length;
  return spreadOut(gaps).map(({ key, total, width }) => {
    const { seed = 1, tick = 0 } = congestion.get(key) ?? traffic.get(key) ?? {};
    const text = `${countText(total / matches, 'visits')} a match, ${countText(width, 'tiles')} wide`;
    return { at: grid.middleOf(key), seed, tick, text };
  });
}

/** The cells within a short walk of one mouth of a gap, without going through it. */
function groundBeyond(open: ReadonlySet<number>, gap: readonly number[], mouth: readonly number[]) {
  const seen = new Set(mouth);
  let front = mouth;
  for (let steps = 0; steps < DETOUR_STEPS; steps++) {
    front = front
      .flatMap((key) => [key + EAST, key - EAST, key + SOUTH, key - SOUTH])
      .filter((key) => open.has(key) && !gap.includes(key) && !seen.has(key) && seen.add(key));
  }
  return seen;
}
