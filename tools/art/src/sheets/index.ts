import { drawStars } from '../models/starship';
import { drawHeights, drawStoreys } from './heights';
import { drawBulkheads, drawDecks, drawEdges, drawFurniture, drawMachines } from './interior';
import { LOOK_SHEETS } from './looks';
import { drawBuildings, drawGround, drawProps, drawTrees, drawWalls } from './outdoors';
import type { Sheet } from './sheet';

/** Every sheet, by the name of its files. */
export const SHEETS: Record<string, () => Sheet> = {
  ...LOOK_SHEETS,
  ground: drawGround,
  edges: drawEdges,
  trees: drawTrees,
  props: drawProps,
  walls: drawWalls,
  buildings: drawBuildings,
  decks: drawDecks,
  bulkheads: drawBulkheads,
  machines: drawMachines,
  furniture: drawFurniture,
  heights: drawHeights,
  storeys: drawStoreys,
  stars: () => ({ image: drawStars() }),
};

const ROOT = new URL('../../../../', import.meta.url);
export const LOOKS_FOLDER = new URL('libs/render-iso/src/art/', ROOT);

/** Where one of a sheet's files is committed. */
export function fileOf(name: string, ending: string): URL {
  const folder = name in LOOK_SHEETS ? LOOKS_FOLDER : new URL('examples/art/', ROOT);
  return new URL(name + ending, folder);
}
