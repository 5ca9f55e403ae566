import type { LoadImage } from '@isorama/render-iso';
import type { FileSource } from '@isorama/scene';
import { fetchedFiles } from './fetched-files';
import { buildFloor, setFiles, type SetPiece } from './set';

export const imagesOf =
  (files: FileSource): LoadImage =>
  async (path) =>
    new Blob([(await files.read(path)).slice()]);

const art = setFiles(fetchedFiles);

/** For a story that has no project. */
export const buildSet = (size: number, pieces: SetPiece[]) => buildFloor(art, size, pieces);
export const loadArt = imagesOf(art);
