import { library } from '#script-libraries';
import { actionsOf, guardsIn, nodesOf, readsOnly, transitionsOf } from '@isorama/sim-core/anatomy';
import type { AnyNode, Function as FunctionNode, Pattern } from 'acorn';
import type { AnyStateMachine } from 'xstate';
import { bindingsOf, callOf, keyOf, parseFunction, type FindHelpers, type Path } from './syntax';

/** Any use of these could read any sensor. The last two run other code with the same event. */
const OPAQUE = ['arguments', 'enqueue', 'check'];

/** Whether a value holds a tick's sensors, or can run code that is given them. */
const leadsToSensors = ([first, second]: Path) =>
  first === undefined ||
  OPAQUE.includes(first) ||
  (first === 'event' && (second === undefined || second === 'sensors'));

/** Follows a tick's sensors through code, and notes each that is read on any branch. */
export class SensorUse {
  /** The text of each function that it was given. */
  readonly texts: string[] = [];
  private readonly names = new Set<string>();
  /** Whether they go where they cannot be followed, so that any could be read. */
  private isLost = false;
  private readonly followed = new Map<FunctionNode, Set<string>>();

  constructor(private readonly findHelpers?: FindHelpers) {}

  mayRead(sensor: string): boolean {
    return this.isLost || this.names.has(sensor);
  }

  addMachine(machine: AnyStateMachine): void {
    for (const node of nodesOf(machine.root)) {
      const guards = transitionsOf(node).flatMap(({ guard }) => guardsIn(node, guard));
      for (const { code, part } of [...guards, ...actionsOf(node)])
        this.addPart([code, typeof part === 'object' && part.params]);
      this.addPart(node.output);
    }
    this.addPart(machine.implementations.delays);
  }

  /** Adds a function that is given `{ event }` as one of its arguments. */
  addFunction(code: unknown, argument = 0): void {
    const node = parseFunction(code);
    this.texts.push(String(code));
    if (node) this.enter(node, argument, []);
    else this.isLost = true;
  }

  /** xstate's own actions hold their functions as fields, and `assign` as fields of a field. */
  private addPart(part: unknown, depth = 0): void {
    if (typeof part === 'function' && !('resolve' in part)) {
      const named = readsOnly(part);
      return named ? named.forEach((name) => this.names.add(name)) : this.addFunction(part);
    }
    if (depth > 2 || !part || (typeof part !== 'object' && typeof part !== 'function')) return;
    for (const [key, field] of Object.entries(part))
      if (key !== 'resolve' && key !== 'execute') this.addPart(field, depth + 1);
  }

  private enter(code: FunctionNode, argument: number, path: Path): void {
    const rest = code.params.find((param, at) => param.type === 'RestElement' && at <= argument);
    const param = rest ?? code.params.at(argument);
    if (param) this.bind(code, param, path);
    this.follow(code, 'arguments', ['arguments']);
  }

  private bind(code: FunctionNode, pattern: Pattern, from: Path): void {
    for (const { name, path } of bindingsOf(pattern, from)) {
      if (!this.goesOn(path)) continue;
      if (name) this.follow(code, name, path);
      else this.isLost = true;
    }
  }

  /** Notes a path that has come to a sensor. True if it has yet to. */
  private goesOn(path: Path): boolean {
    if (!leadsToSensors(path)) return false;
    if (path[0] !== 'event' || path.length < 3) return true;
    this.names.add(path[2]);
    return false;
  }

  /** Looks at each use of a name in a function. One that an inner name hides is counted too. */
  private follow(code: FunctionNode, name: string, path: Path): void {
    const [known, key] = [this.followed.get(code) ?? new Set<string>(), `${name} ${path}`];
    if (this.isLost || known.has(key)) return;
    this.followed.set(code, known.add(key));
    library('acorn-walk').ancestor(code, {
      Identifier: (node, _, ancestors) => {
        if (node.name === name) this.use(code, ancestors.toReversed() as AnyNode[], path);
      },
    });
  }

  /** Sees what becomes of a value: the first of some nodes, each of which is within the next. */
  private use(code: FunctionNode, [node, ...outer]: AnyNode[], path: Path): void {
    const [parent] = outer;
    if (OPAQUE.includes(path[0])) return void (this.isLost = true);
    if (parent.type === 'ChainExpression') return this.use(code, outer, path);
    if (parent.type === 'VariableDeclarator') return this.bind(code, parent.id, path);
    if (parent.type === 'MemberExpression' && parent.object === node) {
      const key = keyOf(parent.property, parent.computed);
      if (key === undefined) this.isLost = true;
      else if (this.goesOn([...path, key])) this.use(code, outer, [...path, key]);
      return;
    }
    if (parent.type === 'BinaryExpression' && /^(in|[!=]==?)$/.test(parent.operator)) return;
    const call = parent.type === 'CallExpression' ? callOf(parent) : undefined;
    if (call?.name === 'assertEvent') return;
    const argument = call?.args.findIndex((each) => each === node) ?? -1;
    const isPlain = argument >= 0 && call?.args.every(({ type }) => type !== 'SpreadElement');
    const helpers = call && isPlain ? this.findHelpers?.(call.name) : undefined;
    if (!helpers) this.isLost = true;
    for (const helper of helpers ?? []) this.enter(helper, argument, path);
  }
}
