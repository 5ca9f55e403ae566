import { applyEdits, visit, type Edit } from 'jsonc-parser';
import { parseJson } from '../format/json/parse';
import { jsonc } from '../format/packages/jsonc';
import { toSource } from '../format/read';
import { isRaw, type Raw } from '../format/records/codec';
import { mapValues } from '../format/records/properties';
import type { Json, Property } from '../model/types';
import { textPathsAmong } from '../nodes/text-paths';
import { pathAfter, type Move } from '../project/paths';
import { ClassLibrary } from './classes';
import { readTiledProject } from './tiled-project';

const itemsOf = (list: unknown) => (Array.isArray(list) ? list.filter(isRaw) : []);

/**
 * The text of a `.tiled-project` in which only the paths that a move affects have changed, or
 * undefined if there are none. Throws an `InputError` if it is not such a file.
 */
export function retargetTiledProject(file: string, bytes: Uint8Array, move: Move) {
  const { membersOf } = new ClassLibrary([readTiledProject(file, bytes, jsonc)]);
  const { text } = toSource(bytes);
  const follow = (written: Json) => pathAfter(move, file, `${written}`);

  const project = parseJson(text) as Raw;
  const members = itemsOf(project.propertyTypes).flatMap((type) => itemsOf(type.members));
  for (const one of [...members, ...itemsOf(project.properties)]) {
    const isText = textPathsAmong([one as unknown as Property], undefined).length > 0;
    one.value = mapValues(one, isText ? 'string' : 'file', follow, membersOf);
  }
  if (Array.isArray(project.folders)) project.folders = project.folders.map(follow);
  for (const key of ['extensionsPath', 'automappingRulesFile'])
    project[key] &&= follow(project[key] as Json);

  const edits: Edit[] = [];
  visit(text.replace(/^\uFEFF/, ' '), {
    onLiteralValue(before, offset, length, _line, _column, placeOf) {
      const after = placeOf().reduce<unknown>((at, step) => (at as Raw)?.[step], project);
      if (typeof before === 'string' && typeof after === 'string' && after !== before)
        edits.push({ offset, length, content: JSON.stringify(after) });
    },
  });
  return edits.length > 0 ? applyEdits(text, edits) : undefined;
}
