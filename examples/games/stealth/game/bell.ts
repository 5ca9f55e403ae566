import { toTicks, z, type Point, type Signal } from 'isorama/game';
import { defineNode, type World } from './setup';

const RED = '#ff5a4f';

export const isAlarmOn = (world: World) => world.tick < world.state.alarmUntil;

export const Bell = defineNode({
  description: 'While it rings, guards run to check the loot, and see farther.',
  color: RED,
  look: 'depot',
  properties: {
    earshot: z.number().min(0).default(1100).describe('A shout from this near sets it off.'),
  },
  signals: ['alarm'],
  // A guard who is too far to be heard runs here, once it has lost the thief.
  on: {
    shouted(self, world, guard: Signal & Point) {
      if (world.distance(self, guard) <= self.properties.earshot) self.do('ring');
    },
  },
  actions: {
    ring(self, world) {
      if (isAlarmOn(world)) return;
      world.state.alarmUntil = world.tick + toTicks(world.settings.alarmSeconds);
      world.record('alarm', self);
      self.emit('alarm');
    },
  },
  gizmo(self, draw, world) {
    if (!isAlarmOn(world)) return;
    // Rings that spread for as long as it sounds.
    for (const lead of [0, 20]) draw.circle(self, ((world.tick + lead) % 40) * 8, RED);
    draw.text(self, 'Alarm!', RED);
  },
});
