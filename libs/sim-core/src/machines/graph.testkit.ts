import { transition } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { describeTransition } from './describe';
import { memoOf } from './memo';
import { createMindMemory } from './memory';
import { unpackSensors } from './mind';
import { MindRunner } from './runner';
import { nodesOf } from './states';

/** A tick for each way that the guards of a state can read the sensors. Those unread are off. */
function* ticksFrom(mind, state, given = {}) {
  const unknown = [];
  const sensors = new Proxy(given, {
    get: (_, name) => given[name] ?? (unknown.includes(name) || unknown.push(name), false),
  });
  mind.machine.getTransitionData(state, { type: 'tick', sensors });
  yield { type: 'tick', sensors: { ...unpackSensors(mind, 0), ...given } };
  for (const [index, name] of unknown.entries()) {
    const off = Object.fromEntries(unknown.slice(0, index).map((earlier) => [earlier, false]));
    yield* ticksFrom(mind, state, { ...given, ...off, [name]: true });
  }
}

/**
 * A case for each transition that a machine declares: the shortest run of events that takes
 * it, found by `xstate/graph`. One that nothing can reach has no `events`.
 */
export function transitionCases(mind) {
  const { machine } = mind;
  const nodes = nodesOf(machine.root);
  const delays = nodes.flatMap(({ after }) => after.map(({ eventType: type }) => ({ type })));
  const signals = (mind.signals ?? []).map((type) => ({ type }));

  // One event for each way out of a state is all that the search needs to try.
  const memo = memoOf(mind);
  const nameOf = ({ value }) => memo.names[memo.stateOf(value)];
  const witnesses = new Map();
  function eventsFrom(state) {
    const ways = new Map();
    for (const event of [...ticksFrom(mind, state), ...delays, ...signals]) {
      const taken = machine.getTransitionData(state, event);
      for (const each of taken)
        if (!witnesses.has(each)) witnesses.set(each, { from: nameOf(state), event });
      ways.set(taken.map((each) => describeTransition(each).id).join(), event);
    }
    return [...ways.values()];
  }
  const known = new Map();
  const paths = getShortestPaths(machine, {
    events: (state) =>
      known.get(nameOf(state)) ?? known.set(nameOf(state), eventsFrom(state)).get(nameOf(state)),
    serializeState: nameOf,
  });

  return nodes.flatMap((node) =>
    [...node.transitions.values()].flat().map((declared) => {
      const cause =
        describeTransition(declared).guard ??
        (declared.delay ? `after ${declared.delay}` : 'any tick');
      const name = `${node.key} on ${cause}`;
      const witness = witnesses.get(declared);
      if (!witness) return { name };
      const path = paths.find(({ state }) => nameOf(state) === witness.from);
      const [state, effects] = transition(machine, path.state, witness.event);
      return {
        name,
        events: [...path.steps.slice(1).map(({ event }) => event), witness.event],
        state: nameOf(state),
        actions: effects.map(({ type }) => type).filter((type) => !type.startsWith('xstate.')),
      };
    }),
  );
}

/** Plays a case's events as a bot would, and gives the last state and the last event's actions. */
export function playCase(mind, events) {
  const runner = new MindRunner(mind);
  const memory = createMindMemory();
  runner.start(memory, 0);
  const actions = events.map((event) => runner.send(memory, 0, event)).at(-1);
  return { state: runner.memo.names[memory.state], actions };
}
