import { quote } from '@isorama/sim-core/text';
import type { Document } from '../document/document';
import type { Ref } from '../document/ops';
import { recordsOf } from '../document/records';
import type { HasProperties, MapObject } from '../model/types';
import { Scene } from '../scene/scene';
import { labelOf, type SceneObject } from '../scene/scene-object';
import type { Finding, Scope } from './query';

/** A record of a file that a search looks at. */
export interface Holder {
  readonly ref: Ref;
  readonly record: HasProperties & { readonly class?: string; readonly name?: string };
  /** There for an object of a scene. */
  readonly object?: SceneObject;
  /** Makes a finding on it. With no `replace`, `kept` must say why. */
  finding(found: string, rest: Pick<Finding, 'replace' | 'kept'> & { count?: number }): Finding;
}

export function holdersIn(document: Document, scope?: Scope): Holder[] {
  const scene = document instanceof Scene ? document : undefined;
  return recordsOf(document.data).flatMap(([ref, found]): Holder[] => {
    if (ref.type === 'system' || !('properties' in found)) return [];
    const chosen = ref.type === 'layer' ? scope?.layers : ref.type === 'object' && scope?.objects;
    if (scope && !(chosen && 'id' in ref && chosen.has(ref.id))) return [];
    const record = found as Holder['record'];
    const object = ref.type === 'object' ? scene?.resolve(record as MapObject) : undefined;
    const finding: Holder['finding'] = (text, rest) => {
      const holder = object ? labelOf(object) : titleOf(document, ref, record);
      const lock = scene && lockOn(scene, ref, object);
      return { ref, holder, found: text, count: 1, ...rest, ...(lock && { kept: lock }) };
    };
    return [{ ref, record, object, finding }];
  });
}

function titleOf(document: Document, ref: Ref, { name = '' }: Holder['record']): string {
  if (ref.type === 'tile') return `Tile ${ref.id}`;
  const group = ref.type === 'layer' && (document as Scene).parentOf(ref.id);
  if (ref.type === 'layer') return `Layer ${quote(name)}${group ? ` of ${quote(group.name)}` : ''}`;
  if (ref.type === 'tileset') return `Tileset ${quote(name)}`;
  return `The ${document.kind.name}`;
}

function lockOn(scene: Scene, ref: Ref, object?: SceneObject): string | undefined {
  const layer = ref.type === 'layer' ? scene.layer(ref.id) : object && scene.layerOf(object.id);
  if (layer && scene.layerState(layer).locked) return 'its layer is locked';
  return object?.properties.value('editorLock') === true ? 'it is locked' : undefined;
}
