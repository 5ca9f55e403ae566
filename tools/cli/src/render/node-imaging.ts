import { openAsBlob } from 'node:fs';
import type { Imaging } from '@isorama/render-iso/headless';
import { createCanvas, loadImage } from '@napi-rs/canvas';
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
