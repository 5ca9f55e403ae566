import { ART_URLS } from '../art-urls';

// The looks that any map can use. `npm run art` writes their tilesets and images in this folder.

/** The grid that they were made for. Scale them by a map's tile width over this one. */
export const ART_TILE = { width: 128, height: 64 } as const;

/** The names of a built-in look's files, with its tileset first. None if there is no such look. */
export function filesOfArt(name: string): string[] {
  const files = [`${name}.tsj`, `${name}.png`, `${name}-tint.png`];
  return files.filter((file) => Object.hasOwn(ART_URLS, file));
}
