// Writes the API reference from the declarations that the package ships.
import ts from 'typescript';

export interface Entry {
  /** As it is imported: `isorama/nav`. */
  name: string;
  /** Its page, in `docs/api`. */
  page: string;
  /** The path of its `.d.ts`. */
  types: string;
  /** Markdown that opens its page. */
  opening: string;
}

/** Past this many characters, the arguments of a zod or xstate type are noise that inference made. */
const LONGEST_INFERRED = 80;
const GROUPS = [
  ['Classes', ts.SymbolFlags.Class],
  ['Functions and constants', ts.SymbolFlags.Value],
  ['Types', ts.SymbolFlags.Type],
] as const;

/** The Markdown of each entry. A name that several export is described by the first. */
export function apiPages(entries: readonly Entry[]): string[] {
  // Only names are followed, so the standard library need not be read.
  const options = { noLib: true, types: [], module: ts.ModuleKind.Preserve };
  const host = ts.createCompilerHost(options, true);
  const { fileExists } = host;
  host.fileExists = (path) => !/node_modules/.test(path) && fileExists(path);
  const program = ts.createProgram(
    entries.map(({ types }) => types),
    options,
    host,
  );
  const checker = program.getTypeChecker();
  const origin = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  const exportsOf = entries.map(({ types }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(types));
    return checker
      .getExportsOfModule(module)
      .map((one) => ({ name: one.name, symbol: origin(one) }));
  });
  const exported = new Set(exportsOf.flat().map(({ symbol }) => symbol));
  const describedBy = new Map<ts.Symbol, Entry>();

  /** The types that a declaration names and no entry exports, such as its options. */
  function unexportedIn(node: ts.Node, found: Set<ts.Symbol>): void {
    if (isHidden(node)) return;
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    const symbol = named && origin(named);
    const isType = symbol && symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
    if (isType && symbol.declarations && !exported.has(symbol)) found.add(symbol);
    node.forEachChild((child) => unexportedIn(child, found));
  }

  return entries.map((entry, index) => {
    const all = exportsOf[index].toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
    const parts = [`# ${entry.name}`, entry.opening];
    const foreign = all.filter(({ symbol }) => !symbol.declarations);
    if (foreign.length > 0) parts.push(`It passes on ${listOf(foreign)}, of another package.`);
    for (const other of entries) {
      const shared = all.filter(({ symbol }) => describedBy.get(symbol) === other);
      if (shared.length > 0)
        parts.push(`From [\`${other.name}\`](${other.page}) it also has ${listOf(shared)}.`);
    }

    const own = all.filter(({ symbol }) => symbol.declarations && !describedBy.has(symbol));
    const unexported = new Set<ts.Symbol>();
    for (const { symbol } of own) {
      describedBy.set(symbol, entry);
      for (const declaration of symbol.declarations) unexportedIn(declaration, unexported);
    }
    for (const [title] of GROUPS) {
      const members = own.filter(({ symbol }) => groupOf(symbol) === title);
      if (members.length > 0) parts.push(`## ${title}`, ...members.map(describe));
    }
    const named = [...unexported].map((symbol) => ({ name: plain(symbol.name), symbol }));
    if (named.length > 0) {
      parts.push('## Other types', 'The signatures above name these, which cannot be imported.');
      parts.push(...named.sort((a, b) => a.name.localeCompare(b.name, 'en')).map(describe));
    }
    return `${parts.join('\n\n')}\n`;
  });
}

const listOf = (names: { name: string }[]) => names.map(({ name }) => `\`${name}\``).join(', ');

/** The bundler numbers names that clash. */
const plain = (text: string) => text.replace(/(?<=\w)\$\d+/g, '');

const groupOf = ({ flags }: ts.Symbol) => GROUPS.find(([, kind]) => flags & kind)[0];

const isHidden = (node: ts.Node) =>
  (ts.isClassElement(node) || ts.isTypeElement(node)) &&
  (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
    (node.name && ts.isPrivateIdentifier(node.name)) ||
    ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'internal'));

function describe({ name, symbol }: { name: string; symbol: ts.Symbol }): string {
  const statements = symbol.declarations.map((one) =>
    ts.isVariableDeclaration(one) ? one.parent.parent : one,
  );
  // Its own comment is shown as code too, since it is not written as Markdown.
  const code = statements.map((statement) => {
    const comment = ts.getJSDocCommentsAndTags(statement).at(-1)?.getText() ?? '';
    const text = publicTextOf(statement).replace(/^declare /, '');
    return `${comment}\n${plain(text).replace(plain(symbol.name), name)}`.trim();
  });
  return `### ${name}\n\n\`\`\`ts\n${code.join('\n')}\n\`\`\``;
}

/** A node's source, less its hidden members and the arguments that inference gave to a type. */
function publicTextOf(node: ts.Node): string {
  const cuts: [number, number][] = [];
  const visit = (child: ts.Node): void => {
    const { typeArguments: given } = child as ts.NodeWithTypeArguments;
    const isInferred =
      given &&
      given.end - given.pos > LONGEST_INFERRED &&
      /^(z\.|import\(|_?\$?(zod|xstate)|StateMachine)/.test(child.getText());
    if (isHidden(child)) cuts.push([child.pos, child.end]);
    else if (isInferred) cuts.push([given.pos - 1, child.end]);
    else child.forEachChild(visit);
  };
  node.forEachChild(visit);
  const { text } = node.getSourceFile();
  const starts = [node.getStart(), ...cuts.map(([, end]) => end)];
  return starts.map((start, index) => text.slice(start, cuts[index]?.[0] ?? node.end)).join('');
}
