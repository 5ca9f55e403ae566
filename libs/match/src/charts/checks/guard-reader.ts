import { combinerOf, isPure, nameOfPart, type Part } from '@isorama/sim-core/anatomy';
import type { AnyNode, BinaryExpression, CallExpression, Function as FunctionNode } from 'acorn';
import type { AnyStateMachine } from 'xstate';
import { BUDGET } from '../../code/instrument';
import { choice, unknown, type Condition } from './conditions';
import { bindingsOf, callOf, keyOf, parseFunction, type FindHelpers, type Path } from './syntax';

const MOST_CALLS = 200;

type Scope = Map<string, Path | undefined>;

const truthOf = (path: Path): Condition => ({ fact: JSON.stringify(path) });

/** Reads guards as conditions, for one type of event. Whatever it cannot read could go either way. */
export class GuardReader {
  private readonly known = new Map<unknown, Condition>();
  private callsLeft = 0;

  /** `eventType` is undefined where a guard could be asked about any event. */
  constructor(
    private readonly machine: AnyStateMachine,
    private readonly eventType: string | undefined,
    private readonly findHelpers?: FindHelpers,
  ) {}

  read(guard: unknown): Condition {
    if (!guard) return true;
    const name = nameOfPart(guard as Part);
    if (name !== undefined) {
      const code: unknown = this.machine.implementations.guards[name];
      if (!code) return unknown();
      // With other parameters, the same function may answer differently.
      const hasParams = typeof guard === 'object' && typeof code === 'function';
      return hasParams ? this.readCode(code) : this.read(code);
    }
    const known = this.known.get(guard) ?? this.readCode(guard as object);
    if (isPure(guard)) this.known.set(guard, known);
    return known;
  }

  private readCode(code: object): Condition {
    const { wanted, guards } = code as { wanted?: Record<string, boolean>; guards?: unknown[] };
    if (wanted) {
      const all = Object.entries(wanted).map(([sensor, isOn]) => {
        const flag = truthOf(['event', 'sensors', sensor]);
        return isOn ? flag : { not: flag };
      });
      return { all };
    }
    if (guards) {
      const parts = guards.map((inner) => this.read(inner));
      return { and: { all: parts }, or: { any: parts }, not: { not: parts[0] } }[combinerOf(code)];
    }
    const node = 'check' in code ? undefined : parseFunction(code);
    this.callsLeft = MOST_CALLS;
    return node ? this.resultOf(node, [[]]) : unknown();
  }

  private resultOf({ params, body }: FunctionNode, args: (Path | undefined)[]): Condition {
    const scope: Scope = new Map();
    params.forEach((param, index) => bind(scope, param, args[index]));
    return body.type === 'BlockStatement' ? this.run(body.body, scope) : this.test(body, scope);
  }

  /** Follows `const`, `if` and `return`, and what a loader adds to count steps. */
  private run([first, ...rest]: AnyNode[], scope: Scope): Condition {
    if (!first) return false;
    if (this.callsLeft-- < 0) return unknown();
    switch (first.type) {
      case 'ReturnStatement':
        return first.argument ? this.test(first.argument, scope) : false;
      case 'TryStatement':
        return first.handler ? unknown() : this.run([first.block, ...rest], scope);
      case 'BlockStatement': {
        // Its names would stay in the scope for what follows it.
        const leaks =
          rest.length > 0 && first.body.some(({ type }) => type.endsWith('Declaration'));
        return leaks ? unknown() : this.run([...first.body, ...rest], scope);
      }
      case 'IfStatement':
        return choice(
          this.test(first.test, scope),
          this.run([first.consequent, ...rest], scope),
          this.run(first.alternate ? [first.alternate, ...rest] : rest, scope),
        );
      case 'VariableDeclaration': {
        if (first.kind !== 'const') return unknown();
        const inner = new Map(scope);
        for (const { id, init } of first.declarations)
          bind(inner, id, init ? pathOf(init, inner) : undefined);
        return this.run(rest, inner);
      }
      default:
        return isCounting(first) ? this.run(rest, scope) : unknown();
    }
  }

  /** When an expression is truthy. */
  private test(node: AnyNode, scope: Scope): Condition {
    const test = (inner: AnyNode) => this.test(inner, scope);
    const path = pathOf(node, scope);
    if (path) return truthOf(path);
    if (node.type === 'Literal') return Boolean(node.value);
    if (node.type === 'UnaryExpression' && node.operator === '!')
      return { not: test(node.argument) };
    if (node.type === 'ConditionalExpression')
      return choice(test(node.test), test(node.consequent), test(node.alternate));
    if (node.type === 'LogicalExpression' && node.operator !== '??') {
      const both = [test(node.left), test(node.right)];
      return node.operator === '&&' ? { all: both } : { any: both };
    }
    if (node.type === 'BinaryExpression') return this.compare(node, scope);
    return node.type === 'CallExpression' ? this.call(node, scope) : unknown();
  }

  /** The same comparison with a value that is written out is the same fact, wherever it is made. */
  private compare({ left, operator, right }: BinaryExpression, scope: Scope): Condition {
    const path = pathOf(left, scope);
    if (!path || right.type !== 'Literal') return unknown();
    const { value } = right;
    const isEqual = operator === '===' || operator === '!==';
    if (!isEqual) return truthOf([...path, operator, `${right.raw}`]);
    const isType = `${path}` === 'event,type' && this.eventType !== undefined;
    const agrees = value ? truthOf(path) : { not: truthOf(path) };
    const same = isType
      ? value === this.eventType
      : { all: [agrees, truthOf([...path, '===', `${right.raw}`])] };
    return operator === '===' ? same : { not: same };
  }

  private call(node: CallExpression, scope: Scope): Condition {
    const call = callOf(node);
    if (!call || this.callsLeft-- < 0 || call.args.some(({ type }) => type === 'SpreadElement'))
      return unknown();
    if (call.name === 'Boolean' && call.args[0]) return this.test(call.args[0], scope);
    const helpers = this.findHelpers?.(call.name);
    const args = call.args.map((argument) => pathOf(argument, scope));
    return helpers?.length === 1 ? this.resultOf(helpers[0], args) : unknown();
  }
}

function bind(scope: Scope, pattern: FunctionNode['params'][number], value: Path | undefined) {
  for (const { name, path, hasDefault } of bindingsOf(pattern, value ?? []))
    if (name) scope.set(name, value && !hasDefault ? path : undefined);
}

function pathOf(node: AnyNode, scope: Scope): Path | undefined {
  if (node.type === 'Identifier') return scope.get(node.name);
  if (node.type === 'ChainExpression') return pathOf(node.expression, scope);
  if (node.type !== 'MemberExpression') return undefined;
  const [owner, key] = [pathOf(node.object, scope), keyOf(node.property, node.computed)];
  return owner && key !== undefined ? [...owner, key] : undefined;
}

const isCounting = (node: AnyNode) =>
  node.type === 'ExpressionStatement' &&
  node.expression.type === 'CallExpression' &&
  node.expression.callee.type === 'MemberExpression' &&
  node.expression.callee.object.type === 'Identifier' &&
  node.expression.callee.object.name === BUDGET;
