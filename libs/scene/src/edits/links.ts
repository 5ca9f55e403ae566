import { objectRef } from '../document/ops';
import { joinKey, objectAt, splitKey } from '../instances/object-at';
import { overrideName } from '../instances/placements';
import { freeLinkName } from '../logic/link-names';
import { writtenReferences, type WrittenReference } from '../logic/written';
import { findProperty, withProperty } from '../model/property-list';
import type { Property } from '../model/types';
import type { SceneTransaction } from './tilesets';

// Links and references join objects by their keys, so either end may be inside an instance.

export interface LinkEnds {
  readonly from: string;
  readonly signal: string;
  readonly to: string;
  readonly action: string;
}

type Value = Pick<Property, 'type' | 'value'>;

/** Where a property of the object with this key is written: on itself, or as its instance's override. */
function placeOf(tx: SceneTransaction, holder: string, name: string) {
  const { id, inner } = splitKey(holder);
  const owner = tx.get(objectRef(id));
  const written = inner ? overrideName(tx.document.resolve(owner), inner, name) : name;
  return { owner, written, old: findProperty(owner.properties, written) };
}

function write(tx: SceneTransaction, holder: string, name: string, value?: Value): void {
  const { owner, written, old } = placeOf(tx, holder, name);
  const others = owner.properties.filter((property) => property !== old);
  const properties = value
    ? withProperty(others, { name: old?.name ?? written, ...value })
    : others;
  tx.set(objectRef(owner.id), { properties });
}

/** Adds a link, and gives the name of its property. */
export function addLink(tx: SceneTransaction, { from, signal, to, action }: LinkEnds): string {
  const { id, inner } = splitKey(to);
  const known = objectAt(tx.document, from)?.properties;
  const isTaken = (name: string) => Boolean(known?.get(name) ?? placeOf(tx, from, name).old);
  const name = freeLinkName({ signal, inner, action }, isTaken);
  write(tx, from, name, { type: 'object', value: id });
  return name;
}

/** Takes out a link or a reference. One that a template or an instanced scene gives is overridden with nothing. */
export function unlink(tx: SceneTransaction, holder: string, name: string): void {
  write(tx, holder, name);
  if (objectAt(tx.document, holder)?.properties.value(name))
    write(tx, holder, name, { type: 'object', value: 0 });
}

/** Tiled's references cannot reach into an instance, so the key of a target in one is written as text. */
export function setReference(tx: SceneTransaction, holder: string, name: string, target: string) {
  const { id, inner } = splitKey(target);
  write(
    tx,
    holder,
    name,
    inner ? { type: 'string', value: target } : { type: 'object', value: id },
  );
}

/** Makes a link or a node's reference mean the same node under its new key. */
export function redirect(tx: SceneTransaction, reference: WrittenReference, target: string): void {
  const { holder, name, link, classes } = reference;
  if (classes) setReference(tx, holder, name, target);
  if (!link) return;
  write(tx, holder, name);
  addLink(tx, { ...link, from: holder, to: target });
}

/** After the objects in `moves` have gone into an instance, joins again what crosses its edge. */
export function relinkAround(
  tx: SceneTransaction,
  before: readonly WrittenReference[],
  moves: ReadonlyMap<number, string>,
): void {
  const movedTo = (key: string) => {
    const { id, inner } = splitKey(key);
    const place = moves.get(id);
    return place && joinKey(place, inner);
  };
  for (const reference of before) {
    const [holder, target] = [movedTo(reference.holder), movedTo(reference.target)];
    const { type, value } = reference.property;
    if (holder && !target) write(tx, holder, reference.name, { type, value });
    if (target && !holder) redirect(tx, reference, target);
  }
}

/** Takes out the links and nodes' references that lead to these objects or into them. */
export function unlinkFrom(tx: SceneTransaction, ids: ReadonlySet<number>): void {
  const leading = writtenReferences(tx.document).filter(
    ({ owner, target, link, classes }) =>
      (link ?? classes) && ids.has(splitKey(target).id) && !ids.has(owner),
  );
  for (const { holder, name } of leading) write(tx, holder, name);
}
