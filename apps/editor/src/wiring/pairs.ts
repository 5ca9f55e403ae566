import {
  addLink,
  referenceFieldsOf,
  setReference,
  splitKey,
  terminalsOf,
  unlink,
  type Scene,
  type SceneObject,
} from '@isorama/scene';
import { findName } from '@isorama/sim-core/text';
import type { SceneTab } from '../model';
import { titleOf } from '../model/names';
import type { Pair, Wire } from '../model/wire';
import { valuesOf } from '../nodes/roles';
import { subjectOfObject } from '../nodes/subjects';
import { isPainted, isSameWord, type Wiring } from '../nodes/wiring';

/** What is already chosen of a link. */
export type Chosen = Partial<NonNullable<Wire['link']>>;

export const isOfClass = (object: SceneObject, classes: readonly string[]) =>
  classes.length === 0 || findName(object.type ?? object.class, classes) !== undefined;

const namesOf = (object: SceneObject, kind: 'signals' | 'actions') =>
  Object.keys(terminalsOf(object)[kind]);

/** Whether a wire could start from it. */
export const isSource = (object: SceneObject) =>
  !isPainted(object) &&
  (namesOf(object, 'signals').length > 0 ||
    referenceFieldsOf(object).length > 0 ||
    object.type === 'Variant');

const withFirst = (names: string[], first: string | false) =>
  first && names.includes(first) ? [first, ...names.filter((name) => name !== first)] : names;

/** As they are listed, but for the one that changes how the node starts. */
function likelyActions(object: SceneObject): string[] {
  const { open, autoStart } = object.type ? valuesOf(object) : ({} as Record<string, unknown>);
  const undoing = open === true ? 'close' : autoStart === true && 'stop';
  return withFirst(namesOf(object, 'actions'), undoing);
}

function likelySignals(object: SceneObject): string[] {
  const isOpenDoor = object.type === 'Door' && valuesOf(object).open === true;
  return withFirst(namesOf(object, 'signals'), isOpenDoor ? 'closed' : 'cleared');
}

function referencesBetween(from: SceneObject, to: SceneObject, toAny: boolean): Pair[] {
  return referenceFieldsOf(from)
    .filter(({ classes }) => toAny === (classes.length === 0) && isOfClass(to, classes))
    .map(({ name }) => ({ from, to, name }));
}

/** The wires that could join two nodes and do not yet, the likeliest first. */
export function pairsOf(wiring: Wiring, from: SceneObject, to: SceneObject, chosen: Chosen = {}) {
  if (isPainted(from) || isPainted(to)) return [];
  const actions = chosen.action ? [chosen.action] : likelyActions(to);
  const signals = actions.length === 0 ? [] : chosen.signal ? [chosen.signal] : likelySignals(from);
  const links = signals.flatMap((signal) =>
    actions.map((action): Pair => ({ from, to, name: '', link: { signal, action } })),
  );
  const isFree = !chosen.signal && !chosen.action && from.key !== to.key;
  const pairs = isFree
    ? [
        ...referencesBetween(from, to, false),
        ...referencesBetween(to, from, false),
        ...links,
        ...referencesBetween(from, to, true),
      ]
    : links;
  const isMade = (pair: Pair) =>
    wiring
      .outOf(pair.from.key)
      .some(
        ({ to: target, name, link }) =>
          target?.key === pair.to.key &&
          isSameWord(link?.signal ?? name, pair.link?.signal ?? pair.name) &&
          isSameWord(link?.action, pair.link?.action),
      );
  return pairs.filter((pair) => !isMade(pair));
}

/** Makes a wire in one undo step, in the place of `old` if that is given. */
export function join(scene: Scene, { from, to, name, link }: Pair, old?: Wire): void {
  const step = link ? `Connect ${titleOf(from)} to ${titleOf(to)}` : `Set ${name}`;
  scene.edit(old ? 'Change link' : step, (tx) => {
    if (old) unlink(tx, old.from.key, old.name);
    if (!link) return setReference(tx, from.key, name, to.key);
    addLink(tx, { ...link, from: from.key, to: to.key });
    // Else a player could fill the counter by stepping on and off one switch.
    if (from.type === 'Switch' && to.type === 'Counter' && link.action === 'add')
      subjectOfObject(scene, from).set(tx, 'once', true);
  });
}

export function disconnect(scene: Scene, { from, name }: Wire): void {
  scene.edit(`Disconnect ${titleOf(from)}`, (tx) => unlink(tx, from.key, name));
}

/** The key of the one node that is selected, which may be inside an instance. */
export function selectedKeyOf({ selection: { objects, parts } }: SceneTab): string | undefined {
  const keys = parts ?? (objects.size === 1 ? [...objects].map(String) : []);
  return keys.length === 1 ? keys[0] : undefined;
}

export function selectNode(tab: SceneTab, key: string): void {
  const { id, inner } = splitKey(key);
  tab.select({ objects: [id], parts: inner ? [key] : undefined });
}
