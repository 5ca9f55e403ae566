import { actionsNamed, when, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';
import { mindStories } from './mind-stories';

// A machine that Isorama knows nothing of. Its stories are the lines at the end.

const sensors = {
  slain: 'It has no health left.',
  foeInSight: 'Its target is within aggro range.',
  foeInReach: 'Its target is within attack range.',
};
type Sensor = keyof typeof sensors;

const machine = setup({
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

const stories = mindStories({ machine, sensors });

export default { title: 'Machines/Your own', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena('It drives a monster’s body.', { role: 'monster' }, [
  { foeTo: { x: 5.5, y: 5.5 }, state: 'alive.charging' },
]);

export const Hesitates = stories.telling('It winds up before it charges.', [
  { sensors: { foeInSight: true }, state: 'alive.wary' },
  { state: 'alive.charging', actions: ['chase'] },
]);
