import type { Level } from '@isorama/packs';
import { TICKS_PER_SECOND, type TilePoint } from '@isorama/sim-core';
import { columnOf, floorOfKey, HeatGrid, MEASURES, rowOf, type Measure } from './heat-grid';
import { heatOfState } from './machines/tally';
import { sortedNames } from './metrics';
import { playedIndexes, type Moment, type Tally } from './tally';
import { nameText, oneLine } from './user-text';
import { countText, figureText } from './wording';

const RECORDED = 'metric.';
type RecordedName = `${typeof RECORDED}${string}`;
const STATE = 'state.';
type StateName = `${typeof STATE}${string}`;
export type HeatmapName = Measure | 'unvisited' | 'gaveUp' | RecordedName | StateName;

const isRecorded = (name: HeatmapName): name is RecordedName => name.startsWith(RECORDED);

/** The heatmap of a name that a game records. */
export const heatmapNameOf = (metric: string): HeatmapName => `${RECORDED}${metric}`;

/** The heatmap of where a machine's units are while they are in a state, such as `onDuty.walking`. */
export const stateHeatmapName = (machine: string, path: string): HeatmapName =>
  `${STATE}${JSON.stringify([machine, path])}`;

const isState = (name: HeatmapName): name is StateName => name.startsWith(STATE);
const stateIn = (name: StateName) => JSON.parse(name.slice(STATE.length)) as [string, string];

/** All that a playtest has, but those of states. A game's own come first. */
export const heatmapsIn = ({ metrics, progress }: Tally): HeatmapName[] => [
  ...sortedNames(metrics.keys()).map(heatmapNameOf),
  ...(progress?.finished === undefined ? [] : (['gaveUp'] as const)),
  ...MEASURES,
  'unvisited',
];

export interface HeatmapTexts {
  title: string;
  help: string;
  /** Stands in for one that is empty. */
  none: string;
}

export function heatmapTexts(name: HeatmapName): HeatmapTexts {
  if (isState(name)) {
    const title = oneLine(stateIn(name).join(': '));
    return { title, help: 'Time that units spent in this state.', none: 'No unit was seen in it.' };
  }
  if (!isRecorded(name)) return TEXTS[name];
  const title = nameText(name.slice(RECORDED.length));
  return { title, help: 'Where the game recorded it.', none: 'None was recorded during play.' };
}

const TEXTS: Record<Measure | 'unvisited' | 'gaveUp', HeatmapTexts> = {
  gaveUp: {
    title: 'Gave up',
    help: 'Where bots found nothing left to try.',
    none: 'No one gave up.',
  },
  traffic: { title: 'Traffic', help: 'Units that entered each cell.', none: 'No one was here.' },
  deaths: { title: 'Deaths', help: 'Where units died.', none: 'No one died.' },
  damage: { title: 'Damage', help: 'Where health was lost.', none: 'No one was hurt.' },
  congestion: {
    title: 'Congestion',
    help: 'Time spent walking or queueing in a crowd.',
    none: 'There were no crowds.',
  },
  stuck: {
    title: 'Stuck units',
    help: 'Time spent trying to walk and getting nowhere.',
    none: 'No one was stuck.',
  },
  unvisited: {
    title: 'Never visited',
    help: 'Open ground that no one walked on in any match.',
    none: 'No open ground was left unvisited.',
  },
};

const UNITS: Record<Measure | 'gaveUp', { name: string; per: number }> = {
  gaveUp: { name: 'bots', per: 1 },
  traffic: { name: 'visits', per: 1 },
  deaths: { name: 'deaths', per: 1 },
  damage: { name: 'HP', per: 1 },
  congestion: { name: 's', per: TICKS_PER_SECOND },
  stuck: { name: 's', per: TICKS_PER_SECOND },
};

/** Red, green, blue and alpha, from cold to hot. It grows lighter, so it reads without colour too. */
const RAMP = [
  [70, 30, 150, 110],
  [160, 40, 150, 190],
  [235, 75, 80, 215],
  [252, 160, 45, 230],
  [255, 248, 170, 245],
];
const UNVISITED = [70, 30, 150, 200];

/** The ramp as a CSS gradient, for a legend. */
export const HEAT_GRADIENT = `linear-gradient(to right, ${RAMP.map((stop) => `rgb(${stop.slice(0, 3).join(' ')})`).join(', ')})`;

const MOST_SPOTS = 5;
const SPOTS_APART_CELLS = 4;
/** A spot has at least this share of the hottest one's heat. */
const LEAST_SPOT_SHARE = 0.1;
const MOST_SIDE_PIXELS = 2048;

/** A place worth a look, and the match in which it was at its worst. */
export interface Spot extends Moment {
  at: TilePoint;
  text: string;
}

export interface Heatmap {
  /** The tiles that the picture is stretched over. */
  area: TilePoint & { width: number; height: number };
  width: number;
  height: number;
  /**
   * For each floor that has any heat, RGBA, row by row. All floors share one scale, on which colour
   * follows the square root of the heat, so that faint trails show.
   */
  floors: Map<number, Uint8ClampedArray<ArrayBuffer>>;
  isEmpty: boolean;
  /** What the hottest colour stands for; empty for `unvisited`. */
  peakText: string;
  spots: Spot[];
}

