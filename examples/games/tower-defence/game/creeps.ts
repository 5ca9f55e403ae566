import { nodeRef, when, z, type Tick } from 'isorama/game';
import { createMachine } from 'xstate';
import { CREEPS, defineNode, defineRole } from './setup';

/** A creep turns for the next corner from this near, so that a crowd does not queue for one spot. */
const CORNER_RANGE = 45;

export const Lane = defineNode({
  description: 'Creeps come in at its start, and take lives at its end.',
  color: '#ff8a65',
  shape: 'polyline',
  properties: { firstWave: z.int().min(1).default(1).describe('The wave that opens it.') },
  gizmo(self, draw, world) {
    const { firstWave } = self.properties;
    const isOpen = world.state.wave + 1 >= firstWave;
    draw.line(self.points, isOpen ? '#d9694a' : '#b9a184');
    if (!isOpen) draw.text(self, `Opens at wave ${firstWave}`, '#ffffff');
  },
});

export const creep = defineRole({
  description: 'Walks its lane to the gate.',
  team: CREEPS,
  look: 'monster',
  stats: { health: 60, speed: 150 },
  properties: {
    lane: nodeRef('Lane').describe('The lane that it walks.'),
    bounty: z.int().min(0).default(5).describe('The gold for killing it.'),
    harm: z.int().min(0).default(1).describe('The lives that it takes at the gate.'),
  },
  state: () => ({ corner: 0 }),

  machine: createMachine({
    id: 'creep',
    types: {} as { events: Tick<{ atCorner: boolean; onLastLeg: boolean }> },
    initial: 'marching',
    states: {
      marching: {
        entry: 'march',
        on: {
          tick: [
            { guard: when({ atCorner: true, onLastLeg: true }), target: 'through' },
            { guard: when({ atCorner: true }), actions: 'march' },
          ],
        },
      },
      through: { entry: 'breakIn', type: 'final' },
    },
  }),
  sensors: {
    atCorner: (self, world) =>
      self.arrived ||
      world.distance(self, self.properties.lane.points[self.state.corner]) < CORNER_RANGE,
    onLastLeg: (self) => self.state.corner === self.properties.lane.points.length - 1,
  },
  actions: {
    march: (self) => self.goTo(self.properties.lane.points[++self.state.corner]),
    breakIn(self, world) {
      world.state.lives = Math.max(0, world.state.lives - self.properties.harm);
      world.record('leaked', self);
      world.flash(self, 120);
      world.remove(self);
    },
  },

  died(self, world) {
    world.state.gold += self.properties.bounty;
    world.record('killed', self);
  },
});

export const runner = defineRole({
  description: 'A quick, frail creep.',
  extends: 'creep',
  look: 'animal',
  stats: { health: 35, speed: 260 },
});

export const brute = defineRole({
  description: 'A slow, tough creep.',
  extends: 'creep',
  look: 'soldier',
  stats: { health: 220, speed: 110, radius: 26 },
  properties: {
    bounty: z.int().min(0).default(14).describe('The gold for killing it.'),
    harm: z.int().min(0).default(2).describe('The lives that it takes at the gate.'),
  },
});
