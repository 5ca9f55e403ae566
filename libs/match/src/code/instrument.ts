import { library } from '#script-libraries';
import type { AnyNode, Function as FunctionNode, Node, Token } from 'acorn';

/** The names by which instrumented code reaches its `Budget`, and `**` its stand-in. */
export const BUDGET = '__isoramaBudget';
export const POWER = '__isoramaPower';

/** A fault that is found before the code runs. */
export class SourceError extends Error {
  file?: string;

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export interface Edit {
  at: number;
  text: string;
  removed?: number;
  /** Among edits at one place, the lowest comes first. */
  order: number;
}

const LOOPS = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;
const FUNCTIONS = /^(Function(Declaration|Expression)|ArrowFunctionExpression)$/;
const CALLS = /^(Call|New|TaggedTemplate)Expression$/;
const NO_ASYNC =
  'It cannot be async, as it runs in step with the sim. A script waits with yield*, and a game with world.after.';

/** These never call back into a game's code. */
const QUERIES = 'distance canSee unit node units nodes unitsNear navAt cellAt random'.split(' ');

const isCallOfWorld = (node: AnyNode) =>
  node.type === 'CallExpression' &&
  node.callee.type === 'MemberExpression' &&
  node.callee.object.type === 'Identifier' &&
  node.callee.object.name === 'world' &&
  node.callee.property.type === 'Identifier' &&
  QUERIES.includes(node.callee.property.name);

const lineOf = (node: Node) => node.loc?.start.line ?? 0;

/**
 * Adds calls to the budget in every loop, function and yield. Each line keeps its number, and tells
 * the budget that plus `linesBefore`. Code that is no part of a match has only its loops counted.
 */
export function instrument(code: string, linesBefore = 0, isInMatch = true): string {
  const { parse, tokTypes } = library('acorn');
  const tokens: Token[] = [];
  const program = parse(code, {
    ecmaVersion: 2024,
    locations: true,
    preserveParens: true,
    onToken: tokens,
  });
  const powers = tokens.filter(({ type }) => type === tokTypes.starstar);
  const edits: Edit[] = [];
  // Only a function that calls something can go on without a loop, so no other is counted. That keeps
  // a game's sensors and guards small. The walk comes to a call before the functions around it.
  const callers = new Set<Node>();

  library('acorn-walk').fullAncestor(program, (found, _, ancestors) => {
    const node = found as AnyNode;
    const line = lineOf(node);
    const told = linesBefore + line;
    const depth = ancestors.length;
    // What closes comes before what opens. Inner parts close first, and open last.
    const wrap = (start: number, end: number, before: string, after: string) => {
      if (start === end) edits.push({ at: start, text: before + after, order: 0 });
      else
        edits.push(
          { at: start, text: before, order: depth },
          { at: end, text: after, order: -depth },
        );
    };
    const wrapNode = ({ start, end }: Node, before: string, after: string) =>
      wrap(start, end, before, after);

    if (CALLS.test(node.type) && !isCallOfWorld(node))
      for (const outer of ancestors) callers.add(outer);
    if (LOOPS.test(node.type) && 'body' in node) {
      const nesting = ancestors.filter(({ type }) => LOOPS.test(type)).length;
      wrapNode(node.body as Node, `{${BUDGET}.loop(${told},${nesting});`, '}');
    }
    if (!isInMatch) return;
    if (FUNCTIONS.test(node.type)) {
      const { async, generator, body, expression } = node as FunctionNode;
      if (async) throw new SourceError(NO_ASYNC, line);
      if (!generator && !callers.has(node)) return;
      const enter = `${BUDGET}.enter(${told});`;
      const leave = `${BUDGET}.leave()`;
      // A generator sleeps in the middle of its body, so `delegate` counts its depth instead.
      if (generator) wrap(body.start + 1, body.start + 1, `${enter}${leave};`, '');
      else if (expression) wrapNode(body, `{${enter}try{return `, `}finally{${leave}}}`);
      else wrap(body.start + 1, body.end - 1, `${enter}try{`, `}finally{${leave}}`);
    } else if (
      (node.type === 'YieldExpression' || node.type === 'ThrowStatement') &&
      node.argument
    ) {
      const method = 'delegate' in node && node.delegate ? 'delegate' : 'at';
      wrapNode(node.argument, ` ${BUDGET}.${method}(${told},(`, '))');
    } else if (node.type === 'BinaryExpression' && node.operator === '**') {
      const at = powers.find(({ start }) => start >= node.left.end)?.start ?? node.left.end;
      edits.push({ at, text: ',', removed: 2, order: Infinity });
      wrap(node.start, node.end, ` ${POWER}(`, ')');
    } else if (node.type === 'ImportExpression') {
      throw new SourceError(
        'It cannot import while it runs. Write import … from at the top of the file.',
        line,
      );
    } else if (node.type === 'AssignmentExpression' && node.operator === '**=') {
      throw new SourceError('**= differs between engines. Write x = x ** y.', line);
    }
  });

  return applyEdits(code, edits);
}

export function applyEdits(code: string, edits: Edit[]): string {
  let [result, from] = ['', 0];
  for (const { at, text, removed = 0 } of edits.sort((a, b) => a.at - b.at || a.order - b.order)) {
    result += code.slice(from, at) + text;
    from = at + removed;
  }
  return result + code.slice(from);
}
