import type { Document } from '../document/document';
import type { Op } from '../document/ops';
import { recordsOf } from '../document/records';
import { isRaw } from '../format/records/codec';
import { mapValues, typeOfValue } from '../format/records/properties';
import { sameValue } from '../model/same-value';
import type { HasProperties, Json, JsonObject, Property } from '../model/types';
import { textPathsAmong } from '../nodes/text-paths';
import { pathAfter, resolvePath, type Move } from '../project/paths';
import type { ProjectData } from '../settings/project-file';

/** The fields, of any record, that hold a path. */
const PATH_FIELDS = new Set(
  'source image template fileName target mainScene tiledProject game view'.split(' '),
);
/** Those that hold records which no edit can name by themselves. */
const HOLDERS = new Set('tileset collision wangSets colors export'.split(' '));

/**
 * Makes a document name files by their new paths, in one undo step. If it moves too, its paths are
 * written as seen from its new place. False if nothing had to change.
 */
export function retarget(document: Document, move: Move, title = 'Follow a file'): boolean {
  const { path, data, settings } = document;
  const textPaths = new Set(document.textPaths());
  const follow = (written: Json) => pathAfter(move, path, `${written}`);
  const followIfMoved = (text: Json) =>
    /\.\w+$/.test(`${text}`) && move(resolvePath(path, `${text}`)) ? follow(text) : text;

  function inProperty(property: Property): Property {
    if (textPaths.has(property)) return { ...property, value: follow(property.value) };
    const membersOf = settings?.classes.membersOf;
    const raw = { ...property.extra, ...property };
    const value = mapValues(raw, 'file', follow, membersOf);
    // TMJ gives members no types, so in a class that the project lacks, any text may be a path.
    const isVague = property.type === 'class' && !membersOf?.(property.propertyType ?? '');
    return {
      ...property,
      value: isVague ? mapValues({ ...raw, value }, 'string', followIfMoved) : value,
    };
  }

  function inField(field: string, value: unknown, isInner: boolean): unknown {
    if (field === 'properties') return (value as Property[]).map(inProperty);
    if (field === 'classes') return inMappings(value as ProjectData['classes'], follow);
    if (field === 'looks' && isRaw(value))
      return Object.fromEntries(Object.entries(value).map(([of, look]) => [of, follow(`${look}`)]));
    if (typeof value === 'string') return PATH_FIELDS.has(field) ? follow(value) : value;
    if (field === 'extra')
      return isRaw(value) && 'editorsettings' in value
        ? { ...value, editorsettings: inRecord(value.editorsettings) }
        : value;
    if (!HOLDERS.has(field) && !(isInner && field === 'objects')) return value;
    return Array.isArray(value) ? value.map(inRecord) : inRecord(value);
  }

  function inRecord(record: unknown): unknown {
    if (!isRaw(record)) return record;
    const fields = Object.entries(record).map(([name, one]) => [name, inField(name, one, true)]);
    return Object.fromEntries(fields);
  }

  const ops = recordsOf(data).flatMap(([target, record]) =>
    Object.entries(record as JsonObject).flatMap(([field, before]): Op[] => {
      const after = inField(field, before, false) as Json;
      return sameValue(before, after) ? [] : [{ op: 'set', target, field, before, after }];
    }),
  );
  if (ops.length > 0) document.apply(title, ops);
  return ops.length > 0;
}

/** `isorama.json` can give a class that plays as a node its script or its scene. */
function inMappings(classes: ProjectData['classes'], follow: (written: Json) => string) {
  const entries = Object.entries(classes ?? {}).map(([className, mapping]) => {
    const given = Object.entries(mapping.values ?? {}).map(([name, value]) => {
      return { name, value, type: typeOfValue(value) };
    });
    const paths = textPathsAmong(given, undefined).map(({ name, value }) => [name, follow(value)]);
    const values = { ...mapping.values, ...Object.fromEntries(paths) };
    return [className, paths.length > 0 ? { ...mapping, values } : mapping];
  });
  return classes && Object.fromEntries(entries);
}

/** The values of a document's text properties that are no paths to Isorama. A game may differ. */
export function plainTextsOf(document: Document): string[] {
  const textPaths = new Set(document.textPaths());
  return recordsOf(document.data)
    .flatMap(([, record]) => (record as Partial<HasProperties>).properties ?? [])
    .flatMap((one) => (one.type === 'string' && !textPaths.has(one) ? `${one.value}` : []));
}
