import { object } from '../../match/src/code/game.testkit';

/** A thief crosses the map, and may be spotted. On line 3, `tick` is more code for each tick, and `top` for the file. */
export const heist = (tick = '', top = '') => `${top} const more = (world) => { ${tick} };
const thief = defineRole({
  stats: { speed: 300 },
  actions: { flee: (self) => self.goTo({ x: self.x + 1000, y: self.y }) },
  machine: createMachine({ entry: 'flee' }),
});
const guard = defineRole({ team: 1 });
export default defineGame({
  roles: { thief, guard },
  settings: { risk: z.number().default(0.01) },
  state: () => ({ alarms: 0 }),
  tick(world) {
    more(world);
    const [runner] = world.units('thief');
    if (Math.random() < world.settings.risk) {
      world.record('spotted', runner);
      console.log('alarm', ++world.state.alarms);
    }
    if (world.state.alarms >= 3) world.end({ ending: 'caught', winner: 1 });
    else if (world.tick >= 200) world.end({ ending: 'escaped' });
  },
});`;

export const HEIST_OBJECTS = [
  { ...object(1, 'Unit', 2.5, 10.5, { role: 'thief' }), name: 'Thief' },
  { ...object(2, 'Unit', 10.5, 2.5, { role: 'guard' }), name: 'Guard' },
];

/** A game that uses what engines could disagree on: maths, randomness, context and timers. */
export const WANDERERS = `
const wanderer = defineRole({
  sensors: { arrived: (self) => self.arrived },
  actions: {
    wander(self, world, { context: { angle } }) {
      const reach = 300 * Math.exp(-Math.random()) ** 1.5;
      self.goTo({ x: self.x + reach * Math.cos(angle), y: self.y + reach * Math.sin(angle) });
    },
  },
  machine: createMachine({
    context: { angle: 0 },
    initial: 'resting',
    states: {
      resting: { after: { 7: 'walking' } },
      walking: {
        entry: [assign({ angle: ({ context }) => context.angle + 6 * Math.random() }), 'wander'],
        on: { tick: { guard: ({ event }) => event.sensors.arrived, target: 'resting' } },
      },
    },
  }),
});
export default defineGame({
  roles: { thief: wanderer, guard: defineRole({ team: 1 }) },
  signals: ['bell'],
  state: () => ({ bearing: 0 }),
  start: (world) => void world.after(20, 'bell'),
  on: {
    bell(world) {
      const [thief] = world.units('thief');
      world.state.bearing += Math.atan2(thief.y, thief.x) + Math.log(1 + world.tick);
      world.record('bearing', thief, 1 + Math.sin(world.state.bearing));
      world.after(10 + Math.floor(20 * Math.random()), 'bell');
    },
  },
});`;
