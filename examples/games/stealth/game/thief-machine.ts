// The bot that plays the thief. It waits while a person has taken over.
import { when, type Tick } from 'isorama/game';
import { createMachine } from 'xstate';

interface Sensors {
  /** A guard could soon see where it stands. */
  exposed: boolean;
  /** No guard watches the next stretch of its way. */
  wayIsClear: boolean;
  hunted: boolean;
  hasCoin: boolean;
}

const flee = { guard: when({ hunted: true }), target: 'fleeing' };
const hide = { guard: when({ exposed: true }), target: 'hiding' };

export const thiefMachine = createMachine({
  id: 'thief',
  types: {} as { events: Tick<Sensors> },
  initial: 'sneaking',
  states: {
    sneaking: {
      on: {
        tick: [
          flee,
          hide,
          { guard: when({ wayIsClear: false }), target: 'freezing' },
          { actions: 'sneakOn' },
        ],
      },
    },
    // It keeps still for a moment, so that it does not dither at the edge of a cone.
    freezing: { entry: 'halt', on: { tick: [flee, hide] }, after: { 20: 'waiting' } },
    waiting: {
      on: { tick: [flee, hide, { guard: when({ wayIsClear: true }), target: 'sneaking' }] },
      after: { 150: 'distracting' },
    },
    distracting: {
      on: {
        tick: [
          { guard: when({ hasCoin: true }), actions: 'distract', target: 'waiting' },
          { target: 'waiting' },
        ],
      },
    },
    // These two look for cover again and again, since guards move.
    hiding: {
      entry: 'creepToCover',
      on: { tick: flee },
      after: { 20: 'sneaking' },
    },
    fleeing: { entry: 'runAway', after: { 20: 'sneaking' } },
  },
});
