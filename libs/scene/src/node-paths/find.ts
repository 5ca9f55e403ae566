// A path such as `@Red squad.count` names one property of one node, as on a command line.
import { InputError } from '@isorama/sim-core/error';
import { describeProperties, type PropertyDescription } from '@isorama/sim-core/level';
import { didYouMean, quote } from '@isorama/sim-core/text';
import { distance } from 'fastest-levenshtein';
import type { z } from 'zod';

const MOST_LISTED = 8;

export interface NamedNode {
  key: string;
  name: string;
  /** The names of the instances around it, outermost first. */
  within: readonly string[];
  /** Its class, for messages. */
  kind: string;
  schema: z.ZodObject;
}

export interface NodeProperty<Node extends NamedNode = NamedNode> {
  node: Node;
  property: PropertyDescription;
}

const plain = (text: string) => text.normalize().trim();
const folded = (text: string) => plain(text).toLowerCase();
const unaccented = (text: string) => folded(text).normalize('NFD').replace(/\p{M}/gu, '');

/** `Guard`, `Tower/Guard` and so on outward, and `#7/12`. */
const namesOf = ({ key, name, within }: NamedNode): string[] => [
  ...(name ? [...within, name].map((_, from, all) => all.slice(from).join('/')).reverse() : []),
  `#${key}`,
];

/** Those that `given` spells exactly, or else in another letter case. */
function nodesNamed<Node extends NamedNode>(nodes: readonly Node[], given: string): Node[] {
  const spelt = (fold: typeof plain) =>
    nodes.filter((node) => namesOf(node).some((name) => fold(name) === fold(given)));
  const exact = spelt(plain);
  return exact.length > 0 ? exact : spelt(folded);
}

/** The shortest name that means this node alone. */
const ownNameOf = (node: NamedNode, rivals: readonly NamedNode[]) =>
  namesOf(node).find((name) => nodesNamed(rivals, name).length === 1);

const listOf = (names: readonly string[]) =>
  names.slice(0, MOST_LISTED).join(', ') +
  (names.length > MOST_LISTED ? ` and ${names.length - MOST_LISTED} more` : '');

function shared(given: string, rivals: readonly NamedNode[], ending = ''): InputError {
  const choices = rivals.map((node, index) =>
    index < MOST_LISTED ? `"@${ownNameOf(node, rivals)}${ending}" (${node.kind})` : '',
  );
  return new InputError(
    `${rivals.length} nodes are named ${quote(plain(given))}. Say which: ${listOf(choices)}.`,
  );
}

function missing(given: string, nodes: readonly NamedNode[]): InputError {
  const opening = `There is no node ${quote(plain(given))}.`;
  const names = [...new Set(nodes.map(({ name, key }) => name || `#${key}`))];
  if (names.length === 0) return new InputError(`${opening} The scene has none.`);
  const gapOf = (name: string) =>
    distance(unaccented(given), unaccented(name)) -
    (unaccented(name).includes(unaccented(given)) ? name.length : 0);
  const near = names
    .map((name) => ({ name, gap: gapOf(name) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_LISTED);
  const which = near.length < names.length ? 'The nearest names are' : 'There are';
  return new InputError(`${opening} ${which}: ${near.map(({ name }) => quote(name)).join(', ')}.`);
}

/** The node that a name such as `Gate` or `@Gate` means. @throws InputError unless there is just one. */
export function findNode<Node extends NamedNode>(nodes: readonly Node[], text: string): Node {
  const given = nodesNamed(nodes, text).length > 0 ? text : text.replace(/^\s*@/, '');
  const found = nodesNamed(nodes, given);
  if (found.length === 1) return found[0];
  throw found.length > 0 ? shared(given, found) : missing(given, nodes);
}

/** @throws InputError that lists what may have been meant. */
export function findNodeProperty<Node extends NamedNode>(
  nodes: readonly Node[],
  path: string,
): NodeProperty<Node> {
  const text = path.trim().slice(1);
  // A name may hold dots too, so each dot is tried, from the last.
  const splits = [...text.matchAll(/\./g)].reverse().map(({ index }) => {
    const [name, wanted] = [text.slice(0, index), text.slice(index + 1)];
    return { name, wanted, named: nodesNamed(nodes, name) };
  });
  for (const { name, wanted, named } of splits) {
    const found = named.flatMap((node) => {
      const all = describeProperties(node.schema);
      const property = all.find((one) => folded(one.name) === folded(wanted));
      return property ? [{ node, property }] : [];
    });
    if (found.length === 1) return found[0];
    const rivals = found.map(({ node }) => node);
    if (found.length > 1) throw shared(name, rivals, `.${found[0].property.name}`);
  }

  const split = splits.find(({ named }) => named.length > 0);
  const whole = nodesNamed(nodes, text);
  if (whole.length === 0 && !split) {
    if (splits.length > 0) throw missing(splits[0].name, nodes);
    throw new InputError('Write it as @Node name.property, such as "@Red squad.count".');
  }
  const { name, wanted, named } =
    split && whole.length === 0 ? split : { name: text, wanted: '', named: whole };
  const names = [...new Set(named.flatMap(({ schema }) => Object.keys(schema.shape)))];
  const fault = wanted ? `has no property ${quote(plain(wanted))}` : 'needs a property after a dot';
  const choices = names.length > 0 ? `It has: ${names.join(', ')}.` : 'It has none.';
  throw new InputError(
    `${named[0].kind} ${quote(plain(name))} ${fault}.${didYouMean(wanted, names)} ${choices}`,
  );
}
