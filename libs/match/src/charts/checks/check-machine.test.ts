import { createRandom, unpackSensors, when } from '@isorama/sim-core';
import { describe, expect, test } from 'vitest';
import { and, assign, createMachine, enqueueActions, not, or, raise, setup } from 'xstate';
import { MINDS } from '../../minds';
import { moveBench } from '../bench';
import { chartOf } from '../chart';
import { checkMachine } from './check-machine';

const machineOf = (config, parts = {}) => setup(parts).createMachine({ id: 'm', ...config });
const found = (config, parts) =>
  checkMachine({ machine: machineOf(config, parts), sensors: {} }).map(
    ({ code, subject }) => `${code} ${subject}`,
  );
const back = { after: { 5: 'a' } };

describe('unreachable states', () => {
  test('one that nothing leads to is named, and those within it are not', () => {
    const lost = { initial: 'x', states: { x: {} }, on: { go: 'beyond' } };
    const states = { a: { on: { go: 'b' } }, b: back, lost, beyond: back };
    expect(checkMachine({ machine: machineOf({ initial: 'a', states }), sensors: {} })).toEqual([
      {
        code: 'unreachable-state',
        subject: 'm.lost',
        message: 'The state "lost" is unreachable: nothing leads to it.',
      },
      {
        code: 'unreachable-state',
        subject: 'm.beyond',
        message: 'The state "beyond" is unreachable: no transition to it is ever taken.',
      },
    ]);
  });

  const lastOf = (...guards) => {
    const tick = guards.map((guard, at) => ({ guard, target: at < guards.length - 1 ? 'b' : 'c' }));
    const parts = { guards: { p: when({ p: true }), over: ({ context }, n) => context.n > n } };
    return found({ initial: 'a', states: { a: { on: { tick } }, b: back, c: back } }, parts);
  };

  test.each([
    ['no guard', undefined, when({ p: true })],
    ['a wider guard', when({ p: true }), when({ p: true, q: true })],
    ['two that cover it', when({ p: true }), when({ p: false }), undefined],
    ['and, or and not', or(['p', when({ q: true })]), and([not('p'), when({ q: true })])],
    [
      'guards in place',
      ({ event }) => event.sensors.p || event.sensors.q,
      ({ event: { sensors } }) => sensors.q && Math.random() < 0.5,
    ],
    ['a test of the type', ({ event }) => event.type === 'tick' && event.sensors.p, 'p'],
    ['the same comparison', ({ event }) => event.sensors.n < 3, (args) => args.event.sensors.n < 3],
    [
      'early returns',
      ({ event }) => {
        const { p, q } = event.sensors;
        if (!q) return false;
        return p;
      },
      when({ p: true, q: true }),
    ],
  ])('a transition can be hidden by %s', (_, ...guards) => {
    expect(lastOf(...guards)).toEqual([
      `unused-transition m.a:tick:${guards.length - 1}`,
      'unreachable-state m.c',
    ]);
  });

  test.each([
    ['a narrower guard', when({ p: true, q: true }), when({ p: true })],
    ['a number that is not 0', ({ event }) => event.sensors.n < 3, when({ n: true })],
    [
      'a value that may be null',
      when({ p: true }),
      ({ event }) => event.sensors.p === false,
      undefined,
    ],
    ['other parameters', { type: 'over', params: 5 }, { type: 'over', params: 2 }],
    ['the same throw of a die', ...Array(2).fill(() => Math.random() < 0.5)],
    [
      'a default',
      ({
        event: {
          sensors: { p = true },
        },
      }) => !p,
      when({ p: false }),
    ],
  ])('and is not hidden by %s', (_, ...guards) => expect(lastOf(...guards)).toEqual([]));

  test('a parent’s transition is hidden only if every child hides it', () => {
    const config = (y) => ({
      initial: 'a',
      states: {
        a: { initial: 'x', on: { tick: 'b' }, states: { x: { on: { tick: 'y' } }, y } },
        b: back,
      },
    });
    expect(found(config({ on: { '*': 'x' } }))).toEqual([
      'unused-transition m.a:tick:0',
      'unreachable-state m.b',
    ]);
    expect(found(config({}))).toEqual([]);
  });

  test('a delay is hidden by a shorter one that always leaves', () => {
    const withFirst = (first) =>
      found({ initial: 'a', states: { a: { after: { 30: first, 90: 'c' } }, b: back, c: back } });
    expect(withFirst('b')).toEqual([
      'unused-transition m.a:xstate.after.90.m.a:0',
      'unreachable-state m.c',
    ]);
    expect(withFirst({ guard: () => Math.random() < 0.5, target: 'b' })).toEqual([]);
    expect(withFirst([{ guard: () => Math.random() < 0.5, target: 'a' }, { target: 'b' }])).toEqual(
      [],
    );
  });

  test('onDone needs a final state, in every region', () => {
    const region = (on) => ({ initial: 'x', states: { x: { on }, end: { type: 'final' } } });
    const config = (on) => ({
      initial: 'a',
      states: {
        a: {
          type: 'parallel',
          onDone: 'b',
          on: { go: 'c' },
          states: { one: region({ tick: 'end' }), two: region(on) },
        },
        b: back,
        c: back,
      },
    });
    expect(found(config({ tick: 'end' }))).toEqual([]);
    expect(found(config({}))).toContain('unreachable-state m.b');
  });

  test('a history state leads to its default, and a shallow one to a first state that was skipped', () => {
    const inner = { initial: 'first', states: { first: {}, second: {} } };
    const config = (history) => ({
      initial: 'a',
      states: {
        a: { on: { go: 'b.inner.second', resume: 'b.last' } },
        b: {
          initial: 'usual',
          on: { go: 'a' },
          states: {
            usual: {},
            other: {},
            inner,
            last: { type: 'history', history, target: 'other' },
          },
        },
      },
    });
    expect(found(config('shallow'))).toEqual(['unreachable-state m.b.usual']);
    expect(found(config('deep'))).toContain('unreachable-state m.b.inner.first');
  });

  test('thirty flags do not take a billion readings', () => {
    const guards = Array.from({ length: 30 }, (_, at) => when({ [`s${at}`]: true }));
    expect(lastOf(...guards, when({ s29: true }))).toContain('unreachable-state m.c');
  });

  test('in random machines, they are just those that no run of ticks comes to', () => {
    const random = createRandom('reach');
    const pick = (list) => list[Math.floor(random() * list.length)];
    const [sensors, leaves] = [{ p: '', q: '', r: '' }, ['a', 'b', 'c', 'd', 'e', 'f']];
    const transition = () => ({
      guard: when({ [pick(['p', 'q'])]: random() < 0.5, [pick(['q', 'r'])]: random() < 0.5 }),
      target: `#${pick([...leaves, 'inner'])}`,
    });
    const state = (id, more) => ({
      id,
      on: { tick: Array.from({ length: pick([1, 2, 4]) }, transition) },
      ...more,
    });
    const statesOf = (ids) => Object.fromEntries(ids.map((id) => [id, state(id)]));
    for (let count = 0; count < 60; count++) {
      const inner = state('inner', { initial: 'd', states: statesOf(leaves.slice(3)) });
      const machine = createMachine({
        initial: 'a',
        states: { ...statesOf(leaves.slice(0, 3)), inner },
      });
      const mind = { machine, sensors };
      const first = moveBench({ mind }, undefined, { type: 'start' });
      const [reached, stuck] = [new Map([[first.state, first]]), []];
      for (const [name, before] of reached) {
        const after = Array.from({ length: 8 }, (_, bits) =>
          moveBench({ mind }, before, {
            type: 'tick',
            ticks: 1,
            sensors: unpackSensors(mind, bits),
          }),
        );
        for (const next of after) if (!reached.has(next.state)) reached.set(next.state, next);
        if (after.every((next) => next.state === name)) stuck.push(name.at(-1));
      }
      const subjects = (wanted) =>
        checkMachine(mind).flatMap(({ code, subject }) => (code === wanted ? subject : []));
      const lost = subjects('unreachable-state');
      const left = chartOf(mind).states.filter(
        ({ active }) => !active.some((id) => lost.includes(id)),
      );
      expect(left.map(({ name }) => name).sort()).toEqual([...reached.keys()].sort());
      expect(subjects('dead-end').sort()).toEqual(stuck.sort());
    }
  });
});

