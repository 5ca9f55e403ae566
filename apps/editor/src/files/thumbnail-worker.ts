import type { LoadImage } from '@isorama/render-iso';
import { Composition, drawStill, ImageStore, viewOf } from '@isorama/render-iso/headless';
import { allLayers, openScene, type FileSource } from '@isorama/scene';
import { expose } from 'comlink';
import { remembering } from './remembering';

const SIZE_PX = { width: 160, height: 104 };

type Files = Required<Pick<FileSource, 'read' | 'list'>>;

/** Scenes share their tilesets and images, and each read is work for the page. */
let known: { edition: number; files: Files; images: ImageStore } | undefined;

/** A small picture of a scene as it is saved, unless it has no tiles. `edition` differs once any file has changed. */
async function drawScene(
  path: string,
  edition: number,
  files: Files,
  loadImage: LoadImage,
): Promise<Blob | undefined> {
  if (known?.edition !== edition) {
    known = {
      edition,
      files: {
        read: remembering((file) => files.read(file)),
        list: remembering((folder) => files.list(folder)),
      },
      images: new ImageStore((file) => loadImage(file)),
    };
  }
  const scene = await openScene(known.files, path);
  const layers = allLayers(scene.map);
  if (!layers.some((layer) => layer.type === 'tilelayer' && layer.cells.count > 0))
    return undefined;

  const composition = new Composition(known.images, scene);
  const bounds = composition.bounds();
  const zoom = Math.min(SIZE_PX.width / bounds.width, SIZE_PX.height / bounds.height);
  const bitmap = await drawStill(composition, viewOf(bounds, zoom), true);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(bitmap.toImageData(), 0, 0);
  return canvas.convertToBlob();
}

export type DrawScene = typeof drawScene;

expose(drawScene);
