import {
  buildingProperties,
  commanderProperties,
  createLevel,
  doorProperties,
  furnitureProperties,
  pickupProperties,
  routeProperties,
  spawnerProperties,
  switchProperties,
  unitProperties,
  type Level,
} from '@isorama/packs';
import { createRandom, NAV_KINDS, zoneProperties, type LevelNode } from '@isorama/sim-core';

const USUAL_SIDE = 32;
const ROCK_SHARE = 0.04;

const SCAVENGER = `export default function* (bot) {
  for (;;) {
    const [foe] = bot.visible(bot.foes(500));
    if (foe) yield* bot.aim(foe);
    const post = bot.get(bot.label('Post ' + (bot.me.id % 10)));
    yield* bot.race(bot.goTo(bot.ahead(400, 360 * bot.random())), bot.until(() => !bot.get(post.id)));
    yield* bot.wait(0.1);
  }
}`;

type Scatter = <Props>(
  count: number,
  name: string,
  propsOf: (index: number) => Props,
) => (LevelNode & Props)[];

/** A level whose area and node counts both grow with `scale`, so that it stays as dense. */
function crowded(nodesOf: (scatter: Scatter) => Partial<Level>): (scale: number) => Level {
  return (scale) => {
    const random = createRandom('crowded');
    const side = Math.round(USUAL_SIDE * Math.sqrt(scale));
    const kinds = Array.from({ length: side * side }, () =>
      random() < ROCK_SHARE ? ('solid' as const) : ('open' as const),
    );
    const scatter: Scatter = (count, name, propsOf) =>
      Array.from({ length: count * scale }, (_, index) => {
        const [x, y] = [random(), random()].map((share) => Math.floor(share * side));
        kinds[y * side + x] = 'open';
        const key = `${name} ${index}`;
        return { key, name: key, x: x + 0.5, y: y + 0.5, ...propsOf(index) };
      });
    const nodes = nodesOf(scatter);
    const cells = Uint8Array.from(kinds, (kind) => NAV_KINDS.indexOf(kind));
    return createLevel({ grid: { x: 0, y: 0, width: side, height: side, cells }, ...nodes });
  };
}

const HARDY = 1e9;
const unit = (role: string, rest = {}) => unitProperties.parse({ role, health: HARDY, ...rest });

/** By what each holds at its usual size, on 32×32 tiles. */
export const CROWDED_LEVELS = {
  '15 crew, 12 stations': crowded((scatter) => ({
    units: scatter(15, 'Crew', () => unit('crew')),
    furniture: scatter(12, 'Seat', () => furnitureProperties.parse({})),
  })),
  '10 heroes, 20 pickups': crowded((scatter) => ({
    units: scatter(10, 'Hero', (index) => unit('hero', { team: index % 2 })),
    pickups: scatter(20, 'Flask', () => pickupProperties.parse({ respawnSeconds: 5 })),
  })),
  '50 monsters, 5 zones': crowded((scatter) => ({
    units: scatter(50, 'Monster', () => unit('monster')),
    zones: scatter(5, 'Zone', () => ({
      ...zoneProperties.parse({ effect: 'heal' }),
      width: 3,
      height: 3,
    })),
  })),
  '2 survivors, 5 spawners of 10': crowded((scatter) => ({
    units: scatter(2, 'Survivor', () => unit('survivor')),
    spawners: scatter(5, 'Nest', () => spawnerProperties.parse({ count: 10 })),
  })),
  '50 soldiers, 6 buildings': crowded((scatter) => ({
    units: scatter(50, 'Soldier', (index) => unit('soldier', { team: index % 2 })),
    buildings: scatter(6, 'Building', (index) =>
      buildingProperties.parse({ team: [0, 1, undefined][index % 3] }),
    ),
    commanders: scatter(2, 'Commander', (index) =>
      commanderProperties.parse({ team: index % 2 }),
    ).slice(0, 2),
  })),
  '10 doors, 10 zones, 10 switches, 40 links, 20 patrols': crowded((scatter) => {
    const doors = scatter(10, 'Door', () => doorProperties.omit({ key: true }).parse({}));
    const routes = scatter(20, 'Route', () => routeProperties.parse({}));
    const link = (from: string, signal: string, to: string, action: string) =>
      doors.map((_, n) => ({ from: `${from} ${n}`, signal, to: `${to} ${n}`, action }));
    return {
      doors: doors.map((door) => ({ ...door, cells: [{ x: door.x - 0.5, y: door.y - 0.5 }] })),
      zones: scatter(10, 'Zone', () => ({ ...zoneProperties.parse({}), width: 3, height: 3 })),
      switches: scatter(10, 'Switch', () => switchProperties.parse({})),
      // So that doors move all the time, each at its own beat.
      timers: scatter(10, 'Timer', (n) => ({ seconds: 2 + (n % 97) / 31, repeat: true })),
      routes: routes.map((route) => ({
        ...route,
        mode: 'backAndForth',
        points: [route, { x: Math.abs(route.x - 6), y: Math.abs(route.y - 4) }],
      })),
      units: routes.map(({ key, x, y }) => ({
        ...{ key: `Guard on ${key}`, name: 'Guard', x, y },
        ...unit('crew', { route: key }),
      })),
      links: [
        ...link('Zone', 'entered', 'Door', 'open'),
        ...link('Zone', 'left', 'Door', 'close'),
        ...link('Switch', 'used', 'Door', 'toggle'),
        ...link('Timer', 'done', 'Door', 'toggle'),
      ],
    };
  }),
  '3 scripts, 10 labels, 10 pickups': crowded((scatter) => ({
    scripts: { 'scavenger.ts': SCAVENGER },
    units: scatter(3, 'Scout', (index) =>
      unit('scout', { script: 'scavenger.ts', team: index % 2 }),
    ),
    labels: scatter(10, 'Post', () => ({})),
    pickups: scatter(10, 'Ammo', () => pickupProperties.parse({ kind: 'ammo' })),
  })),
};
