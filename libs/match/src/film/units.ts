import { LOOKS, RARITIES, type FrameUnits } from '@isorama/packs';
import { POSES, type UnitDetails } from '@isorama/sim-core';
import type { Precision } from './columns';
import type { TableReader, TableWriter } from './table';

/** What the numbers in some columns stand for. A film holds its own, with its roles, as releases differ. */
export const LEGEND = { look: LOOKS, pose: POSES, rarity: RARITIES };
type Legend = Record<keyof typeof LEGEND, readonly string[]>;

const WHOLE = { unit: 1 };
const SHARE = { unit: 0.0001, slack: 10 };
/** In tiles: a pixel or two, at the usual size of a tile. */
const PLACE = { unit: 0.01, slack: 3 };

const COLUMNS = {
  x: PLACE,
  y: PLACE,
  floor: WHOLE,
  elevation: PLACE,
  facing: WHOLE,
  look: WHOLE,
  animation: WHOLE,
  animationSince: WHOLE,
  stateAnimation: WHOLE,
  pose: WHOLE,
  role: WHOLE,
  rarity: WHOLE,
  poseSince: WHOLE,
  team: WHOLE,
  health: SHARE,
  mana: SHARE,
  lift: SHARE,
  maxHealth: { unit: 0.01 },
  speed: WHOLE,
  target: WHOLE,
  state: WHOLE,
  sensors: WHOLE,
  dueAt: WHOLE,
} satisfies Record<string, Precision>;
export type UnitColumn = keyof typeof COLUMNS;

const NAMES = Object.keys(COLUMNS) as UnitColumn[];
const NAMES_WHEN_FLAT = NAMES.filter((name) => name !== 'floor' && name !== 'elevation');

export function writeUnits(
  table: TableWriter,
  tick: number,
  units: FrameUnits,
  details: UnitDetails,
) {
  const rows = table.rowsOf(tick, units.id);
  // One kind of array keeps the loop over them quick.
  const doubles = new Float64Array(rows.length);
  for (const name of units.floor || table.has('floor') ? NAMES : NAMES_WHEN_FLAT) {
    const values =
      name in details
        ? details[name as keyof UnitDetails]
        : units[name as UnitColumn & keyof FrameUnits];
    if (values) doubles.set(values);
    else doubles.fill(0);
    table.column(name, COLUMNS[name]).addAll(rows, tick, doubles);
  }
}

export function readUnits(table: TableReader, tick: number, legend: Legend): FrameUnits {
  const rows = table.rowsAt(tick);
  const read = <
    List extends Int8Array | Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array,
  >(
    List: new (length: number) => List,
    name: UnitColumn,
    at = tick,
  ) => {
    const [column, values] = [table.column(name), new List(rows.length)];
    for (let index = 0; index < rows.length; index++) values[index] = column.at(rows[index], at);
    return values;
  };
  /** Numbers past the legend's end are those of a frame's own names, which follow today's. */
  const renumber = (name: keyof Legend) => {
    const today: readonly string[] = LEGEND[name];
    const indexes = legend[name].map((word) => Math.max(0, today.indexOf(word)));
    return (index: number) => indexes[index] ?? index - indexes.length + today.length;
  };
  const animation = read(Uint16Array, 'animation');
  const lift = read(Float32Array, 'lift');
  return {
    count: rows.length,
    id: Int32Array.from(rows, (row) => table.ids[row]),
    x: read(Float64Array, 'x'),
    y: read(Float64Array, 'y'),
    lastX: read(Float64Array, 'x', tick - 1),
    lastY: read(Float64Array, 'y', tick - 1),
    ...(table.has('floor') && {
      floor: read(Int8Array, 'floor'),
      elevation: read(Float32Array, 'elevation'),
      lastElevation: read(Float32Array, 'elevation', tick - 1),
    }),
    facing: read(Uint8Array, 'facing'),
    look: read(Uint16Array, 'look').map(renumber('look')),
    animation,
    ...(animation.some(Boolean) && {
      animationSince: read(Int32Array, 'animationSince'),
      stateAnimation: read(Uint16Array, 'stateAnimation'),
    }),
    pose: read(Uint8Array, 'pose').map(renumber('pose')),
    role: read(Uint8Array, 'role'),
    rarity: read(Uint8Array, 'rarity').map(renumber('rarity')),
    poseSince: read(Int32Array, 'poseSince'),
    team: read(Uint8Array, 'team'),
    health: read(Float32Array, 'health'),
    mana: read(Float32Array, 'mana'),
    lift: lift.some((share) => share > 0) ? lift : undefined,
  };
}
