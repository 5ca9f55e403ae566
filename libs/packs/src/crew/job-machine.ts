import { actionsNamed, delaysNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';
import { PATROL_TAG } from '../logic/patrols';

const sensors = {
  slain: 'It has no health left.',
  interrupted: 'It has just been hit.',
  stationFree: 'Some station has no one.',
  hasStation: 'It holds a station that is still there, and not walled off.',
  atPivot: 'It has reached its station’s pivot.',
  inFurniture: 'It stands on a slow cell or at its pivot.',
  hasRoute: 'It has a route to walk.',
};
type Sensor = keyof typeof sensors;

const dies = { guard: 'slain', target: '#job.dead' } as const;
const losesStation = { guard: 'stationGone', target: '#job.resting' } as const;

const machine = setup({
  types: { events: {} as TickEvent<Sensor> },
  guards: {
    slain: when<Sensor>({ slain: true }),
    interrupted: when<Sensor>({ interrupted: true }),
    stationFree: when<Sensor>({ stationFree: true }),
    stationGone: when<Sensor>({ hasStation: false }),
    atPivot: when<Sensor>({ atPivot: true }),
    hasRoute: when<Sensor>({ hasRoute: true }),
    routeEnded: when<Sensor>({ hasRoute: false }),
    steppedOut: when<Sensor>({ inFurniture: false }),
  },
  actions: actionsNamed(
    'stroll',
    'reserve',
    'walkToPivot',
    'snapIn',
    'getUp',
    'stepOut',
    'release',
    'stand',
  ),
  delays: delaysNamed({ rest: 150, patience: 180, walkLimit: 3600, shift: 840 }),
}).createMachine({
  id: 'job',
  initial: 'seeking',
  states: {
    seeking: {
      description: 'Looks for a free station.',
      after: { patience: 'resting' },
      on: {
        tick: [
          dies,
          { guard: 'hasRoute', target: 'patrolling' },
          { guard: 'stationFree', target: 'onDuty' },
        ],
      },
    },
    patrolling: {
      description: 'Walks its route, and takes no job.',
      tags: PATROL_TAG,
      entry: 'stand',
      on: { tick: [dies, { guard: 'routeEnded', target: 'seeking' }] },
    },
    onDuty: {
      description: 'Holds one station, which no one else may take.',
      entry: 'reserve',
      exit: 'release',
      initial: 'walking',
      states: {
        walking: {
          entry: 'walkToPivot',
          after: { walkLimit: '#job.resting' },
          on: {
            tick: [
              dies,
              losesStation,
              { guard: 'interrupted', target: 'leaving' },
              { guard: 'atPivot', target: 'working' },
            ],
          },
        },
        working: {
          entry: 'snapIn',
          exit: 'getUp',
          after: { shift: 'leaving' },
          on: { tick: [dies, losesStation, { guard: 'interrupted', target: 'leaving' }] },
        },
        leaving: {
          entry: 'stepOut',
          after: { patience: '#job.resting' },
          on: { tick: [dies, losesStation, { guard: 'steppedOut', target: '#job.resting' }] },
        },
      },
    },
    resting: {
      description: 'Strolls between jobs.',
      entry: 'stroll',
      after: { rest: 'seeking' },
      on: { tick: [dies] },
    },
    dead: { type: 'final' },
  },
});

/** The mind of every crew member. */
export const jobMind: Mind<Sensor> = { machine, sensors };
