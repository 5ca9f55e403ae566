import { toTicks } from 'isorama/game';
import { defineNode, type World } from './setup';

const RED = '#ff5a4f';

export const isAlarmOn = (world: World) => world.tick < world.state.alarmUntil;

export const Bell = defineNode({
  description: 'A guard who loses the thief rings it. All guards then search, and see farther.',
  color: RED,
  look: 'depot',
  signals: ['alarm'],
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
