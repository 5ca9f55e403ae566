import { drawStars } from '../models/starship';
import { drawAtlas } from './atlas';
import { drawBulkheads, drawDecks, drawEdges, drawFurniture, drawMachines } from './interior';
import { drawBuildings, drawGround, drawProps, drawTrees, drawWalls } from './outdoors';
import type { Sheet } from './sheet';

/** Every sheet, by the name of its files. */
export const SHEETS: Record<string, () => Sheet> = {
  atlas: drawAtlas,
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
  stars: () => ({ image: drawStars() }),
};

/** Where one of a sheet's files is committed. */
export function fileOf(name: string, extension: string): URL {
  const folder = name === 'atlas' ? 'libs/render-iso/src/art' : 'examples/art';
  return new URL(`../../../../${folder}/${name}.${extension}`, import.meta.url);
}
