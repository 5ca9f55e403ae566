import type { LoadImage } from '@isorama/render-iso';
import { Composition, drawStill, ImageStore, viewOf } from '@isorama/render-iso/headless';
import { allLayers, openScene, type FileSource } from '@isorama/scene';
import { expose } from 'comlink';

const SIZE_PX = { width: 160, height: 104 };

let images: ImageStore | undefined;

/** A small picture of a scene as it is saved, unless it has no tiles. */
async function drawScene(
  path: string,
  files: Required<Pick<FileSource, 'read' | 'list'>>,
  loadImage: LoadImage,
): Promise<Blob | undefined> {
  const scene = await openScene(
    { read: (file) => files.read(file), list: (folder) => files.list(folder) },
    path,
  );
  const layers = allLayers(scene.map);
  if (!layers.some((layer) => layer.type === 'tilelayer' && layer.cells.count > 0))
    return undefined;

  images ??= new ImageStore((file) => loadImage(file));
  const composition = new Composition(images, scene);
  const bounds = composition.bounds();
  const zoom = Math.min(SIZE_PX.width / bounds.width, SIZE_PX.height / bounds.height);
  const bitmap = await drawStill(composition, viewOf(bounds, zoom), true);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(bitmap.toImageData(), 0, 0);
  return canvas.convertToBlob();
}

export type DrawScene = typeof drawScene;

expose(drawScene);
