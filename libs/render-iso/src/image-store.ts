import { AUTOMAP_IMAGE, embeddedBytes, isEmbedded } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { imageMeta } from 'image-meta';
import { automapSheet } from './map/automap-art';
import { Bitmap } from './sprites/bitmap';
import { parseColor } from './sprites/color';
import { browserImaging, Texture, type Imaging } from './sprites/texture';

/** Reads an image file by its path in the project. */
export type LoadImage = (path: string) => Promise<Blob>;

type Slot = Texture | 'loading' | 'failed';

/** A small file can state a size whose pixels would fill all memory. */
const LARGEST_SIDE = 16_384;
const ATLAS = 'the built-in art';
/** It is large and never changes, so all stores share one copy. */
const atlases = new WeakMap<Imaging, Promise<Texture>>();

/** Loads each image when it is first asked for. */
export class ImageStore {
  /** Grows whenever an image arrives, fails or is replaced. */
  version = 0;
  onChange?: () => void;
  onProblem?: (message: string) => void;
  private readonly slots = new Map<string, Slot>();
  private readonly keyed = new WeakMap<Texture, Map<string, Texture>>();
  private readonly pending = new Set<Promise<void>>();

  constructor(
    private readonly loadImage?: LoadImage,
    readonly imaging: Imaging = browserImaging,
  ) {}

  get loading(): boolean {
    return this.pending.size > 0;
  }

  /** With every pixel of `transparentColor` cleared. */
  texture(path: string, transparentColor?: string): Slot {
    const slot = this.slots.get(path) ?? this.load(path);
    if (typeof slot === 'string' || !transparentColor) return slot;
    const variants = this.keyed.get(slot) ?? new Map<string, Texture>();
    const variant = variants.get(transparentColor) ?? withoutColor(slot, transparentColor);
    this.keyed.set(slot, variants.set(transparentColor, variant));
    return variant;
  }

  /** The sheet of figures, pickups, buildings and terrain, once it has come. */
  atlas(): Texture | undefined {
    const slot = this.texture(ATLAS);
    return typeof slot === 'string' ? undefined : slot;
  }

  /** The old picture stays until the new one has come. */
  reload(path: string): void {
    if (this.slots.has(path)) this.load(path);
  }

  async settled(): Promise<void> {
    while (this.loading) await Promise.all(this.pending);
  }

  private load(path: string): Slot {
    if (!this.slots.has(path)) this.slots.set(path, 'loading');
    const job = this.decode(path).then((slot) => {
      this.pending.delete(job);
      this.slots.set(path, slot);
      this.version++;
      this.onChange?.();
    });
    this.pending.add(job);
    return 'loading';
  }

  private async decode(path: string): Promise<Slot> {
    const { imaging } = this;
    try {
      if (path === ATLAS) return await atlasOf(imaging);
      if (path === AUTOMAP_IMAGE.path) return Texture.fromBitmap(automapSheet(), true);
      const embedded = embeddedBytes(path);
      const file = embedded ? new Blob([embedded as BlobPart]) : await this.loadImage?.(path);
      if (!file) return 'failed';
      const { width = 0, height = 0 } = imageMeta(new Uint8Array(await file.arrayBuffer()));
      if (width * height > LARGEST_SIDE ** 2) {
        throw new Error(`${width}×${height} is more pixels than the limit of ${LARGEST_SIDE}²`);
      }
      return Texture.fromImage(await imaging.decode(file), imaging);
    } catch (error) {
      const name = isEmbedded(path) ? 'an embedded image' : path;
      this.onProblem?.(`Cannot show ${name}: ${messageOf(error)}`);
      return 'failed';
    }
  }
}

function atlasOf(imaging: Imaging): Promise<Texture> {
  let atlas = atlases.get(imaging);
  if (!atlas) {
    atlas = imaging
      .readAsset(new URL('./art/atlas.png', import.meta.url))
      .then(async (file) => Texture.fromImage(await imaging.decode(file), imaging));
    atlases.set(imaging, atlas);
    atlas.catch(() => atlases.delete(imaging));
  }
  return atlas;
}

function withoutColor(texture: Texture, color: string): Texture {
  const { width, height, pixels } = texture.region(0, 0, texture.width, texture.height);
  const key = parseColor(color) | 0xff000000;
  const kept = pixels.map((pixel) => (pixel === key ? 0 : pixel));
  return Texture.fromBitmap(new Bitmap(width, height, kept), true);
}
