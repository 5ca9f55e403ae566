import { along, directionTo, type Point, type Unit } from 'isorama/game';
import { coverFor, decoyFor, escapeFor, isWatched, stepsToward } from './cover';
import { Coin, Exit, Loot } from './loot';
import { defineRole, THIEVES, type World } from './setup';
import { thiefMachine } from './thief-machine';

/** The share of its speed at which it makes no sound. */
const CREEP = 0.6;
const FOOTSTEP_TICKS = 20;
const THROW_RANGE = 800;
const STEPS_AHEAD = 4;

const goalOf = (self: Unit, world: World): Point =>
  world.nearest(self, world.nodes(Loot)) ?? world.nearest(self, world.nodes(Exit)) ?? self;

const wayAhead = (self: Unit, world: World) =>
  stepsToward(self, goalOf(self, world), STEPS_AHEAD, world);

function throwCoin(self: Unit, world: World, aim: Point | undefined): void {
  if (!aim || world.state.coins === 0) return;
  const at = along(self, directionTo(self, aim), Math.min(THROW_RANGE, world.distance(self, aim)));
  world.state.coins--;
  world.flash(self, at);
  world.addNode(Coin, at);
}

export const thief = defineRole({
  description: 'Creeps unheard, or runs and is heard. A person can take it over.',
  team: THIEVES,
  look: 'scout',
  stats: { speed: 330 },
  state: () => ({ running: false, topSpeed: 0 }),
  start: (self) => void (self.state.topSpeed = self.speed),

  tick(self, world) {
    self.speed = self.state.topSpeed * (self.state.running ? 1 : CREEP);
    if (!self.state.running || self.moved === 0 || world.tick % FOOTSTEP_TICKS !== 0) return;
    world.noise(self, world.settings.footstepRange);
    world.flash(self, world.settings.footstepRange);
  },

  keys: { q: 'throwCoin', space: 'switchPace' },
  machine: thiefMachine,
  sensors: {
    exposed: isWatched,
    wayIsClear: (self, world) => !wayAhead(self, world).some((step) => isWatched(step, world)),
    hunted: (self, world) =>
      world.unitsNear(self, 900, 'guard').some((guard) => guard.isIn('chasing')),
    hasCoin: (_, world) => world.state.coins > 0,
  },
  actions: {
    // A person's. `at` is where they point.
    throwCoin: (self, world, { at }) => throwCoin(self, world, at),
    switchPace: (self) => void (self.state.running = !self.state.running),

    // The bot's.
    sneakOn(self, world) {
      self.state.running = false;
      self.goTo(goalOf(self, world));
    },
    creepToCover(self, world) {
      self.state.running = false;
      self.goTo(coverFor(self, goalOf(self, world), world));
    },
    runAway(self, world) {
      self.state.running = true;
      self.goTo(escapeFor(self, goalOf(self, world), world));
    },
    halt: (self) => self.stop(),
    distract: (self, world) => throwCoin(self, world, decoyFor(self, goalOf(self, world), world)),
  },

  gizmo(self, draw, world) {
    if (!self.isDriven) draw.line([self, ...wayAhead(self, world)], '#8fd3ff');
  },
});
