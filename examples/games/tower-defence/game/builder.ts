import { when, type Point, type Tick, type Unit } from 'isorama/game';
import { createMachine } from 'xstate';
import { choosePlan, type Plan } from './plans';
import { DEFENDERS, defineRole, type World } from './setup';
import { build, costOf, type TowerClass } from './towers';

const REACH = 320;
/** The bot comes this near before it builds. */
const WORKING_RANGE = 150;

/** The bot that plays the builder. It waits while a person has taken over. */
const machine = createMachine({
  id: 'builder',
  types: {} as { events: Tick<{ hasPlan: boolean; atSite: boolean; canPay: boolean }> },
  initial: 'planning',
  states: {
    planning: {
      entry: 'plan',
      on: { tick: { guard: when({ hasPlan: true }), target: 'walking' } },
      // With nothing left to build, it looks again now and then.
      after: { 120: { target: 'planning', reenter: true } },
    },
    walking: {
      entry: 'walkToSite',
      on: { tick: { guard: when({ atSite: true }), target: 'saving' } },
      after: { 600: 'planning' },
    },
    saving: {
      entry: 'halt',
      on: { tick: { guard: when({ canPay: true }), target: 'building' } },
    },
    building: { after: { 30: { actions: 'buildPlan', target: 'planning' } } },
  },
});

function buildInReach(self: Unit, world: World, kind: TowerClass, at: Point | undefined): void {
  if (!at || world.distance(self, at) > REACH) return;
  self.face(at);
  build(kind, at, world);
}

export const builder = defineRole({
  description: 'Builds towers on plots. A person can take it over.',
  team: DEFENDERS,
  look: 'crew',
  stats: { speed: 320 },
  state: () => ({ plan: null as Plan | null }),

  keys: { left: 'buildArrows', q: 'buildArrows', e: 'buildCannon' },
  machine,
  sensors: {
    hasPlan: ({ state }) => state.plan !== null,
    atSite: (self, world) => world.distance(self, self.state.plan ?? self) < WORKING_RANGE,
    canPay: ({ state: { plan } }, world) => !!plan && world.state.gold >= costOf(plan.kind, world),
  },
  actions: {
    // A person's. `at` is where they point.
    buildArrows: (self, world, { at }) => buildInReach(self, world, 'ArrowTower', at),
    buildCannon: (self, world, { at }) => buildInReach(self, world, 'Cannon', at),

    // The bot's.
    plan: (self, world) => void (self.state.plan = choosePlan(self, world)),
    walkToSite: (self) => self.goTo(self.state.plan),
    halt: (self) => self.stop(),
    buildPlan(self, world) {
      const { plan } = self.state;
      if (plan) buildInReach(self, world, plan.kind, plan);
    },
  },

  gizmo(self, draw) {
    if (self.isDriven) draw.circle(self, REACH, '#ffffff');
    else if (self.state.plan) draw.line([self, self.state.plan], '#8fd3ff');
  },
});