/** The hottest few that are not next to a hotter one. */
export function spreadOut<Cell extends { key: number; total: number }>(cells: Cell[]): Cell[] {
  const chosen: Cell[] = [];
  for (const cell of cells.toSorted((a, b) => b.total - a.total || a.key - b.key)) {
    if (chosen.length === MOST_SPOTS || cell.total < LEAST_SPOT_SHARE * chosen[0]?.total) break;
    const isNear = ({ key }: Cell) =>
      floorOfKey(key) === floorOfKey(cell.key) &&
      Math.abs(columnOf(key) - columnOf(cell.key)) < SPOTS_APART_CELLS &&
      Math.abs(rowOf(key) - rowOf(cell.key)) < SPOTS_APART_CELLS;
    if (!chosen.some(isNear)) chosen.push(cell);
  }
  return chosen;
}

export function heatmapOf(tally: Tally, level: Level, name: HeatmapName): Heatmap {
  const grid = new HeatGrid(level);
  const { paint, ...picture } = blankPicture(tally, grid);
  if (name === 'unvisited') {
    const keys = [...grid.openCells()].filter((key) => !tally.heat.traffic.has(key));
    for (const key of keys) paint(key, UNVISITED);
    return { ...picture, isEmpty: keys.length === 0, peakText: '', spots: [] };
  }

  const cells = [...(heatOf(tally, name) ?? [])]
    .map(([key, cell]) => ({ key, ...cell }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => a.total - b.total);
  const peak = cells.at(-1)?.total ?? 0;
  for (const { key, total } of cells) paint(key, colorAt(Math.sqrt(total / peak)));

  const matches = playedIndexes(tally).length || 1;
  const textOf = (total: number) => `${amountText(name, total / matches)} a match`;
  return {
    ...picture,
    isEmpty: cells.length === 0,
    peakText: textOf(peak),
    spots: spreadOut(cells).map(({ key, total, seed, tick }) => {
      return { at: grid.middleOf(key), seed, tick, text: textOf(total) };
    }),
  };
}

function heatOf(tally: Tally, name: Exclude<HeatmapName, 'unvisited'>) {
  if (isRecorded(name)) return tally.recorded.get(name.slice(RECORDED.length));
  if (!isState(name)) return { ...tally.heat, gaveUp: tally.progress?.gaveUp }[name];
  const [id, path] = stateIn(name);
  const machine = tally.machines?.get(id);
  return machine && heatOfState(machine, id, path);
}

function amountText(name: Exclude<HeatmapName, 'unvisited'>, amount: number): string {
  if (isState(name)) return countText(amount / TICKS_PER_SECOND, 's');
  if (isRecorded(name)) return figureText(amount, 'count');
  return countText(amount / UNITS[name].per, UNITS[name].name);
}

function colorAt(heat: number): number[] {
  const place = heat * (RAMP.length - 1);
  const stop = Math.min(RAMP.length - 2, Math.floor(place));
  return RAMP[stop].map(
    (from, channel) => from + (RAMP[stop + 1][channel] - from) * (place - stop),
  );
}

/** It covers the map and all that was walked on, with a clear border of one pixel. */
function blankPicture(tally: Tally, { origin, cellTiles, columns, rows }: HeatGrid) {
  let [left, top, right, bottom] = [0, 0, columns, rows];
  for (const key of tally.heat.traffic.keys()) {
    [left, right] = [Math.min(left, columnOf(key)), Math.max(right, columnOf(key) + 1)];
    [top, bottom] = [Math.min(top, rowOf(key)), Math.max(bottom, rowOf(key) + 1)];
  }
  const cellsPerPixel = Math.ceil(Math.max(1, right - left, bottom - top) / MOST_SIDE_PIXELS);
  const [width, height] = [right - left, bottom - top].map(
    (side) => Math.ceil(side / cellsPerPixel) + 2,
  );
  const pixelTiles = cellsPerPixel * cellTiles;
  const floors: Heatmap['floors'] = new Map();
  return {
    width,
    height,
    floors,
    area: {
      x: origin.x + left * cellTiles - pixelTiles,
      y: origin.y + top * cellTiles - pixelTiles,
      width: width * pixelTiles,
      height: height * pixelTiles,
    },
    paint(key: number, color: readonly number[]) {
      const x = Math.floor((columnOf(key) - left) / cellsPerPixel) + 1;
      const y = Math.floor((rowOf(key) - top) / cellsPerPixel) + 1;
      if (x < 0 || y < 0 || x >= width || y >= height) return;
      const pixels = floors.get(floorOfKey(key)) ?? new Uint8ClampedArray(4 * width * height);
      floors.set(floorOfKey(key), pixels);
      pixels.set(color, 4 * (y * width + x));
    },
  };
}
