import { library } from '#script-libraries';
import type { AnyNode, CallExpression, Function as FunctionNode, Pattern } from 'acorn';

// Reading a machine's functions from their text. None of them is run.

/** The way to a value from what a guard or an action is given: `['event', 'sensors', 'hurt']`. */
export type Path = readonly string[];

/** Gives each function that a call may be to, or nothing if it could be to another. */
export type FindHelpers = (name: string) => FunctionNode[] | undefined;

export const isFunction = (node: AnyNode | null | undefined): node is AnyNode & FunctionNode =>
  /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/.test(`${node?.type}`);

/** Undefined for a function with no text, such as a bound one. */
export function parseFunction(code: unknown): FunctionNode | undefined {
  // A method's text is no expression by itself.
  for (const text of [`(${code})`, `({${code}})`]) {
    try {
      const node = library('acorn').parseExpressionAt(text, 0, { ecmaVersion: 'latest' });
      const [method] = node.type === 'ObjectExpression' ? node.properties : [];
      const found = method?.type === 'Property' ? method.value : node;
      if (isFunction(found)) return found;
    } catch {
      continue;
    }
  }
  return undefined;
}

/** The name after a dot, or in brackets if it is written out. */
export function keyOf(key: AnyNode, isComputed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !isComputed ? key.name : undefined;
}

/** Where a pattern puts one part of a value. With no name, it goes where it cannot be followed. */
export interface Binding {
  name?: string;
  path: Path;
  hasDefault?: boolean;
}

export function bindingsOf(pattern: Pattern, path: Path): Binding[] {
  if (pattern.type === 'Identifier') return [{ name: pattern.name, path }];
  if (pattern.type === 'AssignmentPattern')
    return bindingsOf(pattern.left, path).map((binding) => ({ ...binding, hasDefault: true }));
  if (pattern.type !== 'ObjectPattern') return [{ path }];
  return pattern.properties.flatMap((property) => {
    if (property.type === 'RestElement') return { path };
    const key = keyOf(property.key, property.computed);
    return key === undefined ? { path } : bindingsOf(property.value, [...path, key]);
  });
}

/** A call of a function by its name. A compiler writes an imported one as `_file.name.call(void 0, …)`. */
export function callOf({ callee, arguments: args }: CallExpression) {
  if (callee.type === 'Identifier') return { name: callee.name, args };
  if (callee.type !== 'MemberExpression' || keyOf(callee.property, callee.computed) !== 'call')
    return undefined;
  const { object } = callee;
  if (object.type !== 'MemberExpression' || object.object.type !== 'Identifier') return undefined;
  const name = keyOf(object.property, object.computed);
  return name && /^(_|exports$)/.test(object.object.name)
    ? { name, args: args.slice(1) }
    : undefined;
}

/** Finds functions by name in some JavaScript files, which are read only once one is asked for. */
export function helpersIn(files: () => string[]): FindHelpers {
  let found: Map<string, { functions: FunctionNode[]; bindings: number }> | undefined;
  function readFiles() {
    const byName: NonNullable<typeof found> = new Map();
    const entryOf = (name: string) => {
      const entry = byName.get(name) ?? { functions: [], bindings: 0 };
      byName.set(name, entry);
      return entry;
    };
    const visitors = {
      VariablePattern: (node: { name: string }) => void entryOf(node.name).bindings++,
      FunctionDeclaration: (node: FunctionNode) =>
        node.id && entryOf(node.id.name).functions.push(node),
      VariableDeclarator({ id, init }: { id: Pattern; init?: AnyNode | null }) {
        if (id.type === 'Identifier' && isFunction(init)) entryOf(id.name).functions.push(init);
      },
    };
    for (const text of files())
      library('acorn-walk').simple(
        library('acorn').parse(text, { ecmaVersion: 'latest' }),
        visitors,
      );
    return byName;
  }
  return (name) => {
    const entry = (found ??= readFiles()).get(name);
    // A name that is also a parameter or a variable could hold anything.
    return entry && entry.functions.length === entry.bindings ? entry.functions : undefined;
  };
}
