import { library } from '#script-libraries';
import type { AnyNode } from 'acorn';
import { isFunction, keyOf } from '../charts/checks/syntax';
import { applyEdits, type Edit } from './instrument';

// A machine can be put together in any way, so the only sure way to know where one of its objects
// was written is to have the code say so as it makes it.

/** The name by which marked code reaches `Origins.mark`. */
export const MARK = '__isoramaMark';

/** By key or index, the line of each part of an object. A part that only names a variable has its line negated. */
type Lines = Map<string, number>;

/** The same code, on the same lines, with each object, list and named function passed to `MARK`. */
export function addMarks(code: string, linesBefore: number): string {
  const program = library('acorn').parse(code, {
    ecmaVersion: 'latest',
    locations: true,
    preserveParens: true,
  });
  const lineOf = (node: AnyNode) => linesBefore + (node.loc?.start.line ?? 0);
  const entryOf = (key: string | number, at: AnyNode, { type }: AnyNode) => {
    const isName = type === 'Identifier' || type === 'MemberExpression';
    return `[${JSON.stringify(key)},${isName ? -lineOf(at) : lineOf(at)}]`;
  };
  const edits: Edit[] = [];
  const insert = (at: number, text: string) => edits.push({ at, text, order: 0 });
  const wrap = (node: AnyNode, entries: string[] = []) => {
    insert(node.start, ` ${MARK}(`);
    insert(node.end, `,${lineOf(node)},[${entries}])`);
  };

  // Inner nodes come first, so they close first. All open with the same text.
  library('acorn-walk').fullAncestor(program, (found, _, ancestors) => {
    const [node, parent] = [found as AnyNode, ancestors.at(-2)];
    if (node.type === 'ObjectExpression') {
      const entries = node.properties.flatMap((property) => {
        if (property.type !== 'Property') return [];
        const key = keyOf(property.key, property.computed);
        return key === undefined ? [] : entryOf(key, property, property.value);
      });
      wrap(node, entries);
    } else if (node.type === 'ArrayExpression') {
      // After a spread, an element's index is not known.
      const spreadAt = node.elements.findIndex((element) => element?.type === 'SpreadElement');
      const sure = spreadAt < 0 ? node.elements : node.elements.slice(0, spreadAt);
      wrap(
        node,
        sure.flatMap((element, index) => (element ? entryOf(index, element, element) : [])),
      );
    } else if (node.type === 'FunctionDeclaration' && node.id && parent?.type === 'Program') {
      insert(node.end, `;${MARK}(${node.id.name},${lineOf(node)},[]);`);
    } else if (
      parent?.type === 'VariableDeclarator' &&
      (isFunction(node) || node.type === 'CallExpression')
    ) {
      wrap(node);
    }
  });

  return applyEdits(code, edits);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  (typeof value === 'object' && value !== null) || typeof value === 'function';

/** Where marked code made its objects. A line is counted as `Program.placeAt` takes it. */
export class Origins {
  private readonly made = new WeakMap<object, { line: number; parts: Lines }>();
  /** The key under which each was first written, which still tells after it is copied to another object. */
  private readonly held = new WeakMap<object, Map<string, number>>();

  readonly mark = <Value>(value: Value, line: number, parts: [string, number][]): Value => {
    if (!isObject(value) || this.made.has(value)) return value;
    this.made.set(value, { line, parts: new Map(parts.map(([key, at]) => [`${key}`, at])) });
    for (const [key, at] of parts) {
      const part: unknown = Object.getOwnPropertyDescriptor(value, key)?.value;
      if (isObject(part) && !this.held.has(part)) this.held.set(part, new Map([[`${key}`, at]]));
    }
    return value;
  };

  /** The line of one part of an object. If that only names a variable, it is the line that gave the variable its value. */
  lineOf(owner: unknown, key: string | number): number | undefined {
    if (!isObject(owner)) return undefined;
    const part = owner[key];
    const [own, first] = isObject(part) ? [this.made.get(part)?.line, this.held.get(part)] : [];
    const written = this.made.get(owner)?.parts.get(`${key}`) ?? first?.get(`${key}`);
    if (written === undefined) return own;
    return written > 0 ? written : (own ?? -written);
  }
}
