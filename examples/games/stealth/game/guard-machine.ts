// What a guard decides. `guard.ts` has the sensors and the actions that this names.
import { actionsNamed, when, type Noise, type Point, type Tick } from 'isorama/game';
import { assign, setup } from 'xstate';

interface Sensors {
  arrived: boolean;
  /** Where the thief is, while in sight. */
  thief: Point | null;
  /** Whether it has watched the thief for long enough to give chase. */
  sure: boolean;
}

const { createMachine } = setup({
  types: {} as {
    /** The last place that it saw or heard something at. */
    context: { clue: Point | null };
    events: Tick<Sensors> | Noise | { type: 'alarm' };
  },
  actions: actionsNamed(
    'walkToNextCorner',
    'walkToClue',
    'runToClue',
    'runToLoot',
    'runToBell',
    'halt',
    'faceClue',
    'lookAround',
    'shout',
    'grab',
    'ringBell',
  ),
  // Delays count ticks. `Math.random` comes from the match's seed, so each seed is another night.
  delays: { rest: () => 60 + Math.floor(Math.random() * 120) },
});

export const guardMachine = createMachine({
  id: 'guard',
  context: { clue: null },
  initial: 'onDuty',
  states: {
    onDuty: {
      initial: 'patrolling',
      on: {
        tick: {
          guard: when({ thief: true }),
          actions: assign({ clue: ({ event }) => event.sensors.thief }),
          target: 'staring',
        },
        noise: {
          actions: assign({ clue: ({ event: { x, y, floor } }) => ({ x, y, floor }) }),
          target: '.investigating',
        },
        alarm: '.combing',
      },
      states: {
        patrolling: {
          entry: 'walkToNextCorner',
          on: { tick: { guard: when({ arrived: true, thief: false }), target: 'resting' } },
        },
        resting: { after: { rest: 'patrolling' } },
        investigating: {
          entry: 'walkToClue',
          on: { tick: { guard: when({ arrived: true, thief: false }), target: 'searching' } },
          // The clue may lie behind a wall.
          after: { 480: 'patrolling' },
        },
        combing: {
          entry: 'runToLoot',
          on: { tick: { guard: when({ arrived: true, thief: false }), target: 'searching' } },
          after: { 480: 'patrolling' },
        },
        searching: {
          on: { tick: { guard: when({ thief: false }), actions: 'lookAround' } },
          after: { 150: 'patrolling' },
        },
      },
    },
    staring: {
      entry: 'halt',
      on: {
        tick: [
          { guard: when({ sure: true }), target: 'chasing' },
          { guard: when({ thief: false }), target: 'onDuty.investigating' },
          { actions: [assign({ clue: ({ event }) => event.sensors.thief }), 'faceClue'] },
        ],
      },
    },
    chasing: {
      entry: 'shout',
      on: {
        tick: [
          {
            guard: when({ thief: true }),
            actions: [assign({ clue: ({ event }) => event.sensors.thief }), 'runToClue', 'grab'],
          },
          { guard: when({ arrived: true }), target: 'raisingAlarm' },
        ],
      },
    },
    raisingAlarm: {
      entry: 'runToBell',
      on: {
        tick: [
          { guard: when({ thief: true }), target: 'chasing' },
          { guard: when({ arrived: true }), actions: 'ringBell', target: 'onDuty' },
        ],
      },
    },
  },
});
