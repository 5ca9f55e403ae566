import { typedFlag } from '@isorama/sim-core/text';
import { isRaw } from '../format/records/codec';
import type { PropertySet } from '../scene/property-set';
import { foldName } from '../settings/classes';
import type { NavRule } from '../settings/project-file';
import type { Thing } from './thing';

const fold = (text: string) => foldName(text).normalize('NFC');

/** Ignores letter case, and `*` stands for any text. */
function fits(pattern: string, text: string): boolean {
  const [head, ...parts] = fold(pattern).split('*');
  const [tail, whole] = [parts.pop(), fold(text)];
  if (tail === undefined) return whole === head;
  let at = whole.startsWith(head) ? head.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : whole.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && at <= whole.length - tail.length && whole.endsWith(tail);
}

/** `physics.solid` reaches a member of a property whose type is a class. */
function valueOf(properties: PropertySet, name: string): unknown {
  const [head, ...members] = name.split('.');
  const inside = (value: unknown, member: string) =>
    isRaw(value)
      ? Object.entries(value).find(([key]) => fold(key) === fold(member))?.[1]
      : undefined;
  return properties.value(name) ?? members.reduce<unknown>(inside, properties.value(head));
}

function hasProperty({ property = '', value }: NavRule, properties: PropertySet): boolean {
  const found = valueOf(properties, property);
  if (found === undefined) return false;
  const flag = typedFlag(`${found}`);
  if (value === undefined) return flag !== false;
  return typeof value === 'boolean' ? flag === value : fits(`${value}`, `${found}`);
}

/** The index among a thing's layers of the one that a rule names, or -1. */
export const layerNamedBy = ({ layer }: NavRule, { layers }: Thing) =>
  layer === undefined ? -1 : layers.findIndex(({ name }) => fits(layer, name));

/** Whether a thing has all that a rule names. A class or a property may be its layer's. */
export function isAbout(rule: NavRule, thing: Thing): boolean {
  const { scene, layers, source } = thing;
  const { class: className, name, tileset, tile, hidden } = rule;
  return (
    !rule.empty &&
    (hidden === undefined || hidden === thing.hidden) &&
    (tile === undefined || tile === source?.id) &&
    (tileset === undefined || (!!source && fits(tileset, source.tileset.data.name))) &&
    (name === undefined || (!!thing.object && fits(name, thing.object.name))) &&
    (rule.layer === undefined || layerNamedBy(rule, thing) >= 0) &&
    (className === undefined ||
      [thing.className, ...layers.map((layer) => layer.class)].some(
        (one) => one && fits(className, one),
      )) &&
    (rule.property === undefined ||
      hasProperty(rule, thing.properties) ||
      layers.some((layer) => hasProperty(rule, scene.propertiesOf(layer))))
  );
}

/** What a rule is about, such as `class Door in the layer "Decor"`. */
export function describeRule(rule: Omit<NavRule, 'is'>): string {
  const { layer, class: className, name, property, value, tileset, tile, hidden, empty } = rule;
  return [
    empty && 'cells with no tile',
    className && `class ${className}`,
    name && `objects named "${name}"`,
    property && (value === undefined ? `property ${property}` : `${property} = ${value}`),
    tileset && `${tile === undefined ? 'tileset' : `tile ${tile} of`} "${tileset}"`,
    layer && `layer "${layer}"`,
    hidden !== undefined && (hidden ? 'hidden' : 'shown'),
  ]
    .filter(Boolean)
    .join(', ');
}
