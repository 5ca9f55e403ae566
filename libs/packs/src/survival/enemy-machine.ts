import { actionsNamed, delaysNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';
import { PATROL_TAG } from '../logic/patrols';

const sensors = {
  slain: 'It has no health left.',
  hasFoe: 'It has a living target.',
  foeInSight: 'Its target is within aggro range. One on a route must also have a way to it.',
  foeInReach: 'Its target is within attack range, with no wall between.',
  pastLeash: 'It is farther from its spawn than its leash allows.',
  blowReady: 'Enough time has passed since its last blow.',
  hasRoute: 'It has a route to walk.',
};
type Sensor = keyof typeof sensors;

const dies = { guard: 'slain', target: 'dead' } as const;
const chases = { guard: 'foeInSight', target: 'chasing' } as const;

const machine = setup({
  types: { events: {} as TickEvent<Sensor> },
  guards: {
    slain: when<Sensor>({ slain: true }),
    foeInSight: when<Sensor>({ foeInSight: true, pastLeash: false }),
    foeInReach: when<Sensor>({ foeInReach: true }),
    foeOutOfReach: when<Sensor>({ foeInReach: false }),
    noFoeLeft: when<Sensor>({ hasFoe: false }),
    pastLeash: when<Sensor>({ pastLeash: true }),
    blowReady: when<Sensor>({ blowReady: true }),
    hasRoute: when<Sensor>({ hasRoute: true }),
    routeEnded: when<Sensor>({ hasRoute: false }),
    foeGotAway: when<Sensor>({ hasRoute: true, foeInSight: false }),
  },
  actions: actionsNamed('wander', 'chase', 'stand', 'strike'),
  delays: delaysNamed({ wanderPause: 210 }),
}).createMachine({
  id: 'enemy',
  initial: 'idle',
  states: {
    idle: {
      description: 'Wanders near its spawn.',
      entry: 'wander',
      after: { wanderPause: { target: 'idle', reenter: true } },
      on: { tick: [dies, chases, { guard: 'hasRoute', target: 'patrolling' }] },
    },
    patrolling: {
      description: 'Walks its route.',
      tags: PATROL_TAG,
      entry: 'stand',
      on: { tick: [dies, chases, { guard: 'routeEnded', target: 'idle' }] },
    },
    chasing: {
      description: 'Follows its foe around obstacles.',
      entry: 'chase',
      on: {
        tick: [
          dies,
          { guard: 'foeGotAway', target: 'patrolling' },
          { guard: 'noFoeLeft', target: 'idle' },
          { guard: 'pastLeash', target: 'idle' },
          { guard: 'foeInReach', target: 'attacking' },
        ],
      },
    },
    attacking: {
      description: 'Stands and strikes.',
      entry: 'stand',
      on: {
        tick: [
          dies,
          { guard: 'foeOutOfReach', target: 'chasing' },
          { guard: 'blowReady', actions: 'strike' },
        ],
      },
    },
    dead: { description: 'Lies a while, and its spawner replaces it.', type: 'final' },
  },
});

/** The mind of every monster. */
export const enemyMind: Mind<Sensor> = { machine, sensors };
