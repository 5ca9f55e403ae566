import { actionsNamed, when, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';

// A machine that Isorama knows nothing of, as a user might write one.

export const sensors = {
  slain: 'It has no health left.',
  foeInSight: 'Its target is within aggro range.',
  foeInReach: 'Its target is within attack range.',
};
type Sensor = keyof typeof sensors;

export const machine = setup({
  types: { events: {} as TickEvent<Sensor> },
  guards: {
    slain: when<Sensor>({ slain: true }),
    spotted: when<Sensor>({ foeInSight: true }),
    lost: when<Sensor>({ foeInSight: false }),
    cornered: when<Sensor>({ foeInReach: true }),
  },
  actions: actionsNamed('stand', 'chase', 'strike'),
  delays: { windUp: 45 },
}).createMachine({
  id: 'sentry',
  description: 'A monster that hesitates before it charges, and strikes once a charge.',
  initial: 'alive',
  states: {
    alive: {
      initial: 'watching',
      on: { tick: { guard: 'slain', target: 'dead' } },
      states: {
        watching: { entry: 'stand', on: { tick: { guard: 'spotted', target: 'wary' } } },
        wary: {
          entry: 'stand',
          after: { windUp: 'charging' },
          on: { tick: { guard: 'lost', target: 'watching' } },
        },
        charging: {
          entry: 'chase',
          on: {
            tick: [
              { guard: 'cornered', target: 'wary', actions: 'strike' },
              { guard: 'lost', target: 'watching' },
            ],
          },
        },
      },
    },
    dead: { type: 'final' },
  },
});
