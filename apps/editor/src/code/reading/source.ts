import { typescriptLanguage } from '@codemirror/lang-javascript';
import { findImport, type Project } from '@isorama/scene';

// Reads what a project's code says, with none of it run. The parser carries on past any mistake.

export type SyntaxNode = ReturnType<typeof typescriptLanguage.parser.parse>['topNode'];

/** A file's text, parsed. */
export class Source {
  readonly top: SyntaxNode;

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.top = typescriptLanguage.parser.parse(text).topNode;
  }

  textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : '';
  }

  /** The text of a name, or of a string without its quotes. */
  nameOf(node: SyntaxNode | null | undefined): string {
    return node?.name === 'String' ? this.textOf(node).slice(1, -1) : this.textOf(node);
  }

  /** The nodes of these types, in order. */
  all(types: readonly string[], within = this.top): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    within.cursor().iterate(({ name, node }) => void (types.includes(name) && found.push(node)));
    return found;
  }
}

/** Part of a file. */
export interface Piece {
  source: Source;
  node: SyntaxNode;
}

/** A node's children, but for comments. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling)
    if (!child.type.isSkipped) children.push(child);
  return children;
}

export const isSpread = ({ firstChild }: SyntaxNode) => firstChild?.name === 'Spread';

/** What a property of an object is given. For one that is only a name, that name. */
export const valueOf = (property: SyntaxNode) => childrenOf(property).at(-1) ?? property;

/** Names and imports that lead in a ring are given up after this many steps. */
const MOST_STEPS = 32;

/** Follows names to what they stand for, from file to file. */
export class Resolver {
  constructor(private readonly project: Project) {}

  /** What a file exports under a name. */
  async exportOf(source: Source, name: string, steps = 0): Promise<Piece | undefined> {
    if (steps > MOST_STEPS) return undefined;
    for (const statement of source.top.getChildren('ExportDeclaration')) {
      const [, first, second] = childrenOf(statement);
      const from = statement.getChild('from') && statement.getChild('String');
      const own = first?.name === 'ExportGroup' && listedIn(source, first).get(name);
      const found =
        (first?.name === 'default' && name === 'default' && second && { source, node: second }) ||
        (first?.name === 'VariableDeclaration' && declaredIn(source, first, name)) ||
        (own && from && (await this.imported(source, from, own, steps))) ||
        (own && !from && (await this.variable(source, own, steps))) ||
        (first?.name === 'Star' && from && (await this.imported(source, from, name, steps)));
      if (found) return found;
    }
    return undefined;
  }

  /** What an expression comes to, through names, brackets, `as` and `satisfies`. */
  async resolve({ source, node }: Piece, steps = 0): Promise<Piece> {
    const [first, second] = childrenOf(node);
    let next: Piece | undefined;
    if (/^(VariableName|PropertyDefinition)$/.test(node.name))
      next = await this.variable(source, source.textOf(node), steps);
    else if (node.name === 'ParenthesizedExpression' && second) next = { source, node: second };
    else if (/^(as|satisfies)$/.test(`${second?.name}`)) next = { source, node: first };
    return next && steps < MOST_STEPS ? this.resolve(next, steps + 1) : { source, node };
  }

  /** The same, and through a call such as `defineRole({ … })` to its argument. */
  async definitionIn(piece: Piece): Promise<Piece> {
    const { source, node } = await this.resolve(piece);
    const [, argument] = childrenOf(node.getChild('ArgList'));
    return argument ? this.resolve({ source, node: argument }) : { source, node };
  }

  /** An object's properties by their keys, with those of the objects that it spreads. */
  async propertiesOf({ source, node }: Piece, steps = 0): Promise<Map<string, Piece>> {
    const properties = new Map<string, Piece>();
    for (const property of steps < 4 ? node.getChildren('Property') : []) {
      if (isSpread(property)) {
        const spread = await this.resolve({ source, node: valueOf(property) });
        for (const [key, piece] of await this.propertiesOf(spread, steps + 1))
          properties.set(key, piece);
      } else {
        properties.set(source.nameOf(property.firstChild), { source, node: property });
      }
    }
    return properties;
  }

  private async variable(source: Source, name: string, steps: number) {
    for (const statement of childrenOf(source.top)) {
      const declaration = statement.getChild('VariableDeclaration') ?? statement;
      const declared =
        declaration.name === 'VariableDeclaration' && declaredIn(source, declaration, name);
      if (declared) return declared;
      const from = statement.name === 'ImportDeclaration' && statement.getChild('String');
      if (!from) continue;
      const isDefault =
        !statement.getChild('Star') &&
        source.textOf(statement.getChild('VariableDefinition')) === name;
      const theirs = isDefault
        ? 'default'
        : listedIn(source, statement.getChild('ImportGroup')).get(name);
      if (theirs) return this.imported(source, from, theirs, steps);
    }
    return undefined;
  }

  private async imported(source: Source, from: SyntaxNode, name: string, steps: number) {
    const written = source.nameOf(from);
    const file = written.startsWith('.') && (await findImport(this.project, source.path, written));
    return file ? this.exportOf(new Source(file.path, file.text), name, steps + 1) : undefined;
  }
}

/** The names in `{ a, b as c }`: by what each is called after, what it was called before. */
export function listedIn(source: Source, group: SyntaxNode | null): Map<string, string> {
  const items = childrenOf(group).slice(1, -1);
  const text = items.map((item) => source.textOf(item)).join(' ');
  const pairs = text.split(',').map((item) => item.trim().split(' as '));
  return new Map(pairs.map(([before, after = before]) => [after, before]));
}

function declaredIn(source: Source, declaration: SyntaxNode, name: string): Piece | undefined {
  const parts = childrenOf(declaration).filter((part) => part.name !== 'TypeAnnotation');
  const at = parts.findIndex(
    (part) => part.name === 'VariableDefinition' && source.textOf(part) === name,
  );
  const node = at >= 0 && parts[at + 1]?.name === 'Equals' && parts[at + 2];
  return node ? { source, node } : undefined;
}

/** The file at a path, with its unsaved edits. @throws InputError if it cannot be read. */
export async function readSource(project: Project, path: string): Promise<Source> {
  const text = new TextDecoder().decode(await project.readBytes(path));
  return new Source(path, text.replace(/\r\n?/g, '\n'));
}
