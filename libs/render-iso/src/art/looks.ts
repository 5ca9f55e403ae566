import {
  fileOfLook,
  findLook,
  replaced,
  replacementsIn,
  type Look,
  type Picture,
  type Replacement,
  type Scene,
} from '@isorama/scene';
import type { ImageStore } from '../image-store';
import { ArtLook } from './art-look';
import type { Atlas } from './atlas';
import type { CutLook } from './built-in';
import { cutOf } from './cut';

type Found = ArtLook | 'loading' | 'failed';

/** A store has a new atlas once an image has changed, so these never show old pixels. */
const made = new WeakMap<Atlas, WeakMap<Look, Map<string, ArtLook>>>();

function remembered({ atlas }: ImageStore, look: Look, key: string, make: () => ArtLook): ArtLook {
  const byLook = made.get(atlas) ?? new WeakMap<Look, Map<string, ArtLook>>();
  const known = byLook.get(look) ?? new Map<string, ArtLook>();
  const art = known.get(key) ?? make();
  made.set(atlas, byLook.set(look, known.set(key, art)));
  return art;
}

/** A built-in look, which starts to load when it is first asked for. */
export function builtInLook(images: ImageStore, name: string): Found {
  const source = images.builtIn(name);
  if (typeof source === 'string') return source;
  return remembered(images, source.look, '', () => new ArtLook(source, images.atlas));
}

/** A tileset's look, or one of its tiles as it was placed. It fails if none of its pictures can be had. */
export function artOfLook(
  images: ImageStore,
  look: Look,
  placed?: ConstructorParameters<typeof ArtLook>[2],
): Found {
  const { tint } = look;
  const own = placed ? look.clipOf(placed.tile).frames.flatMap(({ picture }) => picture ?? []) : [];
  const textureOf = ({ path, transparentColor, missing, width, height }: Picture) =>
    missing || width < 1 || height < 1 ? 'failed' : images.texture(path, transparentColor);
  const textures = [...look.pictures(), ...own].map(textureOf);
  const mask = tint.kind === 'mask' ? images.texture(tint.path) : 'failed';
  if (mask === 'loading' || textures.includes('loading')) return 'loading';
  if (!look.first || textures.every((one) => one === 'failed')) return 'failed';
  const cut: CutLook['cut'] = (picture) => {
    const image = textureOf(picture);
    if (typeof image === 'string') return undefined;
    return cutOf(picture, tint, image, mask === 'failed' ? undefined : mask);
  };
  const key = JSON.stringify({ ...placed, tile: undefined });
  return remembered(images, look, key, () => new ArtLook({ look, cut }, images.atlas, placed));
}

/** Finds looks by the names that frames give. Make a new one when the scene's files or the images change. */
export class Looks {
  private readonly found = new Map<string, Found>();
  private replacements?: Replacement[];

  constructor(
    private readonly images: ImageStore,
    readonly scene?: Scene,
  ) {}

  /** Undefined while it loads. If it cannot be had, `usual` stands in for it. */
  get(name: string, usual?: string): ArtLook | undefined {
    let found = this.find(this.shownFor(name));
    if (found === 'failed' && usual) found = this.find(this.shownFor(usual));
    if (found === 'failed' && usual) found = this.find(usual);
    return typeof found === 'string' ? undefined : found;
  }

  /** As `get`, but only if that has been asked before, so it loads nothing. */
  known(name: string): ArtLook | undefined {
    const found = this.found.get(this.shownFor(name));
    return typeof found === 'string' ? undefined : found;
  }

  /** The look that the scene or its project puts in the place of one, or else that one. */
  shownFor(name: string): string {
    this.replacements ??= this.scene ? replacementsIn(this.scene) : [];
    return this.replacements.length > 0 ? replaced(this.replacements, name) : name;
  }

  private find(name: string): Found {
    let found = this.found.get(name);
    if (!found) this.found.set(name, (found = this.load(name)));
    return found;
  }

  private load(name: string): Found {
    const { images, scene } = this;
    const file = scene && fileOfLook(scene, name);
    if (!scene || !file) return builtInLook(images, name);
    const { look, tile, assets, isLoading } = findLook(scene, file);
    if (isLoading) {
      // Its images start to load before that wait is over, so that one wait covers both.
      images.waitFor(scene.project.settled().then(() => this.load(name)));
      return 'loading';
    }
    const fault = assets.find(({ error }) => error)?.error;
    if (fault && !file.tile) images.report(`Cannot show a look: ${fault}`);
    if (!look || (file.tile && !tile)) return 'failed';
    return artOfLook(images, look, tile && file.tile && { ...file.tile, tile });
  }
}
