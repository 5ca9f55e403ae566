import type { AST } from '@eslint-community/regexpp';

/** What follows a node: whether the rest of the expression matches from here. */
type Next = (at: number) => boolean;

const sourceOf = (node: AST.Element) =>
  node.type === 'Character' ? `\\u${node.value.toString(16).padStart(4, '0')}` : node.raw;

export class OutOfSteps extends Error {}

/**
 * Gives a function that finds an expression's groups in a text, as `exec` does. An engine's own
 * search cannot be stopped, and one such as `(a+)+b` takes years, so this one counts its steps
 * and throws `OutOfSteps` when `budget` has none left.
 */
export async function boundedSearch(expression: RegExp, budget: { steps: number }) {
  const { parseRegExpLiteral, visitRegExpAST } = await import('@eslint-community/regexpp');
  const { pattern } = parseRegExpLiteral(expression);
  const groups: AST.CapturingGroup[] = [];
  visitRegExpAST(pattern, { onCapturingGroupEnter: (group) => void groups.push(group) });
  const atoms = new Map<AST.Node, RegExp>();
  const captured = new Map<AST.CapturingGroup, string | undefined>();
  let text = '';

  function anyOf({ alternatives }: Pick<AST.Pattern, 'alternatives'>, at: number, next: Next) {
    return alternatives.some(({ elements }) => {
      const from = (index: number, at: number): boolean =>
        index < elements.length
          ? match(elements[index], at, (end) => from(index + 1, end))
          : next(at);
      return from(0, at);
    });
  }

  function repeat(node: AST.Quantifier, count: number, at: number, next: Next): boolean {
    const isEnough = count >= node.min;
    const again = () =>
      count < node.max &&
      match(
        node.element,
        at,
        (end) => (end > at || !isEnough) && repeat(node, count + 1, end, next),
      );
    if (!isEnough) return again();
    return node.greedy ? again() || next(at) : next(at) || again();
  }

  function capture(group: AST.CapturingGroup, at: number, next: Next): boolean {
    return anyOf(group, at, (end) => {
      const before = captured.get(group);
      captured.set(group, text.slice(at, end));
      return next(end) || (captured.set(group, before), false);
    });
  }

  function holds(node: AST.LookaroundAssertion, at: number): boolean {
    if (node.kind === 'lookahead') return anyOf(node, at, () => true);
    for (let start = 0; start <= at; start++)
      if (anyOf(node, start, (end) => end === at)) return true;
    return false;
  }

  function match(node: AST.Element, at: number, next: Next): boolean {
    if (--budget.steps < 0) throw new OutOfSteps();
    if (node.type === 'Quantifier') return repeat(node, 0, at, next);
    if (node.type === 'Group') return anyOf(node, at, next);
    if (node.type === 'CapturingGroup') return capture(node, at, next);
    if ('alternatives' in node) return holds(node, at) !== node.negate && next(at);
    if (node.type === 'Backreference') {
      const same = captured.get([node.resolved].flat()[0]) ?? '';
      return text.startsWith(same, at) && next(at + same.length);
    }
    // One character or an edge, which the engine can test in one step.
    let atom = atoms.get(node);
    if (!atom) atoms.set(node, (atom = new RegExp(sourceOf(node), `${expression.flags}y`)));
    atom.lastIndex = at;
    return atom.test(text) && next(atom.lastIndex);
  }

  return (subject: string): (string | undefined)[] | undefined => {
    text = subject;
    for (let start = 0; start <= text.length; start++) {
      captured.clear();
      if (anyOf(pattern, start, () => true)) return groups.map((group) => captured.get(group));
    }
    return undefined;
  };
}
