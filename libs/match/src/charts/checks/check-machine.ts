import type { Mind } from '@isorama/sim-core';
import { describeTransition, nodesOf, transitionsOf } from '@isorama/sim-core/anatomy';
import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { childrenOf, DONE, enteredBy, isTooLate, lineOf, Reach } from './reach';
import { SensorUse } from './sensor-use';
import type { FindHelpers } from './syntax';

/** Something that is likely a slip in a machine. */
export interface MachineFinding {
  code: 'unreachable-state' | 'dead-end' | 'unused-transition' | 'unused-sensor';
  /** The id of a state or a transition of its chart, or the name of a sensor. */
  subject: string;
  message: string;
}

/**
 * A machine's unreachable states, dead ends, transitions that are never taken and unused sensors.
 * It reads the machine's functions and runs none. What it cannot tell from them, it does not report.
 */
export function checkMachine({ machine, sensors }: Mind): MachineFinding[] {
  const use = new SensorUse();
  use.addMachine(machine);
  const unused = Object.keys(sensors).filter((name) => !use.mayRead(name));
  return [...checkStates(machine), ...unused.map(unusedSensor)];
}

export const unusedSensor = (name: string): MachineFinding => ({
  code: 'unused-sensor',
  subject: name,
  message: `The sensor "${name}" is never read.`,
});

const nameOf = ({ path }: AnyStateNode) =>
  path.length > 0 ? `"${path.join('.')}"` : 'the machine';

export function checkStates(machine: AnyStateMachine, findHelpers?: FindHelpers): MachineFinding[] {
  const reach = new Reach(machine, findHelpers);
  const nodes = nodesOf(machine.root);
  const open = [...reach.ways.values()].flatMap((ways) => [...ways]);
  const taken = new Set(open.filter(({ eventType }) => reach.canCome(eventType)));
  const targeted = new Set(
    nodes.flatMap(transitionsOf).flatMap(({ target = [] }) => target.flatMap(lineOf)),
  );

  return nodes.flatMap((node): MachineFinding[] => {
    const about = (code: MachineFinding['code'], what: string) => [
      { code, subject: node.id, message: `The state ${nameOf(node)} ${what}.` },
    ];
    if (!reach.states.has(node)) {
      // Its parent's finding speaks for it.
      if (node.parent && !reach.states.has(node.parent)) return [];
      const why = targeted.has(node) ? 'no transition to it is ever taken' : 'nothing leads to it';
      return about('unreachable-state', `is unreachable: ${why}`);
    }
    return [
      ...(isDeadEnd(node, reach, taken)
        ? about(
            'dead-end',
            `is a dead end: it has no way out. If it is meant to be, give it type: 'final'`,
          )
        : []),
      ...transitionsOf(node)
        .filter((transition) => !taken.has(transition))
        .map((transition) => unusedTransition(transition, reach)),
    ];
  });
}

function unusedTransition(transition: AnyTransitionDefinition, reach: Reach): MachineFinding {
  const { id, trigger, guard, rank } = describeTransition(transition);
  const { source } = transition;
  const label = [rank && `${rank}.`, trigger, guard && `[${guard}]`].filter(Boolean).join(' ');
  return {
    code: 'unused-transition',
    subject: id,
    message: `The transition "${label}" of ${nameOf(source)} is never taken: ${whyUnused(transition, reach)}.`,
  };
}

function whyUnused(transition: AnyTransitionDefinition, reach: Reach): string {
  if (!reach.canCome(transition.eventType)) return 'no final state ends it';
  if (isTooLate(transition)) return 'a shorter delay always ends the state first';
  return transition.guard
    ? 'its guard cannot pass once those before it have failed'
    : 'something else always comes first';
}

function isDeadEnd(node: AnyStateNode, reach: Reach, taken: Set<AnyTransitionDefinition>): boolean {
  const [ways, line] = [reach.ways.get(node), lineOf(node)];
  if (!ways || node.type === 'final') return false;
  // The only state of a machine or of a region has nowhere else to be.
  const regionAt = line.findIndex(({ parent }) => !parent || parent.type === 'parallel');
  if (line.slice(1, regionAt + 1).every((above) => childrenOf(above).length === 1)) return false;

  // While it is not final, none of its parents finishes.
  const own = [...ways].filter(({ eventType }) => !line.some(({ id }) => eventType === DONE + id));
  const isBeside = ({ source }: AnyTransitionDefinition) =>
    !line.includes(source) &&
    lineOf(source).find((above) => line.includes(above))?.type === 'parallel';
  const beside = line.some(({ type }) => type === 'parallel') ? [...taken].filter(isBeside) : [];
  return ![...own, ...beside].some((transition) => leaves(transition, node));
}

/** Whether a transition can end with a state not active, that was. */
function leaves(
  { source, target = [], reenter }: AnyTransitionDefinition,
  node: AnyStateNode,
): boolean {
  if (target.length === 0) return false;
  const holdsTargets = (above: AnyStateNode) =>
    target.every((each) => lineOf(each).includes(above));
  const around = lineOf(source).slice(reenter && source.parent ? 1 : 0);
  const domain = around.find(
    (above) => holdsTargets(above) && (above === source || !target.includes(above)),
  );
  if (domain && !lineOf(node).includes(domain)) return false;
  return target.some(({ type }) => type === 'history') || !enteredBy(target).has(node);
}
