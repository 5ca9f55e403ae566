import type { AnyStateNode } from 'xstate';
import { InputError } from '../input-error';
import { didYouMean } from '../spelling';
import { idOfMind, noSuchSensor, readsOnly, type Mind } from './mind';
import { asBuiltIn, codeOfAction, mapGuard, nameOfPart, type Part, type PlainGuard } from './parts';
import { countStates, nodesOf, transitionsOf } from './states';

const MAX_SENSORS = 30;
const MAX_STATES = 4096;

const NEED_ACTORS = ['xstate.sendTo', 'xstate.spawnChild', 'xstate.stopChild'];
export const NO_ACTORS = 'and a unit has no other actors. Use a sensor or a signal';

/** The names that the runner of a mind has work for. */
export interface Repertoire {
  role: string;
  actions: readonly string[];
  delays: readonly string[];
}

/** The sensors that a function names, as far as its text shows. Any other is found when it is read. */
export function sensorsReadBy(code: unknown): string[] {
  if (typeof code !== 'function') return [];
  const named = [...String(code).matchAll(/(?<!context)\.sensors\??\.([\w$]+)/g)];
  return readsOnly(code) ?? [...new Set(named.map(([, name]) => name))];
}

export const actionsOf = (node: AnyStateNode) =>
  [node.entry, node.exit, node.initial.actions, ...transitionsOf(node).map((each) => each.actions)]
    .flat()
    .map((part) => ({ part: part as Part, code: codeOfAction(node.machine, part as Part) }));

export function guardsIn(node: AnyStateNode, guard: unknown): PlainGuard[] {
  const found: PlainGuard[] = [];
  if (guard) mapGuard(node.machine, guard as Part, (plain) => (found.push(plain), () => true));
  return found;
}

function refuse(mind: Mind, what: string): never {
  const stop = /[.?]$/.test(what) ? '' : '.';
  throw new InputError(`The machine "${idOfMind(mind)}" cannot run in the sim: ${what}${stop}`);
}

/** Refuses, by name, what needs a wall clock or a promise, and what could only be a slip. */
export function vetMind(mind: Mind): void {
  const { machine, sensors } = mind;
  if (Object.keys(sensors).length > MAX_SENSORS)
    refuse(mind, `it has more than ${MAX_SENSORS} sensors`);
  if (countStates(machine.root) > MAX_STATES) refuse(mind, `it has more than ${MAX_STATES} states`);
  const events = eventsOf(mind);
  vetNodes(mind, (node) => faultOf(mind, node) ?? (events && unsentEventOf(node, events)));
}

/** Refuses a name that neither the machine nor its role has work for. */
export function vetNames(mind: Mind, { role, actions, delays }: Repertoire): void {
  vetNodes(mind, (node) => {
    for (const { part, code } of actionsOf(node)) {
      const [name, builtIn] = [nameOfPart(part), asBuiltIn(code)];
      const isIdle = !builtIn && (!code || /\)\s*(=>)?\s*\{\s*\}$/.test(String(code)));
      if (name !== undefined && isIdle && !actions.includes(name)) {
        const known = actions.length > 0 ? `can only: ${actions.join(', ')}` : 'has no actions';
        return `uses the action "${name}", but a ${role} ${known}.${didYouMean(name, actions)}`;
      }
      const delay = builtIn?.type === 'xstate.raise' ? builtIn.delay : undefined;
      const all = [...Object.keys(node.machine.implementations.delays), ...delays];
      if (typeof delay === 'string' && !all.includes(delay))
        return `uses the delay "${delay}", which is not set up.${didYouMean(delay, all)}`;
    }
    return undefined;
  });
}

function vetNodes(mind: Mind, findFault: (node: AnyStateNode) => string | undefined): void {
  for (const node of nodesOf(mind.machine.root)) {
    const fault = findFault(node);
    if (fault) refuse(mind, `state "${node.id}" ${fault}`);
  }
}

function faultOf(mind: Mind, node: AnyStateNode): string | undefined {
  if (node.invoke.length > 0) return `uses "invoke", ${NO_ACTORS}`;
  for (const { guard, eventType } of transitionsOf(node)) {
    for (const { code, part } of guardsIn(node, guard)) {
      const [name, names] = [nameOfPart(part), Object.keys(node.machine.implementations.guards)];
      if (!code)
        return `uses the guard "${name}", which is not set up.${didYouMean(`${name}`, names)}`;
      if (readsOnly(code) && eventType !== 'tick' && eventType !== '*')
        return 'reads sensors in a guard that is not on "tick", the only event that has them';
    }
  }
  for (const { code } of actionsOf(node)) {
    const builtIn = asBuiltIn(code);
    if (builtIn && NEED_ACTORS.includes(builtIn.type))
      return `uses "${builtIn.type}", ${NO_ACTORS}`;
  }
  const unknown = sensorsNamedBy(node).find((name) => !Object.hasOwn(mind.sensors, name));
  return unknown && noSuchSensor(mind, unknown);
}

function sensorsNamedBy(node: AnyStateNode): string[] {
  const guards = transitionsOf(node).flatMap(({ guard }) => guardsIn(node, guard));
  const codes = actionsOf(node).flatMap(({ code }) => [
    code,
    // xstate's own actions hold their functions as fields, and `assign` as fields of a field.
    ...Object.values(asBuiltIn(code) ?? {}).flatMap((part) => [part, ...Object.values(part ?? 0)]),
  ]);
  return [...guards.map(({ code }) => code), ...codes].flatMap(sensorsReadBy);
}

/** The sensors that a machine's guards and actions name, as far as their text shows. */
export const sensorsNamedIn = ({ root }: Mind['machine']): string[] => [
  ...new Set(nodesOf(root).flatMap(sensorsNamedBy)),
];

/** All that it can be sent. Undefined if its code could raise anything. */
function eventsOf({ machine, signals = [] }: Mind): string[] | undefined {
  const events = ['tick', ...signals];
  for (const { code } of nodesOf(machine.root).flatMap(actionsOf)) {
    const builtIn = asBuiltIn(code);
    const raised = builtIn?.type === 'xstate.raise' ? builtIn.event : undefined;
    const mayRaise = builtIn?.type === 'xstate.enqueueActions' || /\.send\(/.test(String(code));
    if (mayRaise || typeof raised === 'function') return undefined;
    if (raised) events.push((raised as { type: string }).type);
  }
  return events.filter((type) => !type.startsWith('xstate.'));
}

function unsentEventOf(node: AnyStateNode, events: string[]): string | undefined {
  const type = [...node.transitions.keys()].find(
    (type) => !type.startsWith('xstate.') && !type.endsWith('*') && !events.includes(type),
  );
  return (
    type &&
    `waits for the event "${type}", but can get only: ${events.join(', ')}.${didYouMean(type, events)}`
  );
}
