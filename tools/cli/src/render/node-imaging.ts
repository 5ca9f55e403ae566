import { openAsBlob } from 'node:fs';
import { ImageStore, type Imaging } from '@isorama/render-iso/headless';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { diskFiles } from '../disk/read';
import { withoutColorProfile } from './png';

// Skia's images and canvases have all that the renderer uses of the browser's.
export const nodeImaging: Imaging = {
  async decode(file) {
    const bytes = withoutColorProfile(Buffer.from(await file.arrayBuffer()));
    return (await loadImage(bytes)) as unknown as ImageBitmap;
  },
  createCanvas: (width, height) => createCanvas(width, height) as unknown as OffscreenCanvas,
  readAsset: (url) => openAsBlob(url),
};

export const diskImages = () =>
  new ImageStore(async (path) => new Blob([(await diskFiles.read(path)) as BlobPart]), nodeImaging);
