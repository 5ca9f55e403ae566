import {
  layerRef,
  objectAt,
  objectRef,
  ROOT,
  type Layer,
  type Ref,
  type Scene,
  type SceneObject,
} from '@isorama/scene';
import { stemOf, type SceneTab, type Selection } from '../model';
import { titleOf } from '../model/names';
import { childRefsOf, parentRefOf } from '../nodes/edits';
import { partsOf } from '../nodes/instances';
import { TREE_ROOT, type TreeSource } from '../workspace/tree-source';

// A row's id is `map`, `layer:3`, `object:12`, or `object:7/12` for one inside an instance.
export const MAP_ROW = 'map';
export const layerRow = (id: number) => `layer:${id}`;
export const objectRow = (key: number | string) => `object:${key}`;

export const keyOfRow = (row: string) => row.slice(row.indexOf(':') + 1);
export const isPartRow = (row: string) => row.includes('/');

/** For a row inside an instance, that instance. */
export function refOfRow(row: string): Ref {
  if (!row.includes(':')) return ROOT;
  return (row.startsWith('layer') ? layerRef : objectRef)(parseInt(keyOfRow(row)));
}

const rowOfRef = (ref: Ref) => ('id' in ref ? `${ref.type}:${ref.id}` : MAP_ROW);

export function layerOfRow(scene: Scene, row: string): Layer | undefined {
  return row.startsWith('layer') ? scene.layer(Number(keyOfRow(row))) : undefined;
}

export function objectOfRow(scene: Scene, row: string): SceneObject | undefined {
  return row.startsWith('object') ? objectAt(scene, keyOfRow(row)) : undefined;
}

export function rowsOfSelection({ objects, layers, parts }: Selection): string[] {
  if (parts) return parts.map(objectRow);
  const rows = [...[...layers].map(layerRow), ...[...objects].map(objectRow)];
  return rows.length > 0 ? rows : [MAP_ROW];
}

/** Nodes inside instances are selected only among themselves: no edit suits them and others alike. */
export function selectRows(tab: SceneTab, chosen: readonly string[]): void {
  const own = chosen.filter((row) => row !== MAP_ROW && !isPartRow(row));
  const rows = own.length > 0 ? own : chosen.filter(isPartRow);
  const idsOf = (type: string) =>
    rows.filter((row) => row.startsWith(type)).map((row) => parseInt(keyOfRow(row)));
  const parts = rows.some(isPartRow) ? rows.map(keyOfRow) : undefined;
  tab.select({ layers: idsOf('layer'), objects: idsOf('object'), parts });
}

/** A scene as a tree, in drawing order. A filter keeps the rows that match, and their parents. */
export function sceneRows(scene: Scene, filter: string): TreeSource {
  const wanted = filter.trim().toLowerCase();
  const lists = new Map<string, string[]>();

  function allChildrenOf(row: string): string[] {
    if (row === TREE_ROOT) return [MAP_ROW];
    if (!row.startsWith('object')) return childRefsOf(scene, refOfRow(row)).map(rowOfRef);
    const object = objectOfRow(scene, row);
    return object?.type === 'Instance' ? partsOf(object).map(({ key }) => objectRow(key)) : [];
  }

  function nameOf(row: string): string {
    const object = objectOfRow(scene, row);
    if (object) return titleOf(object);
    return row === MAP_ROW ? stemOf(scene.path) : layerOfRow(scene, row)?.name || 'Layer';
  }

  function isKept(row: string): boolean {
    const text = `${nameOf(row)} ${objectOfRow(scene, row)?.class ?? ''}`;
    return row === MAP_ROW || text.toLowerCase().includes(wanted) || childrenOf(row).length > 0;
  }

  function childrenOf(row: string): string[] {
    const list =
      lists.get(row) ?? (wanted ? allChildrenOf(row).filter(isKept) : allChildrenOf(row));
    lists.set(row, list);
    return list;
  }

  return {
    childrenOf,
    nameOf,
    isFolder: (row) => childrenOf(row).length > 0,
    startsOpen: (row) => wanted !== '' || !row.startsWith('object'),
    parentOf(row) {
      const ref = refOfRow(row);
      if (isPartRow(row)) return row.slice(0, row.lastIndexOf('/'));
      if (ref.type !== 'layer' && ref.type !== 'object') return undefined;
      const present = ref.type === 'layer' ? scene.layer(ref.id) : scene.object(ref.id);
      return present && rowOfRef(parentRefOf(scene, ref));
    },
  };
}
