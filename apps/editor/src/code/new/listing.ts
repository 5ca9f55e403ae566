import { relativePath, type Project, type TextChange } from '@isorama/scene';
import {
  childrenOf,
  isSpread,
  listedIn,
  Resolver,
  valueOf,
  type Piece,
  type Source,
} from '../reading/source';
import type { Naming } from './examples';

export type List = 'roles' | 'nodes';

/** Where a game lists its roles or its nodes. */
export interface Listing {
  /** The file that must change. */
  source: Source;
  /** The names that are listed already, as far as the text shows. */
  names: string[];
  add(item: string): TextChange;
}

/** Undefined where the game is made in a way that cannot be changed safely. */
export async function findListing(
  project: Project,
  entry: Source,
  list: List,
): Promise<Listing | undefined> {
  const resolver = new Resolver(project);
  const exported = await resolver.exportOf(entry, 'default');
  const made = exported && (await resolver.resolve(exported));
  if (!made || (made.node.name === 'CallExpression' && !callsDefineGame(made))) return undefined;
  const game = await resolver.definitionIn(made);
  if (game.node.name !== 'ObjectExpression') return undefined;

  const property = (await resolver.propertiesOf(game)).get(list);
  // A spread that cannot be read may hold a list of its own, which would clash with this one.
  for (const part of game.node.getChildren('Property').filter(isSpread)) {
    if (property?.source === game.source && property.node.from > part.from) continue;
    const { node } = await resolver.resolve({ ...game, node: valueOf(part) });
    if (node.name !== 'ObjectExpression') return undefined;
  }
  if (!property)
    return { source: game.source, names: [], add: (item) => append(game, `${list}: { ${item} }`) };

  const { source } = property;
  const node = valueOf(property.node);
  const value = await resolver.resolve({ source, node });
  const names = [...(await resolver.propertiesOf(value)).keys()];
  if (value.node.name === 'ObjectExpression')
    return { source: value.source, names, add: (item) => append(value, item) };
  const key = node.name === 'PropertyDefinition' ? `${list}: ` : '';
  const insert = (item: string) => `${key}{ ...${source.textOf(node)}, ${item} }`;
  return { source, names, add: (item) => ({ from: node.from, to: node.to, insert: insert(item) }) };
}

function callsDefineGame({ source, node }: Piece): boolean {
  const callee = source.textOf(node.firstChild);
  const imports = source.all(['ImportGroup']).map((group) => listedIn(source, group).get(callee));
  return /\bdefineGame(<[^]*>)?$/.test(callee) || imports.includes('defineGame');
}

/** Adds a last property to an object, laid out as its others are. */
function append({ source: { text }, node }: Piece, item: string): TextChange {
  const [open, ...rest] = childrenOf(node);
  const closeAt = node.to - 1;
  const last = rest.at(-2) ?? open;
  const comma = /^[{,]$/.test(last.name) ? '' : ',';
  const gap = text.slice(last.to, closeAt);
  const lineEnd = gap.lastIndexOf('\n');
  if (lineEnd < 0) {
    const isTight = last !== open && gap === '';
    return { from: last.to, to: last.to, insert: `${comma} ${item}${gap || isTight ? '' : ' '}` };
  }
  const indentAt = (place: number) => /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', place) + 1));
  const sibling = node.getChildren('Property').at(-1);
  const indent = sibling ? indentAt(sibling.from)?.[0] : `${indentAt(node.from)?.[0]}  `;
  // A comment at the end of the last line stays with that line.
  const insert = `${comma}${gap.slice(0, lineEnd)}\n${indent}${item}${comma ? '' : ','}`;
  return { from: last.to, to: last.to + lineEnd, insert };
}

export const itemOf = ({ name, variable }: Naming) =>
  name === variable ? name : `${name}: ${variable}`;

/** Adds an import after a file's others, with their quotes, semicolons and endings. */
export function importIn(source: Source, variable: string, path: string): TextChange {
  const imports = source.top.getChildren('ImportDeclaration');
  const written = imports.map((one) => source.textOf(one.getChild('String')));
  const last = imports.at(-1);
  const quote = written.at(-1)?.[0] ?? "'";
  const end = !last || source.textOf(last).endsWith(';') ? ';' : '';
  const ending = written.flatMap((name) => /^.\..*(\.[jt]s).$/.exec(name)?.[1] ?? []).at(0) ?? '';
  const name = relativePath(source.path, path)
    .replace(/^(?!\.)/, './')
    .replace(/\.ts$/, ending)
    .replaceAll(quote, `\\${quote}`);
  const statement = `import { ${variable} } from ${quote}${name}${quote}${end}`;
  if (!last) return { from: 0, to: 0, insert: `${statement}\n` };
  const remark = /^[ \t]*\/\/.*/.exec(source.text.slice(last.to))?.[0] ?? '';
  const at = last.to + remark.length;
  return { from: at, to: at, insert: `\n${statement}` };
}
