import { actionsNamed, type TickEvent } from '@isorama/sim-core';
import { assign, raise, setup } from 'xstate';
import { mindStories } from './index';

const sensors = { noise: 'It hears something.' };

const machine = setup({
  types: {
    context: {} as { scares: number },
    events: {} as TickEvent<keyof typeof sensors> | { type: 'alarm' | 'allClear' },
  },
  guards: { scared: ({ context }, { times }: { times: number }) => context.scares >= times },
  actions: actionsNamed('look', 'hide', 'cough'),
}).createMachine({
  id: 'watchman',
  description: 'It has a context, a history state, signals, and two delays in one state.',
  context: { scares: 0 },
  initial: 'onDuty',
  states: {
    onDuty: {
      initial: 'dozing',
      on: { alarm: 'hiding' },
      states: {
        dozing: {
          on: {
            tick: [
              {
                guard: { type: 'scared', params: { times: 2 } },
                actions: raise({ type: 'alarm' }),
              },
              {
                guard: ({ event }) => event.sensors.noise,
                actions: assign({ scares: ({ context }) => context.scares + 1 }),
                target: 'listening',
              },
            ],
          },
        },
        listening: { entry: 'look', after: { 30: { actions: 'cough' }, 90: 'dozing' } },
        asBefore: { type: 'history' },
      },
    },
    hiding: {
      entry: ['hide', assign({ scares: 0 })],
      on: { allClear: 'onDuty.asBefore' },
    },
  },
});

const stories = mindStories({ machine, sensors, signals: ['alarm', 'allClear'] });

export default { title: 'Machines/With a context', parameters: stories.parameters };

export const Alone = stories.alone();

export const HidesAtTheSecondScare = stories.telling('It counts the noises that it hears.', [
  { sensors: { noise: true }, state: 'onDuty.listening', context: { scares: '1' } },
  { state: 'onDuty.listening', actions: ['cough'] },
  { state: 'onDuty.dozing' },
  { sensors: {}, state: 'onDuty.listening', context: { scares: '2' } },
  { state: 'onDuty.listening' },
  { state: 'onDuty.dozing' },
  { sensors: {}, state: 'hiding', context: { scares: '0' } },
]);

export const GoesBackToWhatItWasDoing = stories.telling('A history state remembers.', [
  { sensors: { noise: true }, state: 'onDuty.listening' },
  { signal: 'alarm', state: 'hiding', actions: ['hide'] },
  { signal: 'allClear', state: 'onDuty.listening' },
]);
