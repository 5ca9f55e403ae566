import { InputError } from '@isorama/sim-core/error';
import { readProperties, schemaOf } from '@isorama/sim-core/level';
import { quote } from '@isorama/sim-core/text';
import { objectRef } from '../document/ops';
import { setReference, unlink } from '../edits/links';
import { setOverride, setProperty } from '../edits/properties';
import { tiledTypeOf } from '../edits/property-values';
import type { SceneTransaction } from '../edits/tilesets';
import { splitKey } from '../instances/object-at';
import { isRemoved, placementsOf, type Placement } from '../instances/placements';
import { allObjects } from '../model/tree';
import type { Json } from '../model/types';
import type { Scene } from '../scene/scene';
import { findNode, findNodeProperty, type NamedNode, type NodeProperty } from './find';

const namesAround = ({ instance, parent }: Placement): string[] =>
  instance && parent ? [...namesAround(parent), instance.name || `#${instance.id}`] : [];

/** Every object that plays, with those inside instances. A game's own need its description. */
export function namedNodesOf(scene: Scene): NamedNode[] {
  return placementsOf(scene)
    .filter(({ visible }) => visible)
    .flatMap((placement) => {
      const within = namesAround(placement);
      return allObjects(placement.scene.map)
        .map((source) => placement.resolve(source))
        .filter((object) => !isRemoved(object) && (object.name || object.class))
        .map((object) => ({
          key: object.key,
          name: object.name,
          within,
          kind: object.class || 'Object',
          schema: scene.settings.schemaOf(object),
        }));
    });
}

/** What some text means as a property's value. Empty text unsets it. @throws InputError */
export function valueFor({ node, property }: NodeProperty, text: string): Json | undefined {
  const { values, faults } = readProperties(schemaOf([property]), { value: () => text.trim() });
  if (faults.length > 0) {
    const fault = faults[0].message.replace(/(?<!\?)$/, '.');
    throw new InputError(`${node.kind} ${quote(node.name || `#${node.key}`)}: ${fault}`);
  }
  return text.trim() === '' ? undefined : (values[property.name] as Json);
}

/**
 * Sets what a path such as `@Red squad.count` names, as the inspector would. A reference is given as
 * its node's name, and a file from the scene's folder.
 * @throws InputError for a path or a value that is wrong.
 */
export function setNodePath(tx: SceneTransaction, path: string, text: string): void {
  const nodes = namedNodesOf(tx.document);
  const found = findNodeProperty(nodes, path);
  const [{ key }, { name, kind, classes = [] }] = [found.node, found.property];
  const value = valueFor(found, text);
  if (kind === 'node') {
    if (value === undefined) return unlink(tx, key, name);
    const target = findNode(nodes, text);
    const type = tx.document.settings.nodeTypeOf(target.kind)?.name ?? target.kind;
    if (classes.length > 0 && !classes.some((one) => one.toLowerCase() === type.toLowerCase()))
      throw new InputError(
        `${name} must be a ${classes.join(' or a ')}, and ${quote(text)} is a ${type}.`,
      );
    return setReference(tx, key, name, target.key);
  }
  const { id, inner } = splitKey(key);
  const type = tiledTypeOf(found.property);
  if (inner) setOverride(tx, id, inner, name, value, type);
  else setProperty(tx, objectRef(id), name, value, type);
}
