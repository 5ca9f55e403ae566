import { dirname, resolve } from 'node:path';

const NAMES_OTHERS = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml)$/i;
const MAY_BE_OUTSIDE = /\.(tsx|tsj|tx|tj|json|xml|tiled-project|png|jpe?g|gif|webp|bmp|svg)$/i;

/** The tilesets, templates, images and Tiled projects that opened files name. */
export class NamedFiles {
  private readonly named = new Set<string>();
  /** Parsed only when something outside is asked for, which most projects never do. */
  private readonly unparsed = new Map<string, Uint8Array>();

  /** Records that a page has read or saved this file. */
  note(file: string, bytes: Uint8Array): void {
    if (NAMES_OTHERS.test(file)) this.unparsed.set(file, bytes);
  }

  /** `real` is where `file` leads once links are followed. */
  async allows(file: string, real: string): Promise<boolean> {
    if (!MAY_BE_OUTSIDE.test(real)) return false;
    const { namesIn } = await import('./names-in');
    for (const [owner, bytes] of this.unparsed) {
      if (this.named.has(file)) break;
      this.unparsed.delete(owner);
      for (const path of namesIn(owner, bytes)) this.named.add(resolve(dirname(owner), path));
    }
    return this.named.has(file);
  }
}
