import type { LoadImage } from '@isorama/render-iso';
import type { Scenery } from '@isorama/scene';
import { hashData } from '@isorama/sim-core';
import { imageLoaderOf, type ProjectFiles, type ServerConnection } from '@isorama/project-files';
import { basename } from 'pathe';

interface Place {
  files: ProjectFiles;
  path: string;
  size: number;
}

const endOf = (path: string) => `/${path.replace(/^(\.\.\/)+/, '')}`.toLowerCase();

/**
 * Finds a replay's pictures in the project or the examples: by their content, wherever they now
 * are, or else by name. @throws Error if there are some, and none is found.
 */
export async function findImages({ files, examples }: ServerConnection, { images }: Scenery) {
  const places: Place[] = [];
  for (const each of [files, examples]) {
    for (const entry of await each.list().catch(() => [])) places.push({ ...entry, files: each });
  }
  const found = new Map<string, Place>();
  const changed: string[] = [];
  for (const [path, print] of Object.entries(images)) {
    const named = places.filter((place) => endOf(place.path).endsWith(endOf(path)));
    const sized = [...named, ...places].filter(({ size }) => size === print?.bytes);
    const same = await withHash(sized, print?.hash);
    const place = same ?? named.at(0);
    if (place) found.set(path, place);
    if (!same) changed.push(basename(path));
  }
  if (found.size === 0 && changed.length > 0)
    throw new Error(`This project has none of its pictures, such as ${changed[0]}.`);

  function placeOf(path: string): Place {
    const place =
      found.get(path) ?? [...found].find(([held]) => endOf(path).endsWith(endOf(held)))?.[1];
    if (!place) throw new Error(`${path} is in neither the replay nor the project`);
    return place;
  }
  const read = async (path: string) => {
    const place = placeOf(path);
    return (await place.files.read(place.path)).bytes;
  };
  const loadImage: LoadImage = async (path) => {
    const place = placeOf(path);
    return imageLoaderOf(place.files)(place.path);
  };
  const others = changed.length > 1 ? `, and so for ${changed.length - 1} more` : '';
  const notice =
    changed.at(0) && `The replay’s picture ${changed[0]} has changed or is gone${others}.`;
  return { read, loadImage, notice };
}

async function withHash(places: Place[], hash: string | undefined): Promise<Place | undefined> {
  for (const place of new Set(places)) {
    const file = await place.files.read(place.path).catch(() => undefined);
    if (file && hashData(file.bytes) === hash) return place;
  }
  return undefined;
}
