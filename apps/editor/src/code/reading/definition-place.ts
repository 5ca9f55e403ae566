import type { Project } from '@isorama/scene';
import { readSource, Resolver, valueOf } from './source';

const PATH = /\b(?:nodes|roles|settings|presets|phases|commands|on)(?:\.[\p{L}\p{N}_-]+)+/u;
const WORDS = ['PropertyDefinition', 'PropertyName', 'String'];

/**
 * Where a fault in a game's definition is written. Such a fault is found after the code has run, so
 * it has no line: its message names the part, as in `roles.guard.stats has "sped"`.
 */
export async function definitionPlace(project: Project, entry: string, message: string) {
  const resolver = new Resolver(project);
  const game = await resolver.exportOf(await readSource(project, entry), 'default');
  if (!game) return undefined;

  // As far along the part's path as the code can be followed: the last key, and what is under it.
  let [key, value] = [game, await resolver.definitionIn(game)];
  const path = PATH.exec(message)?.[0].split('.') ?? /^(\w+) must /.exec(message)?.slice(1) ?? [];
  for (const name of path) {
    const property = (await resolver.propertiesOf(value)).get(name);
    if (!property) break;
    key = { ...property, node: property.node.firstChild ?? property.node };
    value = await resolver.definitionIn({ ...property, node: valueOf(property.node) });
  }

  const { source } = value;
  const words = source.all(WORDS, value.node);
  const [, quoted] = /"([^"]+)"/.exec(message) ?? [];
  const node = words.find((word) => source.nameOf(word) === quoted);
  return node ? { source, node } : key;
}
