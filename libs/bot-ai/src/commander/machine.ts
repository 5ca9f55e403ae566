import { actionsNamed, delaysNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';

const sensors = {
  hasArmy: 'It has a soldier.',
  threatened: 'A foe is near one of its barracks, or is striking one of its buildings.',
  hasForce: 'It has a target, and enough fit soldiers for its smallest attack.',
  goodOdds: 'Its strength times its aggression matches the foe’s, or its patience is out.',
  waveFull: 'It has more soldiers for each attack that has taken nothing.',
  wantsLand: 'It wants another building, one is neutral, and it has a party to send.',
  landFirst: 'Its expansion is at least its aggression.',
  afield: 'Some of the force that it sent out are alive.',
  underWay: 'That force has yet to take its objective.',
  assault: 'That objective is an attack, and not an expansion.',
  battered: 'That force’s mean health, with its fallen at 0, is below the retreat threshold.',
  overdue: 'It has been in this phase for too long.',
  stalled: 'Too many decisions in a row have made no progress.',
};
export type CommanderSensor = keyof typeof sensors;

type Event = TickEvent<CommanderSensor> | { type: 'orders' };
type Guard = (args: { event: Event }) => boolean;

/** Only ticks have guards. */
const reads = (wanted: Partial<Record<CommanderSensor, boolean>>) => when(wanted) as Guard;
const isDeadlocked: Guard = ({ event }) =>
  event.type === 'tick' && (event.sensors.overdue || event.sensors.stalled);
const hasForce = reads({ hasForce: true });

const ACTIONS = ['musterAttack', 'musterParty', 'soundRetreat', 'standDown', 'recover'] as const;
export type CommanderAction = (typeof ACTIONS)[number];

const BEHAVIOURS = ['defend', 'retreat', 'production', 'attack', 'gather'] as const;
export type BehaviourName = (typeof BEHAVIOURS)[number];

/** What a phase does when it is time to give orders. */
const does = (...actions: BehaviourName[]) => ({ orders: { actions } });

const toIdle = { guard: 'noArmy', target: 'idle' } as const;
const toDefending = { guard: 'threatened', target: 'defending' } as const;
const recovers = { guard: 'deadlocked', target: 'gathering', actions: 'recover' } as const;
const inTheField = [
  toIdle,
  toDefending,
  { guard: 'battered', target: 'retreating' },
  { guard: 'objectiveOver', target: 'gathering' },
  recovers,
] as const;

const machine = setup({
  types: { events: {} as Event },
  guards: {
    hasArmy: reads({ hasArmy: true }),
    noArmy: reads({ hasArmy: false }),
    threatened: reads({ threatened: true }),
    landFirst: reads({ wantsLand: true, landFirst: true }),
    readyToAttack: reads({ hasForce: true, goodOdds: true, waveFull: true }),
    wantsLand: reads({ wantsLand: true }),
    battered: reads({ battered: true }),
    objectiveOver: reads({ underWay: false }),
    forceLost: reads({ afield: false }),
    resumeAttack: reads({ threatened: false, underWay: true, assault: true }),
    resumeExpansion: reads({ threatened: false, underWay: true, assault: false }),
    allClear: reads({ threatened: false }),
    deadlocked: isDeadlocked,
    deadlockedWithForce: (tick) => isDeadlocked(tick) && hasForce(tick),
  },
  actions: actionsNamed(...ACTIONS, ...BEHAVIOURS),
  delays: delaysNamed({ retreatTime: 720 }),
}).createMachine({
  id: 'commander',
  initial: 'idle',
  states: {
    idle: {
      description: 'Waits for a soldier.',
      entry: 'standDown',
      on: { tick: [{ guard: 'hasArmy', target: 'gathering' }], ...does('production') },
    },
    gathering: {
      description: 'Brings its army together in front of its base.',
      entry: 'standDown',
      on: {
        tick: [
          toIdle,
          toDefending,
          { guard: 'landFirst', target: 'expanding', actions: 'musterParty' },
          { guard: 'readyToAttack', target: 'attacking', actions: 'musterAttack' },
          { guard: 'wantsLand', target: 'expanding', actions: 'musterParty' },
          {
            guard: 'deadlockedWithForce',
            target: 'attacking',
            actions: ['recover', 'musterAttack'],
          },
          { guard: 'deadlocked', target: 'idle', actions: 'recover' },
        ],
        ...does('production', 'gather'),
      },
    },
    attacking: {
      description: 'Sends its fit soldiers to take a foe’s building.',
      on: { tick: inTheField, ...does('production', 'attack') },
    },
    expanding: {
      description: 'Sends a party to capture a neutral building.',
      on: { tick: inTheField, ...does('production', 'attack') },
    },
    defending: {
      description: 'Sends the nearest soldiers against a threat.',
      on: {
        tick: [
          toIdle,
          { guard: 'resumeAttack', target: 'attacking' },
          { guard: 'resumeExpansion', target: 'expanding' },
          { guard: 'allClear', target: 'gathering' },
          recovers,
        ],
        ...does('defend', 'production'),
      },
    },
    retreating: {
      description: 'Pulls its force back without fighting.',
      entry: 'soundRetreat',
      after: { retreatTime: 'gathering' },
      on: {
        tick: [toIdle, toDefending, { guard: 'forceLost', target: 'gathering' }, recovers],
        ...does('retreat', 'production'),
      },
    },
  },
});

/** A commander's phases. For each decision it gets one tick, and then `orders`. */
export const commanderMind: Mind<CommanderSensor> = { machine, sensors, signals: ['orders'] };

export type Phase = 'idle' | 'gathering' | 'attacking' | 'expanding' | 'defending' | 'retreating';

export const commanderDelays = {
  retreatTime: ({ commanders }: { commanders: { retreatSeconds: number } }) =>
    commanders.retreatSeconds,
};
