import { mapValues } from '../format/records/properties';
import type { HasProperties } from '../model/types';
import type { Scene } from './scene';

/** The ids that a record's own properties refer to, at any depth, each with its property's name. */
export function referencesOf({ settings }: Scene, { properties }: HasProperties) {
  const found: { name: string; id: number }[] = [];
  for (const property of properties) {
    const note = (id: unknown) =>
      Number(id) ? found.push({ name: property.name, id: Number(id) }) : 0;
    mapValues({ ...property.extra, ...property }, 'object', note, settings.classes.membersOf);
  }
  return found;
}
