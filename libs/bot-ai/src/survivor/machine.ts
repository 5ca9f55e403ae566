import { actionsNamed, when, type Mind, type TickEvent } from '@isorama/sim-core';
import { setup } from 'xstate';

// Finding a way is slow, so a sensor is read only when a guard asks for it, and else shows as off.
// So is each of a system that `survivor.systems` has switched off.
const sensors = {
  inDanger: 'The danger is high.',
  hurtInFight: 'It is badly hurt, and a foe is near.',
  pressingOn: 'It is out of patience, has work to do, and is not hurt.',
  onStairs: 'It is on stairs.',
  flanked: 'Foes stand on opposite sides of it.',
  tooClose: 'A foe in view is inside its spacing.',
  loneFoeComing: 'That is the only one, and is coming to its ready melee blow.',
  inHazard: 'It stands in a harmful zone.',
  impatient: 'Foes and loot have held it up for too long.',
  wayToFinish: 'It has a way to a goal, an ending or an exit that it has seen.',
  wayToRefuge: 'A door is about to shut it in, and it has a way out.',
  wayToDrop: 'It has a way to a useful drop in view, which no foe guards.',
  wayToFoe: 'It has work to do, and a way to a foe in view.',
  wayToWaypoint: 'It is on a Route, and has a way to the next point.',
  wayToTask: 'It has a way to a key, a switch or a door that it has seen.',
  wayToUnseen: 'It has a way to ground that it has not seen.',
  wayToLastTask: 'It has a way to something else that could open the level.',
  outOfIdeas: 'The level has logic, and nothing in that is left to try for now.',
  wayToLastFoe: 'It has a way to a foe anywhere.',
  wayToSafety: 'It has a way out of a harmful zone.',
  wayToPatrol: 'It has a way to ground that it has not trodden lately.',
  packInRange: 'Its area skill is ready, and would hit a pack.',
  foeInMelee: 'Its melee blow is ready, and would land.',
  foeInRange: 'Its projectile is ready, and it sees a foe in range.',
  manaLow: 'Its mana is below its reserve.',
  loneFoeNear: 'That foe is inside its spacing, and in no pack.',
  needsHealth: 'Its health is low, and it has a flask ready.',
  needsMana: 'Its mana is low in a fight, and it has a flask ready.',
};
export type SurvivorSensor = keyof typeof sensors;

const ACTIONS = [
  ...['flee', 'backOff', 'standGround', 'walk', 'climb', 'rest', 'dropWork'],
  ...['blast', 'strike', 'shoot', 'drinkHealth', 'drinkMana'],
] as const;
export type SurvivorAction = (typeof ACTIONS)[number];

const reads = when<SurvivorSensor>;

const choice = <State extends string>(
  wanted: Parameters<typeof reads>[0],
  state: State,
  ...actions: SurvivorAction[]
) => ({ guard: reads(wanted), target: `.${state}` as const, actions });

const machine = setup({
  types: { events: {} as TickEvent<SurvivorSensor> },
  actions: actionsNamed(...ACTIONS),
}).createMachine({
  id: 'survivor',
  type: 'parallel',
  states: {
    feet: {
      description: 'On each tick, does the first of these that applies.',
      initial: 'resting',
      on: {
        tick: [
          choice({ inDanger: true, pressingOn: false }, 'fleeing', 'flee'),
          choice({ hurtInFight: true }, 'fleeing', 'flee'),
          choice({ onStairs: true }, 'climbing', 'climb'),
          choice({ flanked: true, pressingOn: false }, 'backingOff', 'backOff'),
          choice(
            { tooClose: true, loneFoeComing: false, pressingOn: false },
            'backingOff',
            'backOff',
          ),
          choice(
            { loneFoeComing: true, inHazard: false, pressingOn: false },
            'bracing',
            'standGround',
          ),
          choice({ wayToFinish: true }, 'finishing', 'walk'),
          choice({ wayToRefuge: true }, 'escaping', 'walk'),
          choice({ impatient: false, wayToDrop: true }, 'looting', 'walk'),
          choice({ impatient: false, wayToFoe: true }, 'hunting', 'walk'),
          choice({ wayToWaypoint: true }, 'patrolling', 'walk'),
          choice({ wayToTask: true }, 'opening', 'walk'),
          choice({ wayToUnseen: true }, 'exploring', 'walk'),
          choice({ wayToLastTask: true }, 'opening', 'walk'),
          choice({ outOfIdeas: true, wayToSafety: true }, 'escaping', 'walk'),
          choice({ outOfIdeas: true }, 'resting', 'rest'),
          choice({ wayToLastFoe: true }, 'hunting', 'dropWork', 'walk'),
          choice({ wayToSafety: true }, 'escaping', 'dropWork', 'walk'),
          choice({ wayToPatrol: true }, 'patrolling', 'dropWork', 'walk'),
          { target: '.resting', actions: ['dropWork', 'rest'] },
        ],
      },
      states: {
        fleeing: { description: 'Runs, by a way that leads into no other group.' },
        backingOff: { description: 'Keeps its spacing, or slips out from between foes.' },
        bracing: { description: 'Stands, and lets a lone foe come to its blade.' },
        finishing: { description: 'Heads for the end of the level.' },
        looting: { description: 'Fetches a drop.' },
        hunting: { description: 'Goes after a foe.' },
        opening: { description: 'Fetches a key, uses a switch or tries a door.' },
        exploring: { description: 'Heads for the nearest ground that it has not seen.' },
        escaping: { description: 'Leaves a harmful zone, or a room that is about to shut.' },
        patrolling: { description: 'Walks its Route, or else the whole map.' },
        resting: { description: 'Has nowhere to go.' },
        climbing: { description: 'Goes on to the end of the stairs that it is on.' },
      },
    },
    hands: {
      description: 'Casts the first of these that it can. Low mana is kept for a pack.',
      on: {
        tick: [
          { guard: reads({ packInRange: true }), actions: 'blast' },
          { guard: reads({ foeInMelee: true }), actions: 'strike' },
          { guard: reads({ foeInRange: true, manaLow: false }), actions: 'shoot' },
          { guard: reads({ foeInRange: true, loneFoeNear: true }), actions: 'shoot' },
        ],
      },
    },
    flasks: {
      on: {
        tick: [
          { guard: reads({ needsHealth: true }), actions: 'drinkHealth' },
          { guard: reads({ needsMana: true }), actions: 'drinkMana' },
        ],
      },
    },
  },
});

/** All the survivor bot's decisions. Its systems only sense, and carry these out. */
export const survivorMind: Mind<SurvivorSensor> = { machine, sensors };
