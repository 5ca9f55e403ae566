import { ViewCode } from '@isorama/match/view-code';
import type { ViewSource } from '@isorama/scene';
import * as excalibur from 'excalibur';
import { defineView } from './define-view';

/** Of all images, only this kind is not told by its first bytes. */
const typeOf = (path: string) => (/\.svg$/i.test(path) ? 'image/svg+xml' : '');

/** A view's text as code that can run. Each file of its `assets` is a module that gives its URL. */
export function projectView({ entry, sources, imports, assets }: ViewSource) {
  const urls: string[] = [];
  const all = { ...sources };
  for (const [path, bytes] of Object.entries(assets)) {
    const url = URL.createObjectURL(new Blob([bytes.slice()], { type: typeOf(path) }));
    urls.push(url);
    // Excalibur tells a kind of sound by how its URL ends.
    all[path] = `export default ${JSON.stringify(`${url}#${encodeURI(path)}`)};`;
  }
  const present = Object.entries(imports).map(([file, names]) => [
    file,
    Object.fromEntries(Object.entries(names).filter(([, path]) => Object.hasOwn(all, path))),
  ]);
  const code = new ViewCode(
    { entry, sources: all, imports: Object.fromEntries(present) },
    { excalibur, 'isorama/excalibur': { defineView } },
  );
  return {
    name: entry,
    run: () => code.run(),
    placeOf: (error: unknown) => code.placeOf(error),
    refill: () => code.refill(),
    dispose: () => urls.forEach((url) => URL.revokeObjectURL(url)),
  };
}
