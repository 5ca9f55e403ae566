import {
  addLayer,
  addObject,
  createMap,
  draftObject,
  Project,
  useTile as gidFor,
  type FileSource,
  type Scene,
} from '@isorama/scene';
import type { Piece } from './testing/floor';
import type { StoryFiles } from './story-files';

const ART: Partial<Record<string, URL>> = {
  'art/decks.png': new URL('../../../examples/art/decks.png?no-inline', import.meta.url),
  'art/decks.tsj': new URL('../../../examples/art/decks.tsj?no-inline', import.meta.url),
  'art/furniture.png': new URL('../../../examples/art/furniture.png?no-inline', import.meta.url),
  'art/furniture.tsj': new URL('../../../examples/art/furniture.tsj?no-inline', import.meta.url),
};
/** A project may have other files of those names. */
const ART_HOME = '.set/';
const FLOOR_TILE = 0;

/** An object of a set: a node of some class, or a piece from the examples' furniture. */
export interface SetPiece extends Piece {
  /** The id of its tile in `furniture.tsj`. */
  furniture?: number;
  angle?: number;
  flipX?: boolean;
}

/** The art that a set is built from, beside a project's files. With no project, that art is all there is. */
export function setFiles(
  { readUrl }: Pick<StoryFiles, 'readUrl'>,
  project?: FileSource,
): FileSource {
  async function readArt(path: string) {
    if (!ART[path]) throw new Error('there is no such file');
    return readUrl(ART[path]);
  }
  const read = project?.read ?? readArt;
  return {
    ...project,
    read: (path) => (path.startsWith(ART_HOME) ? readArt(path.slice(ART_HOME.length)) : read(path)),
  };
}

/** A small scene for a story: a bare floor with these pieces on it. */
export async function buildFloor(
  files: FileSource,
  size: number,
  pieces: SetPiece[],
): Promise<Scene> {
  const project = new Project(files);
  const [scene, decks, furnishings] = await Promise.all([
    project.createScene('set.tmj', createMap({ width: size, height: size })),
    project.openTileset(`${ART_HOME}art/decks.tsj`),
    project.openTileset(`${ART_HOME}art/furniture.tsj`),
  ]);
  scene.edit('Build the set', (tx) => {
    const floor = addLayer(tx, 'tilelayer');
    const gid = gidFor(tx, decks.tileset.tiles[FLOOR_TILE]);
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) tx.setCell(floor, x, y, gid);
    const objects = addLayer(tx, 'objectgroup');
    for (const { furniture, ...piece } of pieces) {
      const tile = furniture === undefined ? undefined : furnishings.tileset.tile(furniture);
      addObject(tx, objects, draftObject(scene, { ...piece, tile }));
    }
  });
  await project.settled();
  return scene;
}
