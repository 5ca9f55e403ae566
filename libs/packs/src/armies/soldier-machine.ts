import { actionsNamed, delaysNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';
import { PATROL_TAG } from '../logic/patrols';

const sensors = {
  slain: 'It has no health left.',
  newOrder: 'It was given an order on this tick.',
  atPost: 'It is at the place that its order gave it.',
  raiding: 'Its order is to raid.',
  foeInSight: 'It sees a foe, and its order is not to withdraw.',
  foeInReach: 'That foe is near enough to strike.',
  buildingInReach: 'It can strike a foe’s building, and its order is not to withdraw.',
  blowReady: 'Enough time has passed since its last blow.',
  hasRoute: 'It has a route to walk. An order takes it off that.',
};
type Sensor = keyof typeof sensors;

const dies = { guard: 'slain', target: 'dead' } as const;
const engages = { guard: 'foeInSight', target: 'closing' } as const;
const besieges = { guard: 'buildingInReach', target: 'besieging' } as const;
const patrols = { guard: 'hasRoute', target: 'patrolling' } as const;
const marchesOn = { guard: 'noFoe', target: 'marching' } as const;

const machine = setup({
  types: { events: {} as TickEvent<Sensor> },
  guards: {
    slain: when<Sensor>({ slain: true }),
    newOrder: when<Sensor>({ newOrder: true }),
    atPost: when<Sensor>({ atPost: true }),
    offPost: when<Sensor>({ atPost: false }),
    foeInSight: when<Sensor>({ foeInSight: true }),
    noFoe: when<Sensor>({ foeInSight: false }),
    foeInReach: when<Sensor>({ foeInReach: true }),
    foeOutOfReach: when<Sensor>({ foeInReach: false }),
    buildingInReach: when<Sensor>({ buildingInReach: true }),
    noBuilding: when<Sensor>({ buildingInReach: false }),
    blowReady: when<Sensor>({ blowReady: true }),
    hasRoute: when<Sensor>({ hasRoute: true }),
    routeEnded: when<Sensor>({ hasRoute: false }),
    raidBlowReady: when<Sensor>({ blowReady: true, raiding: true }),
  },
  actions: actionsNamed('march', 'stand', 'chase', 'strike', 'evade'),
  delays: delaysNamed({ evadeTime: 36 }),
}).createMachine({
  id: 'soldier',
  initial: 'holding',
  states: {
    holding: {
      description: 'Stands at its post.',
      entry: 'stand',
      on: { tick: [dies, engages, besieges, patrols, { guard: 'offPost', target: 'marching' }] },
    },
    patrolling: {
      description: 'Walks its route.',
      tags: PATROL_TAG,
      entry: 'stand',
      on: { tick: [dies, engages, besieges, { guard: 'routeEnded', target: 'marching' }] },
    },
    marching: {
      description: 'Finds its way to its post.',
      entry: 'march',
      on: {
        tick: [
          dies,
          engages,
          besieges,
          patrols,
          { guard: 'atPost', target: 'holding' },
          { guard: 'newOrder', actions: 'march' },
        ],
      },
    },
    closing: {
      description: 'Follows the nearest foe.',
      entry: 'chase',
      on: { tick: [dies, marchesOn, { guard: 'foeInReach', target: 'fighting' }] },
    },
    fighting: {
      description: 'Stands and strikes.',
      entry: 'stand',
      on: {
        tick: [
          dies,
          marchesOn,
          { guard: 'foeOutOfReach', target: 'closing' },
          { guard: 'raidBlowReady', target: 'evading', actions: 'strike' },
          { guard: 'blowReady', actions: 'strike' },
        ],
      },
    },
    evading: {
      description: 'A raider runs after each blow.',
      entry: 'evade',
      after: { evadeTime: 'closing' },
      on: { tick: [dies] },
    },
    besieging: {
      description: 'Strikes a building until it turns neutral.',
      entry: 'stand',
      on: {
        tick: [
          dies,
          engages,
          { guard: 'noBuilding', target: 'marching' },
          { guard: 'blowReady', actions: 'strike' },
        ],
      },
    },
    dead: { description: 'Lies a while.', type: 'final' },
  },
});

/** The mind of every soldier. It chooses nothing: its order gives it a post, and a way to fight. */
export const soldierMind: Mind<Sensor> = { machine, sensors };
