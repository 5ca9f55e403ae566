import type { Point } from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core/level';
import type { Cutaway } from './cutaway';
import type { Flight } from './flights';
import type { Sightlines } from './sightlines';

/** How many heights along a flight of stairs are tried. */
const STAIRS_SAMPLES = 16;
/** In tiles, either side of the middle of a step. */
const STEP_DEPTH = 0.25;

/**
 * The place that shows at a world point: on the highest floor up to `top` that has a tile there and
 * is not cut away. Nobody stops on stairs, so a point on them gives their nearer end.
 */
export function surfaceAt(cutaway: Cutaway, point: Point, top = Infinity): TilePoint {
  const { sightlines } = cutaway;
  const { heights, decks, flights } = sightlines.storeys;
  const shows = ({ x, y, floor = 0 }: TilePoint) =>
    decks.covers(floor, x, y) && cutaway.opacityAt(floor, x, y) > 0.5;
  for (const floor of heights.numbers.filter((one) => one <= top).reverse()) {
    for (const flight of flights.all) {
      if ((flight.low.floor ?? 0) !== floor || !shows(flight.low)) continue;
      const end = endOfStairsAt(sightlines, flight, point);
      if (end) return end;
    }
    const place = sightlines.placeUnder(point, floor);
    if (shows(place)) return place;
  }
  return sightlines.placeUnder(point, Math.min(top, 0));
}

function endOfStairsAt(sightlines: Sightlines, { low, high }: Flight, point: Point) {
  const between = (from = 0, to = 0, share: number) => from + (to - from) * share;
  const [alongX, alongY] = [high.x - low.x, high.y - low.y];
  const length = Math.hypot(alongX, alongY) || 1;
  for (let sample = STAIRS_SAMPLES - 1; sample > 0; sample--) {
    const share = sample / STAIRS_SAMPLES;
    const place = sightlines.placeUnder(point, between(low.floor, high.floor, share));
    const dx = place.x - between(low.x, high.x, share);
    const dy = place.y - between(low.y, high.y, share);
    const along = Math.abs(dx * alongX + dy * alongY) / length;
    const isOnStep = Math.hypot(dx, dy) < 0.5 && along < STEP_DEPTH;
    if (isOnStep) return share < 0.5 ? low : high;
  }
  return undefined;
}
