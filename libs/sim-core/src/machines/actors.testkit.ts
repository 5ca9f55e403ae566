import { createActor } from 'xstate';
import { unpackSensors } from './mind';
import { nodesOf } from './vet';

/** Drives a mind with one real xstate actor a unit, and none of the memo's tables. */
export function driveWithActors(memo) {
  const { machine } = memo.mind;
  let actions = [];
  let timer;
  const named = Object.keys(machine.implementations.actions).map((name) => [
    name,
    () => actions.push(name),
  ]);
  // The sim owns the clock, so each delay is given a number that only tells which one it is.
  const delays = [
    ...new Set(nodesOf(machine.root).flatMap((node) => node.after.map(({ delay }) => delay))),
  ];
  const logic = machine.provide({
    actions: Object.fromEntries(named),
    delays: Object.fromEntries(delays.map((name, index) => [name, index + 1])),
  });
  const units = new Map();

  function stepOf(id, work) {
    actions = [];
    timer = undefined;
    work();
    return {
      state: memo.stateOf(units.get(id).actor.getSnapshot().value),
      actions,
      timer,
      acts: true,
    };
  }

  return {
    start(id) {
      const unit = {};
      const clock = {
        setTimeout(fire, which) {
          const name = delays[which - 1];
          timer = { name, ticks: machine.implementations.delays[name] };
          return (unit.fire = fire);
        },
        clearTimeout: () => (timer = null),
      };
      units.set(id, unit);
      return stepOf(id, () => (unit.actor = createActor(logic, { clock })).start());
    },
    tick(_state, bits, id) {
      const { actor } = units.get(id);
      const event = { type: 'tick', sensors: unpackSensors(memo.mind, bits) };
      return stepOf(id, () => actor.getSnapshot().status === 'active' && actor.send(event));
    },
    expire: (_state, id) => stepOf(id, () => units.get(id).fire()),
  };
}
