import {
  enqueueActions,
  fromTransition,
  transition,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  type StateValue,
} from 'xstate';
import { InputError } from '../input-error';
import { describeTransition } from './describe';
import { Histories } from './history';
import { readsOnly, type MindEvent } from './mind';
import { mapGuard, paramsOf, valueOf, type Code, type Part } from './parts';
import { isPure } from './purity';
import { nodesOf, transitionsOf, type StateTable } from './states';
import type { Answer, Cause, Step, StepTree } from './step-tree';
import { prepareAction, type Check, type Turn } from './turn';
import { guardsIn, sensorsReadBy } from './vet';

/** A machine that takes more transitions than this for one event would never stop. */
const MAX_TRANSITIONS = 2000;

/** What xstate's methods need of the actor that calls them. This one does nothing. */
function inertScope(): AnyActorScope {
  const logic = fromTransition((_: unknown, __, scope) => scope, null);
  const [{ context }] = transition(logic, logic.getInitialSnapshot(null as never, undefined), {
    type: 'any',
  });
  return { ...(context as AnyActorScope), actionExecutor() {} };
}

/** The stand-in's events carry only their type, and where the real one is: 0 for a turn's own, then its `values`. */
interface Token extends MindEvent {
  slot?: number;
  output?: { slot: number };
}

function eventFor({ type, slot, output }: Token): (turn: Turn) => MindEvent {
  if (type === 'xstate.init' || slot === 0) return ({ event }) => event;
  if (slot !== undefined) return ({ values = [] }) => values[slot - 1] as MindEvent;
  return ({ values = [] }) => ({ type, output: output && values[output.slot - 1] });
}

/** Where a step begins. Without it, the machine starts. */
export interface Origin {
  value: StateValue;
  history: string | undefined;
  type: string;
}

interface Walk {
  turn: Turn;
  /** What has been answered already in this turn, last first. */
  given: Answer[];
  /** The part of the tree that the next new fork, or the leaf, goes in. */
  at: StepTree;
  slots: number;
  taken: AnyTransitionDefinition[];
  /** Whether every guard so far has depended only on its arguments; and only on sensors, as flags. */
  isPure: boolean;
  isOfFlags: boolean;
  failure?: { thrown: unknown };
}

/**
 * Grows a machine's step trees. It runs xstate on a stand-in for the machine, whose guards and
 * actions note a fork and then pass the call on.
 */
export class Explorer {
  /** How many forks it has made. */
  forks = 0;
  private readonly standIn: AnyStateMachine;
  private readonly histories: Histories;
  private readonly scope = inertScope();
  private walk!: Walk;

  constructor(
    private readonly machine: AnyStateMachine,
    private readonly states: StateTable,
  ) {
    const copy = machine.provide({});
    // Context is the turn's to make, and a machine's output has no one to go to.
    Object.assign(copy, { config: { ...copy.config, context: {} } });
    const originals = nodesOf(machine.root);
    nodesOf(copy.root).forEach((node, index) => this.replaceCode(node, originals[index]));
    copy.root.output = undefined;
    this.standIn = copy;
    this.histories = new Histories(copy);
  }

  /** Takes a turn on from an unexplored part of a tree to its end. */
  explore(at: StepTree, turn: Turn, origin?: Origin): Step {
    const given = at.answers().reverse();
    const walk: Walk = (this.walk = {
      turn,
      given,
      at,
      slots: 0,
      taken: [],
      isPure: true,
      isOfFlags: true,
    });
    let snapshot: AnyMachineSnapshot | undefined;
    try {
      snapshot = origin ? this.send(origin) : this.standIn.getInitialSnapshot(this.scope);
    } catch (thrown) {
      walk.failure ??= { thrown };
    }
    // xstate wraps some errors and swallows others, so the first is kept as it was.
    if (walk.failure || snapshot?.status === 'error' || !snapshot)
      throw walk.failure ? walk.failure.thrown : snapshot?.error;
    const state = this.states.numberOf(snapshot._nodes);
    return (walk.at.step = {
      state,
      history: this.histories.textOf(snapshot, this.states.list[state].value),
      isDone: snapshot.status === 'done',
      isIdle: walk.isPure && walk.taken.length === 0,
      isQuiet: walk.isOfFlags && walk.taken.length === 0,
      cause: causeOf(walk.taken),
    });
  }

