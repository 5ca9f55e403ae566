import { toTicks, z, type Point } from 'isorama/game';
import { creep } from './creeps';
import { DEFENDERS, defineNode, type World } from './setup';

export const TOP_LEVEL = 3;

export const Plot = defineNode({
  description: 'A place where a tower can be built.',
  color: '#8fd3ff',
  gizmo: (self, draw) => draw.disc(self, 38, '#8fd3ff'),
});

/** The two towers differ only in their picture and their numbers. */
function defineTower(
  description: string,
  look: 'barracks' | 'depot',
  usual: { range: number; damage: number; seconds: number; blast: number },
) {
  return defineNode({
    description,
    look,
    properties: {
      team: z.int().min(0).max(7).default(DEFENDERS).describe('Whose colour it has.'),
      range: z.number().min(0).default(usual.range).describe('How far it shoots.'),
      damage: z.number().min(0).default(usual.damage).describe('Of a shot, for each level.'),
      seconds: z.number().min(0.05).default(usual.seconds).describe('The time between shots.'),
      blast: z.number().min(0).default(usual.blast).describe('A shot hurts all this near.'),
    },
    state: () => ({ level: 1, readyAt: 0 }),
    start: (self, world) => world.setNav(self, 'solid'),

    tick(self, world) {
      if (world.tick < self.state.readyAt) return;
      const { range, damage, seconds, blast } = self.properties;
      // The weakest in range, since a dead creep takes no lives.
      const [target] = world.unitsNear(self, range, creep).sort((a, b) => a.health - b.health);
      if (!target) return;
      self.state.readyAt = world.tick + toTicks(seconds);
      world.flash(self, target);
      if (blast > 0) world.flash(target.position, blast);
      for (const hit of blast > 0 ? world.unitsNear(target, blast, creep) : [target])
        world.hurt(hit, damage * self.state.level);
    },

    gizmo(self, draw) {
      draw.circle(self, self.properties.range, '#6fa8dc');
      if (self.state.level > 1) draw.text(self, `Level ${self.state.level}`, '#ffffff');
    },
  });
}

export const ArrowTower = defineTower('Shoots often, at one creep.', 'barracks', {
  range: 300,
  damage: 14,
  seconds: 0.55,
  blast: 0,
});

export const Cannon = defineTower('Shoots seldom, and hurts a crowd.', 'depot', {
  range: 260,
  damage: 34,
  seconds: 1.5,
  blast: 110,
});

export type TowerClass = 'ArrowTower' | 'Cannon';

export const towersOf = (world: World) => [...world.nodes(ArrowTower), ...world.nodes(Cannon)];

export const costOf = (kind: string, { settings }: World) =>
  kind === 'Cannon' ? settings.cannonCost : settings.arrowCost;

/** Builds on the plot at a point, or raises the level of the tower there, if there is gold for it. */
export function build(kind: TowerClass, at: Point, world: World): void {
  const tower = world.nearest(at, towersOf(world), world.tileUnits);
  const plot = world.nearest(at, world.nodes(Plot), world.tileUnits);
  const cost = costOf(tower?.class ?? kind, world);
  if (world.state.gold < cost) return;
  if (tower && tower.state.level < TOP_LEVEL) {
    tower.state.level++;
    world.record('upgraded', tower);
  } else if (plot && !tower) {
    world.record('built', world.addNode(kind, plot));
    world.remove(plot);
  } else return;
  world.state.gold -= cost;
  world.flash(tower ?? at, 80);
}
