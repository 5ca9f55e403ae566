import { InputError, messageOf } from '@isorama/sim-core/error';
import type { Document } from '../document/document';
import { objectRef, ROOT } from '../document/ops';
import type { Transaction } from '../document/transaction';
import { useTile, type SceneTransaction } from '../edits/tilesets';
import { gridMismatch } from '../instances/placements';
import { wildcard } from '../model/wildcard';
import { foldPath, relativePath, resolvePath } from '../project/paths';
import type { TemplateDocument } from '../scene/asset-documents';
import { Scene } from '../scene/scene';
import { ProjectDocument } from '../settings/project-file';
import { WorldDocument } from '../world/world';
import { holdersIn, type Holder } from './holders';
import { nameOfPart, nameUse, partsOn, textOfPart, typedValue, valueUse } from './property-uses';
import type { Finding, Query, Substitute, Scope, Use } from './query';
import { tileFinder } from './tile-uses';

/** Every use of something in one file: a scene, tileset, template, world or `isorama.json`. */
export function findUses(document: Document, query: Query, scope?: Scope): Use[] {
  return findingsIn(document, query, scope).map(({ replace, ...use }) => use);
}

/**
 * Replaces each use that `findUses` does not mark as kept, and gives how many that is.
 * @throws InputError that names the file and the place, if one cannot take the replacement.
 */
export function replaceUses(
  tx: Transaction,
  query: Query,
  replacement: Substitute,
  scope?: Scope,
): number {
  let total = 0;
  for (const { holder, count, kept, replace } of findingsIn(tx.document, query, scope)) {
    if (kept) continue;
    try {
      replace?.(tx, replacement);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${tx.document.path}, ${holder}: ${messageOf(error)}`);
    }
    total += count;
  }
  return total;
}

function findingsIn(document: Document, query: Query, scope?: Scope): Finding[] {
  const inHolders = holdersIn(document, scope).flatMap(finderFor(document, query, scope));
  return query.kind === 'scene' ? [...inHolders, ...listingsOf(document, query.path)] : inHolders;
}

function finderFor(document: Document, query: Query, scope?: Scope): (holder: Holder) => Finding[] {
  const parts = (holder: Holder) => partsOn(document, holder);
  switch (query.kind) {
    case 'tile':
      return tileFinder(document, query.tile, scope?.region);
    case 'class':
      return classFinder(document, wildcard(query.text.trim()));
    case 'template':
      return (holder) => templateUses(document, holder, query.path);
    case 'scene':
      return sceneFinder(document, query.path);
    case 'property': {
      const matches = wildcard(query.text.trim());
      return (holder) =>
        parts(holder)
          .filter(
            (part) => typeof part.steps.at(-1) !== 'number' && matches(nameOfPart(part).trim()),
          )
          .map((part) => nameUse(holder, part));
    }
    case 'value': {
      const [matches, isNamed] = [query.text, query.property?.trim() || '*'].map(wildcard);
      return (holder) =>
        parts(holder)
          .filter((part) => typeof part.value !== 'object' && isNamed(nameOfPart(part).trim()))
          .filter(
            ({ type, value, source = document.path }) =>
              matches(`${value}`) ||
              (type === 'file' && value && matches(resolvePath(source, `${value}`))),
          )
          .map((part) =>
            valueUse(holder, part, (_, typed) => typedValue(document.path, part, typed as string)),
          );
    }
  }
}

function classFinder(document: Document, matches: (name: string) => boolean) {
  return (holder: Holder): Finding[] => {
    const { ref, record, object, finding } = holder;
    const name = object?.class ?? record.class;
    const asType = partsOn(document, holder)
      .filter(({ custom }) => custom && matches(custom))
      .map((part) => finding(textOfPart(part), { kept: 'it is the type of a property' }));
    if (!name || !matches(name.trim())) return asType;
    const giver = object?.tile?.class === name ? 'its tile' : object?.source.template;
    const own = record.class
      ? finding(name, { replace: (tx, to) => tx.set(ref, { class: to as string }) })
      : finding(name, { kept: `it is from ${giver}` });
    return [own, ...asType];
  };
}

const names = (file: string, written: unknown, path: string) =>
  typeof written === 'string' &&
  written !== '' &&
  foldPath(resolvePath(file, written)) === foldPath(path);

function templateUses(document: Document, { object, finding }: Holder, path: string): Finding[] {
  if (!object || !names(document.path, object.source.template, path)) return [];
  const replace = (tx: Transaction, replacement: Substitute) => {
    const { path, tile } = replacement as TemplateDocument;
    // Tiled expects a map to list the tilesets of its templates.
    if (tile) useTile(tx as SceneTransaction, tile);
    tx.set(objectRef(object.id), { template: relativePath(document.path, path) });
  };
  return [finding('its template', { replace })];
}

function sceneFinder(document: Document, path: string) {
  const texts = new Set(document.textPaths());
  return (holder: Holder) =>
    partsOn(document, holder)
      .filter(({ type, property, source }) => type === 'file' || texts.has(property) || source)
      .filter(({ value, source = document.path }) => names(source, value, path))
      .map((part) =>
        valueUse(holder, part, (_, replacement) => {
          const other = replacement as Scene;
          if (document instanceof Scene && holder.object?.type === 'Instance') {
            const isCycle = other === document || other.dependencies().includes(document);
            const fault = isCycle
              ? `${other.path} would then hold itself.`
              : gridMismatch(document, other);
            if (fault) throw new InputError(fault);
          }
          return relativePath(document.path, other.path);
        }),
      );
}

/** A world's entries for a scene, and a project's naming of it as the main one. */
function listingsOf(document: Document, path: string): Finding[] {
  const written = (other: Substitute) => relativePath(document.path, (other as Scene).path);
  if (document instanceof ProjectDocument && names(document.path, document.data.mainScene, path)) {
    const replace: Finding['replace'] = (tx, other) => tx.set(ROOT, { mainScene: written(other) });
    return [{ ref: ROOT, holder: 'The project', found: 'its main scene', count: 1, replace }];
  }
  return (document instanceof WorldDocument ? document.systems : []).flatMap(
    (system, id): Finding[] => {
      if (foldPath(system.path) !== foldPath(path)) return [];
      const ref = { type: 'system', id } as const;
      const use = { ref, holder: `Entry ${id + 1}`, found: 'its map', count: 1 };
      if (!system.listed) return [{ ...use, kept: 'a pattern finds it' }];
      return [{ ...use, replace: (tx, other) => tx.set(ref, { fileName: written(other) }) }];
    },
  );
}
