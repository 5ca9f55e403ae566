import { AUTOMAP_IMAGE, embeddedBytes, imageSize, isEmbedded } from '@isorama/scene';
import { messageOf } from '@isorama/sim-core/error';
import { filesOfArt } from './art';
import { Atlas } from './art/atlas';
import { loadBuiltIn, type CutLook } from './art/built-in';
import { automapSheet } from './map/automap-art';
import { Bitmap } from './sprites/bitmap';
import { parseColor } from './sprites/color';
import { browserImaging, Texture, type Imaging } from './sprites/texture';

/** Reads an image file by its path in the project. */
export type LoadImage = (path: string) => Promise<Blob>;

type Slot = Texture | 'loading' | 'failed';

/** A small file can state a size whose pixels would fill all memory. */
const LARGEST_SIDE = 16_384;

/** Loads each image when it is first asked for. */
export class ImageStore {
  /** Grows whenever an image arrives, fails or is replaced. */
  version = 0;
  onChange?: () => void;
  onProblem?: (message: string) => void;
  /** Holds the frames of looks. There is a new one after an image has changed. */
  atlas = new Atlas();
  private readonly builtIns = new Map<string, CutLook | 'loading' | 'failed'>();
  private readonly reported = new Set<string>();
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

  builtIn(name: string): CutLook | 'loading' | 'failed' {
    const known = this.builtIns.get(name);
    if (known || filesOfArt(name).length === 0) return known ?? 'failed';
    this.builtIns.set(name, 'loading');
    const loading = loadBuiltIn(name, this.imaging).catch((error: unknown) => {
      this.report(`Cannot show the built-in look ${name}: ${messageOf(error)}`);
      return 'failed' as const;
    });
    this.waitFor(loading.then((look) => this.builtIns.set(name, look)));
    return 'loading';
  }

  /** Counts some work as loading, and its end as a change. */
  waitFor(work: Promise<unknown>): void {
    const job = work.then(() => {
      this.pending.delete(job);
      this.version++;
      this.onChange?.();
    });
    this.pending.add(job);
  }

  /** Tells `onProblem`, unless it has been told of this before. */
  report(message: string): void {
    if (this.reported.size < this.reported.add(message).size) this.onProblem?.(message);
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
    this.waitFor(
      this.decode(path).then((slot) => {
        if (this.slots.get(path) !== 'loading') this.atlas = new Atlas();
        this.slots.set(path, slot);
      }),
    );
    return 'loading';
  }

  private async decode(path: string): Promise<Slot> {
    const { imaging } = this;
    const name = isEmbedded(path) ? 'an embedded image' : path;
    try {
      if (path === AUTOMAP_IMAGE.path) return Texture.fromBitmap(automapSheet(), true);
      const embedded = embeddedBytes(path);
      const file = embedded ? new Blob([embedded as BlobPart]) : await this.loadImage?.(path);
      if (!file) return 'failed';
      const { width, height } = await imageSize(name, new Uint8Array(await file.arrayBuffer()));
      if (width * height > LARGEST_SIDE ** 2) {
        throw new Error(`${width}×${height} is more pixels than the limit of ${LARGEST_SIDE}²`);
      }
      return Texture.fromImage(await imaging.decode(file), imaging);
    } catch (error) {
      const cause = messageOf(error);
      this.onProblem?.(
        `Cannot show ${cause.startsWith(`${name}: `) ? cause : `${name}: ${cause}`}`,
      );
      return 'failed';
    }
  }
}

function withoutColor(texture: Texture, color: string): Texture {
  const { width, height, pixels } = texture.region(0, 0, texture.width, texture.height);
  const key = parseColor(color) | 0xff000000;
  const kept = pixels.map((pixel) => (pixel === key ? 0 : pixel));
  return Texture.fromBitmap(new Bitmap(width, height, kept), true);
}
