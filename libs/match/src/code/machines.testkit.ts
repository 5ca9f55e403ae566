import { createRandom, when } from '@isorama/sim-core';
import {
  and,
  assign,
  cancel,
  createActor,
  enqueueActions,
  not,
  or,
  raise,
  setup,
  stateIn,
} from 'xstate';

/**
 * A machine made up from a seed, the same each time. Its actions tell `log` what they saw.
 * `flags` are sensors for `when`. A `plain` one has no context, and no guard but `when`.
 */
export function generateMachine(seed, { log, flags, plain = false, roleActions = [] }) {
  const random = createRandom(`machine ${seed}`);
  const chance = (share) => random() < share;
  const upTo = (most) => Math.floor(random() * (most + 1));
  const pick = (list) => list[upTo(list.length - 1)];
  const some = (most, make) => Array.from({ length: upTo(most) }, make);

  const all = [];
  function outline(id, depth, canBeFinal) {
    const node = { id };
    all.push(node);
    if (depth > 0 && (depth === 3 || chance(0.55))) {
      if (canBeFinal && chance(0.15)) Object.assign(node, { type: 'final' });
      return node;
    }
    const isParallel = chance(0.3);
    const keys = ['a', 'b', 'c'].slice(0, isParallel ? 2 : 2 + upTo(1));
    node.states = Object.fromEntries(
      keys.map((key, at) => [
        key,
        outline(id + key, depth + 1, !isParallel && at > 0 && depth > 0),
      ]),
    );
    if (isParallel) return Object.assign(node, { type: 'parallel' });
    if (depth > 0 && chance(0.4))
      all.push(
        (node.states.h = { id: `${id}h`, type: 'history', history: pick(['deep', 'shallow']) }),
      );
    return Object.assign(node, { initial: 'a' });
  }
  const root = outline('m', 0, false);

  const flagGuard = () =>
    when({ [pick(flags)]: chance(0.5), ...(chance(0.3) && { [pick(flags)]: true }) });
  function guardOf(isTick, depth = 0) {
    if (depth < 2 && chance(0.25)) {
      const inner = () => guardOf(isTick, depth + 1);
      return pick([
        () => not(inner()),
        () => and([inner(), inner()]),
        () => or([inner(), inner()]),
      ])();
    }
    const inState = () => stateIn(`#${pick(all.filter(({ type }) => type !== 'history')).id}`);
    if (plain) return isTick ? flagGuard() : inState();
    const n = upTo(4);
    const kinds = [
      () =>
        ({ context }) =>
          context.count % 5 === n,
      () => ({ type: 'countIs', params: chance(0.5) ? n : ({ context }) => context.fuel }),
      () => 'isOdd',
      inState,
      ...(isTick
        ? [
            flagGuard,
            () =>
              ({ event }) =>
                event.sensors.level > n,
          ]
        : []),
    ];
    return pick(kinds)();
  }

  let actionCount = 0;
  const say =
    (name) =>
    ({ context, event }) =>
      log([name, context.count, event.type, event.n ?? event.output]);
  // All that could go on for ever uses up fuel, which only a tick gives.
  const burn = assign({ fuel: ({ context }) => context.fuel - 1 });
  const hasFuel = ({ context }) => context.fuel > 0;
  function actionOf() {
    const name = actionCount++;
    const plainKinds = [
      () => say(name),
      () => ({ type: 'say', params: name }),
      ...roleActions.map((each) => () => each),
    ];
    if (plain) return pick(plainKinds)();
    return pick([
      ...plainKinds,
      () => 'count',
      () =>
        assign(({ context, event }) => ({
          count: context.count + 2,
          seen: event.sensors?.spot ?? context.seen,
        })),
      () => [
        cancel('late'),
        raise(({ context }) => ({ type: 'late', n: context.count }), {
          id: 'late',
          delay: 1 + (name % 9),
        }),
      ],
      () => [cancel('bell'), raise({ type: 'ping' }, { id: 'bell', delay: 'byCount' })],
      () => cancel('bell'),
      () =>
        enqueueActions(({ context, enqueue, check }) => {
          if (context.fuel <= 0) return;
          enqueue(burn);
          enqueue.raise({ type: check(and(['isOdd', stateIn('#ma')])) ? 'poke' : 'ping', n: name });
          enqueue({ type: 'say', params: name });
        }),
    ])();
  }
  const actionsOf = () => some(2, actionOf).flat();
  const targets = all.slice(1);
  const transitionOf = (guard) => ({
    guard,
    actions: actionsOf(),
    ...(chance(0.8) && { target: `#${pick(targets).id}`, reenter: chance(0.3) }),
  });
  const burning = () => {
    const made = transitionOf(and([hasFuel, guardOf(false)]));
    return { ...made, actions: [burn, ...made.actions] };
  };

  for (const node of all.filter(({ type }) => type !== 'history')) {
    Object.assign(node, { entry: actionsOf(), exit: actionsOf() });
    if (node.type === 'final') {
      if (!plain) node.output = ({ context }) => context.count;
      continue;
    }
    const delays = some(2, () => pick([2 + upTo(20), 'fixed', ...(plain ? [] : ['byCount'])]));
    const maybeGuarded = () => transitionOf(chance(0.3) ? guardOf(false) : undefined);
    node.after = Object.fromEntries(delays.map((delay) => [delay, maybeGuarded()]));
    node.on = { tick: some(2, () => transitionOf(guardOf(true))) };
    if (plain) continue;
    for (const type of some(2, () => pick(['ping', 'poke', 'late'])))
      node.on[type] = maybeGuarded();
    if (chance(0.2)) node.always = burning();
    if (node.states && node !== root && chance(0.6)) node.onDone = burning();
    if (chance(0.5)) node.on.tick.push({ actions: assign({ fuel: 3 }) });
  }
  return setup({
    guards: {
      countIs: ({ context }, n) => context.count % 5 === n,
      isOdd: ({ context }) => context.count % 2 === 1,
    },
    actions: {
      say: (args, name) => say(name)(args),
      count: assign({ count: ({ context }) => context.count + 1 }),
      ...Object.fromEntries(roleActions.map((name) => [name, say(name)])),
    },
    delays: { fixed: 13, byCount: ({ context }) => 1 + (context.count % 7) },
  }).createMachine({ ...root, ...(!plain && { context: { count: 0, fuel: 3, seen: null } }) });
}

/** A real actor, whose clock counts ticks. */
export class TickedActor {
  tick = 0;
  timers = [];

  constructor(machine) {
    const clock = {
      setTimeout: (fire, ticks) => {
        const timer = { fire, dueAt: this.tick + ticks };
        this.timers = [...this.timers, timer].sort((a, b) => a.dueAt - b.dueAt);
        return timer;
      },
      clearTimeout: (timer) => void (this.timers = this.timers.filter((other) => other !== timer)),
    };
    this.actor = createActor(machine, { clock });
  }

  /** As the sim does: the tick's signals, then the tick, then what has come due. */
  advance(sensors, signals = []) {
    if (this.tick === 0) this.actor.start();
    const isActive = () => this.actor.getSnapshot().status === 'active';
    for (const event of [...signals, { type: 'tick', sensors }])
      if (isActive()) this.actor.send(event);
    while (this.timers[0]?.dueAt <= this.tick) this.timers.shift().fire();
    this.tick++;
    const { _nodes, context, status, error } = this.actor.getSnapshot();
    if (status === 'error') throw error;
    return { active: _nodes.map(({ id }) => id).sort(), context };
  }
}
