import { actionsNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';

const sensors = {
  hasTarget: 'A foe is alive.',
  tooFar: 'The target is beyond the distance that it wants.',
  tooClose: 'The target is inside its kite band.',
  retreatBeat: 'Its difficulty lets it step back on this tick.',
  castBeat: 'Its difficulty lets it cast damage on this tick.',
  canTransform: 'It wants its other form, and the transform passes the gate.',
  canHeal: 'It is hurt, and its heal passes the gate.',
  canHit: 'A damaging ability passes the gate and would land.',
};
export type StanceSensor = keyof typeof sensors;

const engaged = (readings: Partial<Record<StanceSensor, boolean>>) =>
  when<StanceSensor>({ hasTarget: true, ...readings });

const stance = setup({
  types: { events: {} as TickEvent<StanceSensor> },
  guards: {
    noTarget: when<StanceSensor>({ hasTarget: false }),
    tooFar: engaged({ tooFar: true }),
    closeEnough: engaged({ tooFar: false }),
    inBand: engaged({ tooFar: false, tooClose: false }),
    tooCloseOnBeat: engaged({ tooFar: false, tooClose: true, retreatBeat: true }),
    canTransform: engaged({ canTransform: true }),
    canHeal: engaged({ canHeal: true }),
    canHitOnBeat: engaged({ canHit: true, castBeat: true }),
  },
  actions: actionsNamed('approach', 'backOff', 'transform', 'heal', 'attack'),
});

// A hero stands still on any tick with no `approach` or `backOff`.
const toIdle = { guard: 'noTarget', target: 'idle' } as const;
const toApproaching = { guard: 'tooFar', target: 'approaching', actions: 'approach' } as const;
const keepApproaching = { actions: 'approach' } as const;

const hands = {
  description: 'Casts the first of these that it can.',
  on: {
    tick: [
      { guard: 'canTransform', actions: 'transform' },
      { guard: 'canHeal', actions: 'heal' },
      { guard: 'canHitOnBeat', actions: 'attack' },
    ],
  },
} as const;

const toBrawling = { guard: 'closeEnough', target: 'brawling' } as const;

const brawler = stance.createMachine({
  id: 'brawler',
  type: 'parallel',
  states: {
    feet: {
      initial: 'idle',
      states: {
        idle: { on: { tick: [toApproaching, toBrawling] } },
        approaching: { on: { tick: [toIdle, toBrawling, keepApproaching] } },
        brawling: {
          description: 'Stands next to its target.',
          on: { tick: [toIdle, toApproaching] },
        },
      },
    },
    hands,
  },
});

const toHolding = { guard: 'inBand', target: 'holding' } as const;
const toRetreating = { guard: 'tooCloseOnBeat', target: 'retreating', actions: 'backOff' } as const;

const kiter = stance.createMachine({
  id: 'kiter',
  type: 'parallel',
  states: {
    feet: {
      initial: 'idle',
      states: {
        idle: { on: { tick: [toApproaching, toHolding, toRetreating] } },
        approaching: { on: { tick: [toIdle, toHolding, toRetreating, keepApproaching] } },
        holding: {
          description: 'Stands where its longest skillshot lands.',
          on: { tick: [toIdle, toApproaching, toRetreating] },
        },
        retreating: {
          description: 'Steps back, on its beat.',
          on: {
            tick: [
              toIdle,
              toApproaching,
              toHolding,
              { guard: 'tooCloseOnBeat', actions: 'backOff' },
            ],
          },
        },
      },
    },
    hands,
  },
});

export const brawlerMind: Mind<StanceSensor> = { machine: brawler, sensors };
export const kiterMind: Mind<StanceSensor> = { machine: kiter, sensors };
