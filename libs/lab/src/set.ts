import type { LoadImage } from '@isorama/render-iso';
import {
  addLayer,
  addObject,
  createMap,
  draftObject,
  Project,
  useTile as gidFor,
  type Scene,
} from '@isorama/scene';
import type { TilePoint } from '@isorama/sim-core';

const artUrls = import.meta.glob<string>('../../../examples/art/{decks,furniture}.{tsj,png}', {
  query: '?url',
  import: 'default',
  eager: true,
});

async function fetchArt(path: string): Promise<Response> {
  return fetch(artUrls[`../../../examples/${path}`]);
}

export const loadArt: LoadImage = async (path) => (await fetchArt(path)).blob();

/** An object of a set: a node of some class, or a piece from the examples' furniture. */
export interface SetPiece {
  at: TilePoint;
  name?: string;
  class?: 'Unit' | 'Building' | 'Commander';
  /** The id of its tile in `furniture.tsj`. */
  furniture?: number;
  angle?: number;
  flipX?: boolean;
  properties?: Record<string, string | number | boolean>;
}

const FLOOR_TILE = 0;

/** A small scene for a story: a bare floor with these pieces on it. */
export async function buildSet(width: number, height: number, pieces: SetPiece[]): Promise<Scene> {
  const project = new Project({
    read: async (path) => new Uint8Array(await (await fetchArt(path)).arrayBuffer()),
  });
  const [scene, decks, furnishings] = await Promise.all([
    project.createScene('set.tmj', createMap({ width, height })),
    project.openTileset('art/decks.tsj'),
    project.openTileset('art/furniture.tsj'),
  ]);
  scene.edit('Build the set', (tx) => {
    const floor = addLayer(tx, 'tilelayer');
    const gid = gidFor(tx, decks.tileset.tiles[FLOOR_TILE]);
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) tx.setCell(floor, x, y, gid);
    const objects = addLayer(tx, 'objectgroup');
    for (const { furniture, ...piece } of pieces) {
      const tile = furniture === undefined ? undefined : furnishings.tileset.tile(furniture);
      addObject(tx, objects, draftObject(scene, { ...piece, tile }));
    }
  });
  await project.settled();
  return scene;
}