describe('dead ends', () => {
  const withLast = (b, more) =>
    found({ initial: 'a', states: { a: { on: { go: 'b' } }, b }, ...more });

  test.each([
    ['nothing', {}],
    ['only actions', { on: { tick: { actions: () => {} } } }],
    ['only a loop', { after: { 9: { target: 'b', reenter: true } } }],
  ])('a state with %s is one', (_, b) => expect(withLast(b)).toEqual(['dead-end m.b']));

  test('a final state is not, nor one that a parent leads out of', () => {
    expect(withLast({ type: 'final' })).toEqual([]);
    expect(withLast({}, { on: { reset: '.a' } })).toEqual([]);
    expect(withLast({}, { on: { again: '.b' } })).toEqual(['dead-end m.b']);
  });

  test('a parent’s onDone is no way out of a state that is not final', () => {
    const states = { x: { on: { go: 'end', slip: 'y' } }, y: {}, end: { type: 'final' } };
    expect(withLast({ initial: 'x', states, onDone: 'a' })).toEqual(['dead-end m.b.y']);
  });

  test('another region can lead out, and the only state of a region has nowhere to go', () => {
    const one = { initial: 'x', states: { x: { on: { go: 'y' } }, y: {} } };
    const regions = (on) => ({ type: 'parallel', states: { one, two: { on } } });
    expect(withLast(regions({ stop: '#m.a' }))).toEqual([]);
    expect(withLast(regions({}))).toEqual(['dead-end m.b.one.y']);
    expect(found({ initial: 'a', states: { a: {} } })).toEqual([]);
  });
});

