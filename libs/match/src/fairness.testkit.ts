import { buildingProperties, commanderProperties, createLevel } from '@isorama/packs';
import { createRandom } from '@isorama/sim-core';
import { node, pickup, spawner, unit } from '../../packs/src/arena.testkit';
import { Match } from './match';

// Contests between two equal sides, in a square room that a mirror maps onto itself.

const SIDE = 13;

/** Each is its own inverse. Points are tiles. */
export const MIRRORS = {
  'west to east': ({ x, y }) => ({ x: SIDE - x, y }),
  'north to south': ({ x, y }) => ({ x, y: SIDE - y }),
  'across the screen': ({ x, y }) => ({ x: y, y: x }),
  'about the middle': ({ x, y }) => ({ x: SIDE - x, y: SIDE - y }),
};

/** One side's places, in world units. No mirror leaves one where it is. */
const PLACES = [
  [450, 850],
  [350, 750],
  [550, 950],
];
const FAR = [150, 1050];
const MIDDLE = [650, 650];

const scripts = {
  'hunter.ts': `export default function* (bot) {
    for (;;) {
      const foe = bot.nearest(bot.foes(2000));
      yield* bot.walkUntilVisible(foe);
      yield* bot.aim(foe);
      yield* (bot.me.rounds > 0 ? bot.fire() : bot.reload());
    }
  }`,
  'runner.ts': 'export default function* (bot) { yield* bot.goTo({ x: 650, y: 650 }); }',
};

const squad = (size, role, rest) => (team) => ({
  units: PLACES.slice(0, size).map((at) => unit(role, ...at, { team, ...rest })),
});
const squads = (name, role, rest) => [
  [`one ${name}`, squad(1, role, rest)],
  [`three ${name}s`, squad(3, role, rest)],
];
const goal = (x, y) => node(x - 50, y - 50, { width: 1, height: 1, effect: 'goal', rate: 0 });

export const SIDES = {
  ...Object.fromEntries([
    ...['brawler', 'kiter'].flatMap((kit) =>
      ['easy', 'normal', 'hard'].flatMap((difficulty) =>
        squads(`${difficulty} ${kit}`, 'hero', { kit, difficulty }),
      ),
    ),
    ...['monster', 'soldier', 'survivor'].flatMap((role) => squads(role, role)),
    ...squads('scout', 'scout', { script: 'hunter.ts' }),
  ]),
  'spawned monsters': (team) => ({
    spawners: [spawner(...PLACES[0], { team, count: 6, maxRadius: 2, respawn: false })],
  }),
  'a race to the middle': (team) => ({
    units: [unit('scout', ...FAR, { team, script: 'runner.ts' })],
    zones: [goal(...MIDDLE)],
  }),
  'crew on a goal each': (team) => ({ ...squad(1, 'crew')(team), zones: [goal(...PLACES[0])] }),
  'heroes with a flask between': (team) => ({
    ...squad(1, 'hero', { kit: 'brawler' })(team),
    pickups: [pickup('health', ...MIDDLE, { amount: 300 })],
  }),
  'heroes with monsters between': (team) => ({
    units: [
      ...squad(1, 'hero', { kit: 'brawler' })(team).units,
      unit('monster', ...MIDDLE, { team: 2 }),
    ],
  }),
  commanders: (team) => ({
    commanders: [node(...FAR, commanderProperties.parse({ team, strategy: 'rusher' }))],
    buildings: [
      node(...FAR, buildingProperties.parse({ team })),
      node(...PLACES[0], buildingProperties.parse({ kind: 'depot' })),
    ],
  }),
};

/** With `room` 0 it is empty. Any other has pillars of its own. */
function gridOf(room, mirror) {
  const cells = new Uint8Array(SIDE * SIDE);
  const random = createRandom(`${room}`);
  const set = (at, value) => {
    for (const { x, y } of [at, mirror(at)]) cells[Math.floor(y) * SIDE + Math.floor(x)] = value;
  };
  const anywhere = () => Math.floor(random() * SIDE) + 0.5;
  for (let pillar = 0; pillar < (room ? 14 : 0); pillar++) set({ x: anywhere(), y: anywhere() }, 2);
  for (const [x, y] of [...PLACES, FAR, MIDDLE]) set({ x: x / 100, y: y / 100 }, 0);
  return { x: 0, y: 0, width: SIDE, height: SIDE, cells };
}

export function levelOf({ side, mirror, room, isReordered, isSwapped }) {
  const reflect = (one) => {
    const half = (one.width ?? 0) / 2;
    const { x, y } = mirror({ x: one.x + half, y: one.y + half });
    return { ...one, key: `${one.key}'`, x: x - half, y: y - half };
  };
  const [own, other] = isSwapped ? [side(1), side(0)] : [side(0), side(1)];
  const lists = Object.keys(own).map((list) => {
    const nodes = [...own[list], ...other[list].map(reflect)];
    return [list, isReordered ? nodes.reverse() : nodes];
  });
  const config = {
    'teams.2.contends': false,
    'match.lingerSeconds': 0,
    'buildings.health': 100,
    'commanders.soldierSeconds': 0.5,
    'soldiers.health': 40,
    'player.health': 300,
    'enemies.aggroRange': 2000,
    'soldiers.sightRange': 700,
  };
  return createLevel({
    grid: gridOf(room, mirror),
    scripts,
    config,
    ...Object.fromEntries(lists),
  });
}

/** The wins of the side that is given, and of its mirror image. */
export function winsIn(layout, seeds) {
  const level = levelOf(layout);
  const wins = [0, 0];
  for (const seed of seeds) {
    const { winner } = new Match({ level, seed }).run(2400);
    if (winner !== null) wins[layout.isSwapped ? 1 - winner : winner]++;
  }
  return wins;
}