  private send({ value, history, type }: Origin): AnyMachineSnapshot {
    const snapshot = this.histories.snapshotOf(value, history);
    if (snapshot.status === 'done') return snapshot;
    return this.standIn.transition(snapshot, { type, slot: 0 }, this.scope);
  }

  private ask(makeCall: () => (turn: Turn) => Answer): Answer {
    const { walk } = this;
    const given = walk.given.pop();
    if (given !== undefined) return given;
    this.forks++;
    try {
      const answer = (walk.at.call = makeCall())(walk.turn);
      walk.at = walk.at.after(answer);
      return answer;
    } catch (thrown) {
      walk.failure ??= { thrown };
      throw thrown;
    }
  }

  private replaceCode(node: AnyStateNode, original: AnyStateNode): void {
    const replace = (actions: readonly unknown[]) =>
      actions.map((action) => this.actionFor(action as Part));
    node.entry = replace(node.entry);
    node.exit = replace(node.exit);
    node.initial.actions = replace(node.initial.actions);
    if (node.output !== undefined) node.output = this.outputFor(node.output);
    const originals = transitionsOf(original);
    transitionsOf(node).forEach((each, index) => {
      each.guard &&= this.guardFor(each.guard as Part) as typeof each.guard;
      each.actions = [this.noteOf(originals[index]), ...replace(each.actions)];
    });
  }

  private guardFor(guard: Part): Code {
    return mapGuard(this.machine, guard, ({ code, part }) => {
      const passes = code as Code;
      const pure = isPure(passes) && (typeof part !== 'object' || isPure(part.params));
      const readsFlags = pure && readsOnly(passes) !== undefined;
      return ({ event: token }) => {
        this.walk.isPure &&= pure;
        this.walk.isOfFlags &&= readsFlags;
        return this.ask(() => {
          this.walk.at.readsFlags = readsFlags;
          const eventOf = eventFor(token);
          return (turn) => {
            const args = { context: turn.context, event: eventOf(turn) };
            return Boolean(passes(args, paramsOf(part, args)));
          };
        });
      };
    });
  }

  private actionFor(part: Part) {
    const work = prepareAction(this.machine, part);
    return enqueueActions(({ event: token, enqueue, check }) => {
      const answer = this.ask(() => {
        const eventOf = eventFor(token);
        return (turn) => {
          turn.assigned = false;
          turn.raised = '';
          work(turn, eventOf(turn), check as Check);
          return turn.raised ? `${turn.assigned}${turn.raised}` : turn.assigned;
        };
      });
      const [assigned, ...raised] = String(answer).split('\n');
      // After an assignment, xstate tries `always` transitions again.
      if (assigned === 'true') enqueue.assign({});
      for (const type of raised) enqueue.raise({ type, slot: ++this.walk.slots } as Token);
    });
  }

  private outputFor(output: unknown): () => Token['output'] {
    return (...[given]: { event: Token }[]) => {
      this.ask(() => {
        const eventOf = eventFor(given.event);
        return (turn) => {
          (turn.values ??= []).push(
            valueOf(output, { context: turn.context, event: eventOf(turn) }),
          );
          return false;
        };
      });
      return { slot: ++this.walk.slots };
    };
  }

  private noteOf(taken: AnyTransitionDefinition) {
    return enqueueActions(() => {
      if (this.walk.taken.push(taken) <= MAX_TRANSITIONS) return;
      throw new InputError(
        `The machine "${this.machine.id}" never comes to rest: it took ${MAX_TRANSITIONS} transitions for one event, the last from "${taken.source.id}".`,
      );
    });
  }
}

function causeOf(transitions: AnyTransitionDefinition[]): Cause {
  const distinct = [...new Set(transitions)];
  const described = distinct.map(describeTransition);
  const reasons = described.map(({ trigger, guard }) => {
    if (trigger === 'tick' || trigger === 'always') return guard ?? 'always';
    return guard ? `${trigger} if ${guard}` : trigger;
  });
  const guards = distinct.flatMap(({ source, guard }) => guardsIn(source, guard));
  return {
    reason: reasons.join(', '),
    taken: described.map(({ id }) => id),
    reads: [...new Set(guards.flatMap(({ code }) => sensorsReadBy(code)))],
  };
}
