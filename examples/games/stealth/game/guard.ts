import { along, nodeRef, rotated, toTicks, type Point, type Unit } from 'isorama/game';
import { Bell, isAlarmOn } from './bell';
import { guardMachine } from './guard-machine';
import { Loot } from './loot';
import { defineNode, defineRole, GUARDS, type World } from './setup';

/** The share of its speed that a guard walks at. */
const WALK = 0.42;
const REACH = 70;
const SHOUT_RANGE = 700;

export const Patrol = defineNode({
  description: 'A round for a guard. After its last corner comes its first.',
  color: '#ff9d5c',
  shape: 'polyline',
});

export function sightOf({ facing }: Unit, world: World) {
  const { sightRange, sightDegrees, alarmSight } = world.settings;
  return { facing, range: sightRange * (isAlarmOn(world) ? alarmSight : 1), degrees: sightDegrees };
}

function thiefSeenBy(guard: Unit, world: World): Point | null {
  const sight = sightOf(guard, world);
  const isSeen = (thief: Unit) =>
    world.canSee(guard, thief, sight) || world.canSee(guard, thief, { range: REACH });
  return world.units('thief').find(isSeen)?.position ?? null;
}

export const guard = defineRole({
  description: 'Walks a patrol, looks into noises, and chases the thief.',
  team: GUARDS,
  look: 'soldier',
  stats: { speed: 320 },
  properties: { patrol: nodeRef('Patrol').describe('The round that it walks.') },
  signals: ['shouted'],
  // `suspicion` goes from 0 to 1 while it watches the thief.
  state: () => ({ corner: 0, suspicion: 0 }),

  start(self, world) {
    const { points } = self.properties.patrol;
    self.state.corner = Math.floor(world.random() * points.length);
    self.teleport(points[self.state.corner]);
  },

  tick(self, world) {
    const step = 1 / toTicks(world.settings.noticeSeconds);
    const change = thiefSeenBy(self, world) ? step : -step / 4;
    self.state.suspicion = Math.min(1, Math.max(0, self.state.suspicion + change));
  },

  machine: guardMachine,
  sensors: {
    arrived: (self) => self.arrived || self.blocked,
    thief: thiefSeenBy,
    sure: (self) => self.state.suspicion === 1,
  },
  actions: {
    walkToNextCorner(self) {
      const { points } = self.properties.patrol;
      self.state.corner = (self.state.corner + 1) % points.length;
      self.goTo(points[self.state.corner], WALK);
    },
    walkToClue: (self, _, { context }) => self.goTo(context.clue, WALK * 1.3),
    runToClue: (self, _, { context }) => self.goTo(context.clue),
    runToLoot: (self, world) => self.goTo(world.pick(world.nodes(Loot)), WALK * 1.8),
    runToBell: (self, world) => self.goTo(world.nearest(self, world.nodes(Bell))),
    ringBell: (self, world) => world.nearest(self, world.nodes(Bell), 200)?.do('ring'),
    halt: (self) => self.stop(),
    faceClue: (self, _, { context }) => self.face(context.clue ?? self),
    lookAround: (self) => self.face(along(self, rotated(self.facing, 2.4), 100)),
    shout(self, world, { context }) {
      const at = context.clue ?? self.position;
      world.record('spotted', at);
      world.flash(self, 120);
      world.noise(at, SHOUT_RANGE);
      self.emit('shouted');
    },
    grab(self, world) {
      const [thief] = world.unitsNear(self, REACH, 'thief');
      if (!thief) return;
      world.record('caught', thief);
      world.end({ ending: 'caught', winner: GUARDS });
    },
  },

  gizmo(self, draw, world) {
    const isHunting = self.isIn('chasing') || self.isIn('raisingAlarm');
    const isCalm = self.isIn('onDuty.patrolling') || self.isIn('onDuty.resting');
    const color = isHunting ? '#ff5a4f' : isCalm ? '#ffe94d' : '#ff9a2e';
    draw.cone(self, sightOf(self, world), color);
    if (!isCalm) draw.text(self, isHunting ? '!' : '?', color);
  },
});
