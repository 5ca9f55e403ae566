import { z } from 'isorama/game';
import { defineNode, THIEVES } from './setup';

const GLOW = 50;
const COIN_TICKS = 240;

export const Loot = defineNode({
  description: 'The thief must take all of these before leaving.',
  look: 'gold',
  properties: {
    clatter: z.number().min(0).default(0).describe('How far it is heard when it is taken.'),
  },
  entered(self, world, unit) {
    if (unit.role !== 'thief') return;
    world.state.stolen++;
    world.record('stolen', self);
    world.noise(self, self.properties.clatter);
    world.flash(self, Math.max(GLOW, self.properties.clatter));
    world.remove(self);
  },
  gizmo: (self, draw) => draw.disc(self, GLOW),
});

export const Exit = defineNode({
  description: 'The thief wins by coming here with all the loot.',
  color: '#6ee7a0',
  shape: 'rectangle',
  entered(_, world, unit) {
    if (unit.role === 'thief' && world.nodes(Loot).length === 0)
      world.end({ ending: 'escaped', winner: THIEVES });
  },
  gizmo(self, draw, world) {
    const color = world.nodes(Loot).length === 0 ? '#6ee7a0' : '#c9d1dc';
    draw.area(self.points, color);
    draw.text(self, 'Exit', color);
  },
});

export const Coin = defineNode({
  description: 'A thrown coin. Guards who hear it fall come to look.',
  signals: ['forgotten'],
  start(self, world) {
    world.noise(self, world.settings.coinRange);
    world.flash(self, world.settings.coinRange);
    world.record('coin', self);
    self.after(COIN_TICKS, 'forgotten');
  },
  on: { forgotten: (self, world) => world.remove(self) },
  gizmo: (self, draw) => draw.disc(self, 14),
});
