import { BUILT_IN_LOOKS } from '@isorama/packs/frame';
import type { Scene } from '../scene/scene';
import { lookNamedBy } from './names';

/** What a project or a scene can give a look. `hero` is both of a hero's forms. */
export const REPLACEABLE = [...BUILT_IN_LOOKS, 'hero', 'projectile'];

export const replacementProperty = (name: string) => `look.${name}`;
export const isReplacementProperty = (name: string) => /^look\./i.test(name.trim());

export interface Replacement {
  /** In small letters. */
  readonly of: string;
  readonly look: string;
  /** Where it is written: the file, and the place in it. */
  readonly file: string;
  readonly place: string;
}

/** The map's properties such as `look.monster`, and then `looks` in `isorama.json`. */
export function replacementsIn(scene: Scene): Replacement[] {
  const project = scene.settings.document;
  const own = scene.propertiesOf().all();
  const shared = Object.entries(project?.data.looks ?? {});
  return [
    ...own.filter(({ name }) => isReplacementProperty(name)),
    ...shared.map(([name, value]) => ({ name: `looks.${name}`, value, file: project?.path ?? '' })),
  ].flatMap((written) => {
    const { name: place, file } = written;
    const look = lookNamedBy(scene, written);
    const of = place
      .slice(place.indexOf('.') + 1)
      .trim()
      .toLowerCase();
    return look ? { of, look, file, place } : [];
  });
}

/** What is drawn for a look: the one that takes its place, or else itself. */
export function replaced(replacements: readonly Replacement[], look: string): string {
  const isForm = look === 'human' || look === 'animal';
  const found = replacements.filter(({ of }) => of === look || (isForm && of === 'hero'));
  const nearest = found.filter(({ file }) => file === found[0].file);
  return (nearest.find(({ of }) => of === look) ?? nearest.at(0))?.look ?? look;
}
