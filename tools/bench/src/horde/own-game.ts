// A project's game for the `roles` suite. It is kept as text, and loaded as a user's would be.

/** The machines, which the peer runs too. `xstate` is that module. */
export const MACHINES = `
const { assign, createMachine } = xstate;

// It walks between two places, counts its laps, and turns on a thief that comes near.
const patrol = (more = []) => createMachine({
  context: { laps: 0, steps: 0, lastSeen: null },
  initial: 'patrolling',
  states: {
    patrolling: {
      entry: 'walkOn',
      on: { tick: [
        {
          guard: ({ event }) => event.sensors.thief !== null,
          actions: assign({ lastSeen: ({ event }) => event.sensors.thief }),
          target: 'searching',
        },
        {
          guard: ({ event, context }) => event.sensors.arrived && context.laps < 1e6,
          actions: [assign({ laps: ({ context }) => context.laps + 1 }), 'walkOn'],
        },
        ...more,
      ] },
    },
    searching: { entry: 'search', after: { 300: 'patrolling' } },
  },
});
const machines = {
  guard: patrol(),
  counter: patrol([{ actions: assign({ steps: ({ context }) => context.steps + 1 }) }]),
};`;

export const GAME = `
import { defineGame, defineRole } from 'isorama/game';
import * as xstate from 'xstate';
${MACHINES}
const guard = defineRole({
  stats: { speed: 250 },
  team: 1,
  state: (self) => ({ x: self.x, y: self.y }),
  sensors: {
    arrived: (self) => self.arrived,
    thief: (self, world) => {
      const thief = world.player;
      return thief && world.distance(self, thief) < 300 ? { x: thief.x, y: thief.y } : null;
    },
  },
  actions: {
    walkOn: (self, world) =>
      self.goTo({ x: self.state.x + 2000 * world.random() - 1000, y: self.state.y + 2000 * world.random() - 1000 }),
    search: (self, world, { context }) => self.goTo(context.lastSeen),
  },
  machine: machines.guard,
});

export default defineGame({
  config: { 'match.endsOnWin': false },
  roles: {
    thief: defineRole({
      keys: {},
      stats: { health: 1e9 },
      tick: (self, world) => self.arrived && self.goTo({ x: 25600 * world.random(), y: 25600 * world.random() }),
    }),
    guard,
    counter: defineRole({ extends: 'guard', machine: machines.counter }),
    brute: defineRole({ extends: 'monster', stats: { health: 600, speed: 200 } }),
  },
});`;
