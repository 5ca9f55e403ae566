// What New Role, New Node and New Script write. Each works as it is, in any scene.

/** `name` is its key in the game, and `variable` what its file exports. */
export interface Naming {
  name: string;
  variable: string;
}

export const roleExample = ({ name, variable }: Naming) =>
  `import { along, defineRole, rotated, when, z } from 'isorama/game';
import { createMachine } from 'xstate';

// Lengths are world units, and a second is 60 ticks.
export const ${variable} = defineRole({
  description: 'Strolls about the place where it starts.',
  // What a designer can set in the inspector.
  properties: { leash: z.number().min(0).default(300).describe('How far it strays.') },
  stats: { health: 100, speed: 200 },
  state: ({ position }) => ({ home: position }),
  // What its machine knows, and what it can do.
  sensors: { arrived: (self) => self.arrived || self.blocked },
  actions: {
    stroll(self, world) {
      const direction = rotated({ x: 1, y: 0 }, 360 * world.random());
      self.goTo(along(self.state.home, direction, self.properties.leash));
    },
  },
  machine: createMachine({
    id: '${name}',
    initial: 'resting',
    states: {
      resting: { after: { 60: 'walking' } },
      walking: {
        entry: 'stroll',
        on: { tick: { guard: when({ arrived: true }), target: 'resting' } },
      },
    },
  }),
  gizmo: (self, draw) => draw.circle(self.state.home, self.properties.leash),
});
`;

export const nodeExample = ({ name, variable }: Naming) =>
  `import { defineNode, z } from 'isorama/game';

// Lengths are world units, and a second is 60 ticks.
export const ${variable} = defineNode({
  description: 'Gives a signal when a unit comes near.',
  color: '#ffd24d',
  // What a designer can set in the inspector.
  properties: { range: z.number().min(0).default(300).describe('How far it notices.') },
  state: () => ({ occupied: false }),
  // Machines, other nodes and links can wait for these.
  signals: ['noticed'],
  tick(self, world) {
    const [unit] = world.unitsNear(self, self.properties.range);
    if (unit && !self.state.occupied) {
      self.emit('noticed');
      // A playtest counts these, and maps where they happen.
      world.record('${name}', unit);
    }
    self.state.occupied = unit !== undefined;
  },
  gizmo: (self, draw) => draw.circle(self, self.properties.range, '#ffd24d'),
});
`;

export const SCRIPT_EXAMPLE = `import type { Bot, Routine } from 'isorama/bot-ai';

// Wanders, and shoots at the foes that it sees. Each \`yield*\` waits until that action is done.
export default function* (bot: Bot): Routine {
  bot.log('Ready');
  for (;;) {
    const [foe] = bot.visible(bot.foes(bot.me.range));
    if (foe === undefined) {
      yield* bot.turn(120 * bot.random() - 60);
      yield* bot.step('forward');
    } else if (bot.me.rounds === 0) {
      yield* bot.reload();
    } else if (yield* bot.aim(foe)) {
      yield* bot.fire();
    }
  }
}
`;

export const EMPTY_GAME = `// Your game. \`isorama.json\` names this file.
import { defineGame } from 'isorama/game';

export default defineGame({
  nodes: {},
  roles: {},
});
`;
