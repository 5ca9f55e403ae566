import { property } from '../tiled-property';

/** Storeys for a generated map in Tiled's JSON, whose cells are 64 pixels across for objects. */
const CELL_PX = 64;
const STOREY_PX = 96;
const FLIGHTS_PER_STOREY = 4;
/** Above the ids of all else in the map. */
const FIRST_ID = 1_000_000;

/** Groups for floors 1 to `count`: decks of `gid` with gaps in them, and stairs from the one below. */
export function storeysOf(count: number, side: number, gid: number): object[] {
  let nextId = FIRST_ID;
  const isGap = (x: number, y: number) => x % 8 > 3 && y % 8 > 3;
  const data = Array.from({ length: side * side }, (_, cell) =>
    isGap(cell % side, Math.floor(cell / side)) ? 0 : gid,
  );
  /** Every eighth row and column is open on each floor. */
  const endOf = (floor: number, flight: number, step: number) => ({
    ...{ id: nextId++, type: 'Stairs', point: true },
    x: (8 * ((floor + 3 * flight) % (side >> 3)) + step + 0.5) * CELL_PX,
    y: (8 * Math.floor((flight * (side >> 3)) / FLIGHTS_PER_STOREY) + 0.5) * CELL_PX,
  });

  const ends: object[][] = [[]];
  for (let floor = 1; floor <= count; floor++) {
    ends.push([]);
    for (let flight = 0; flight < FLIGHTS_PER_STOREY; flight++) {
      const foot = endOf(floor, flight, 0);
      ends[floor - 1].push(foot);
      ends[floor].push({
        ...endOf(floor, flight, 2),
        properties: [property('to', 'object', foot.id)],
      });
    }
  }
  return ends.flatMap((objects, floor): object[] => {
    const stairs = { id: nextId++, name: 'Stairs', type: 'objectgroup', objects };
    if (floor === 0) return count > 0 ? [stairs] : [];
    const deck = { id: nextId++, name: 'Deck', type: 'tilelayer', width: side, height: side, data };
    return [
      {
        ...{ id: nextId++, name: `Floor ${floor}`, type: 'group', offsety: -STOREY_PX * floor },
        properties: [property('floor', 'int', floor)],
        layers: [deck, stairs],
      },
    ];
  });
}