describe('unused sensors', () => {
  const unusedBy = (tick, parts) =>
    checkMachine({ machine: machineOf({ on: { tick } }, parts), sensors: { p: '', q: '' } })
      .filter(({ code }) => code === 'unused-sensor')
      .map(({ subject }) => subject);

  test.each([
    ['when', { guard: not(when({ p: true })) }],
    ['an action', { actions: ({ event }) => void event.sensors.p }],
    ['assign', { actions: assign({ seen: ({ event }) => event.sensors?.['p'] }) }],
    ['raise', { actions: raise(({ event }) => ({ type: 'saw', what: event.sensors.p })) }],
    ['parameters', { guard: { type: 'named', params: ({ event }) => event.sensors.p } }],
    [
      'destructuring',
      {
        guard: ({
          event: {
            sensors: { p: seen },
          },
        }) => seen,
      },
    ],
    [
      'a rare branch of a method',
      {
        guard(args) {
          const { sensors } = args.event;
          return args.context.count === 1e9 && sensors.p;
        },
      },
    ],
  ])('one that is read in %s is used, and the other is not', (_, tick) => {
    const guards = { named: (_, seen) => seen, spare: when({ q: true }) };
    expect(unusedBy(tick, { guards })).toEqual(['q']);
  });

  const helper = (sensors) => sensors.p;
  test.each([
    ['a helper', { guard: ({ event }) => helper(event.sensors) }],
    ['a computed name', { guard: ({ event, context }) => event.sensors[context.name] }],
    ['a copy', { actions: assign(({ event }) => ({ ...event.sensors })) }],
    [
      'a rest',
      {
        guard: ({
          event: {
            sensors: { p, ...rest },
          },
        }) => p && rest,
      },
    ],
    ['a bound function', { guard: helper.bind(null) }],
    ['enqueueActions', { actions: enqueueActions(({ check }) => void check('named')) }],
  ])('any could be read by %s', (_, tick) => expect(unusedBy(tick)).toEqual([]));
});

test.each(Object.entries(MINDS))(
  'the %s machine has no unreachable state or dead end',
  (_, mind) => {
    expect(checkMachine(mind).filter(({ code }) => code !== 'unused-sensor')).toEqual([]);
  },
);
