import { foldWord } from '@isorama/packs/level';
import { didYouMean } from '@isorama/sim-core/text';
import type { PlacedObject } from '../compile/objects';
import type { SourcedProperty } from '../scene/property-set';
import { labelOf } from '../scene/scene-object';
import { isLinkName, parseLinkName } from './link-names';
import type { Referents } from './referents';
import { terminalsOf } from './terminals';

/** A link as it is written. One with a `fault` is left out of a match. */
export interface SceneLink {
  readonly from: PlacedObject;
  readonly property: SourcedProperty;
  readonly signal: string;
  readonly action: string;
  readonly to?: PlacedObject;
  readonly fault?: string;
}

/** Every link of a scene and its instances. */
export function linksOf(referents: Referents): SceneLink[] {
  return referents.all.flatMap((from) =>
    from.object.properties
      .all()
      .flatMap(
        (property) => (isLinkName(property.name) && readLink(referents, from, property)) || [],
      ),
  );
}

function readLink(
  referents: Referents,
  from: PlacedObject,
  property: SourcedProperty,
): SceneLink | undefined {
  const { signal = '', action = '', inner } = parseLinkName(property.name) ?? {};
  const link = { from, property, signal, action };
  if (!signal) {
    // Other games have properties such as `on.enter`, which mean something else to them.
    if (property.type !== 'object') return undefined;
    return { ...link, fault: 'a link is named on.<signal>.<action>, such as on.used.open' };
  }
  const found = referents.find(property, from, inner);
  // An instance takes a link out by overriding it with nothing.
  if (!found) return undefined;
  const { target: to } = found;
  const fault =
    found.fault ?? lackOf(from, 'signal', signal) ?? (to && lackOf(to, 'action', action));
  return { ...link, to, ...(fault && { fault }) };
}

function lackOf({ object }: PlacedObject, kind: 'signal' | 'action', name: string) {
  const terminals = terminalsOf(object);
  const names = Object.keys(terminals[`${kind}s`]);
  if (!terminals.isWhole || names.map(foldWord).includes(foldWord(name))) return undefined;
  const others = names.length > 0 ? `Its ${kind}s are ${names.join(', ')}.` : 'It has none.';
  return `${labelOf(object)} has no ${kind} "${name}". ${others}${didYouMean(name, names)}`;
}
