import { createLevel } from '@isorama/packs';
import { createRandom } from '@isorama/sim-core';
import * as logic from '../../packs/src/logic/logic.testkit';

// Seeded dungeons: square rooms on a lattice, joined as a tree with some loops by corridors of three
// cells. What opens a corridor's door is mostly put in a room that comes before it, but not always,
// so some dungeons cannot be finished and some have traps.

const CORRIDOR = 3;

/** Each bars a corridor, given a door to put in it, and `spot`, which gives a free cell for what opens it. */
const GATES = {
  none() {},
  unlocked: ({ door }) => door({ unlocked: true }),
  key({ door, add, spot, name }) {
    door({ key: `key ${name}` });
    add('pickups', logic.item(`key ${name}`, ...spot()));
  },
  smallKey({ door, add, spot, name, random }) {
    door({ key: 'small', takesKey: true });
    if (random() < 0.85) add('pickups', logic.item(`small ${name}`, ...spot(), { item: 'small' }));
  },
  lever({ door, lever, link, random }) {
    link(lever({ once: random() < 0.5 }), 'used', door(), 'open');
  },
  tool({ door, lever, link, add, spot, name }) {
    link(lever({ requires: `crank ${name}` }), 'used', door(), 'open');
    add('pickups', logic.item(`crank ${name}`, ...spot()));
  },
  toggle({ door, lever, link, doors, pick, random }) {
    const [other, toggler] = [pick(doors), lever()];
    link(toggler, 'used', door({ open: random() < 0.2 }), 'toggle');
    if (other && random() < 0.4) link(toggler, 'used', other, 'toggle');
  },
  counter({ door, lever, link, add, name, random }) {
    const counter = add(
      'counters',
      logic.counter(`counter ${name}`, random() < 0.3 ? { count: 3 } : {}),
    );
    for (const once of [true, random() < 0.7]) link(lever({ once }), 'used', counter, 'add');
    link(counter, 'done', door(), 'open');
  },
  oneWay({ door, zone, link, lever, random }) {
    const gate = door({ open: true });
    link(zone(2), 'entered', gate, 'close');
    if (random() < 0.5) link(lever({}, 'beyond'), 'used', gate, 'open');
  },
  plate: ({ door, zone, link }) => link(zone(0), 'entered', door(), 'open'),
  timed({ door, lever, link, add, name }) {
    const [gate, timer] = [door(), add('timers', logic.timer(`timer ${name}`, { seconds: 25 }))];
    link(lever(), 'used', gate, 'open');
    link(gate, 'opened', timer, 'start');
    link(timer, 'done', gate, 'close');
  },
  boss({ door, add, spot, name }) {
    door({ key: `key ${name}` });
    add('units', logic.person(`boss ${name}`, 'monster', ...spot(), { carries: `key ${name}` }));
  },
  waves({ door, nest, link }) {
    link(nest(), 'cleared', door(), 'open');
  },
  arena({ door, zone, tripwire, nest, link, random }) {
    const [gate, foes] = [door({ open: true }), nest('beyond')];
    // A zone shuts the door again on one who is on the way back.
    const [trip, signal] = random() < 0.2 ? [zone(2), 'entered'] : [tripwire(), 'used'];
    link(trip, signal, gate, 'close');
    link(trip, signal, foes, 'start');
    link(foes, 'cleared', gate, 'open');
  },
};

export const ALL_GATES = Object.keys(GATES);
/** With only these, nothing ever shuts or is used up. */
export const PLAIN_GATES = [
  'none',
  'unlocked',
  'key',
  'lever',
  'tool',
  'counter',
  'plate',
  'boss',
  'waves',
];

export function dungeon(seed, { gates = ALL_GATES, side = undefined, slips = 0.12 } = {}) {
  const random = createRandom(`dungeon/${seed}`);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const [across, down, size] = [side ?? 2 + below(3), side ?? 2 + below(2), 4 + below(2)];
  const pitch = size + CORRIDOR;
  const [width, height] = [across * pitch - CORRIDOR + 2, down * pitch - CORRIDOR + 2];
  const cells = new Uint8Array(width * height).fill(2);
  const level = createLevel({
    name: `dungeon ${seed}`,
    grid: { x: 0, y: 0, width, height, cells },
  });
  const add = (list, node) => ((level[list] ??= []).push(node), node);

  const rooms = [];
  const roomAt = new Map();
  const addRoom = (column, row) => {
    const room = { column, row, x: 1 + column * pitch, y: 1 + row * pitch, free: [] };
    for (let y = room.y; y < room.y + size; y++)
      for (let x = room.x; x < room.x + size; x++) {
        cells[y * width + x] = 0;
        // Nothing lies in the way of a corridor.
        if (x !== room.x + 2 && y !== room.y + 2) room.free.push([x, y]);
      }
    roomAt.set(`${column},${row}`, room);
    rooms.push(room);
    return room;
  };
  const edges = [];
  const joined = new Set();
  addRoom(below(across), below(down));
  for (
    let loops = below(3), tries = 0;
    rooms.length < across * down || (loops > 0 && tries++ < 20);
  ) {
    const from = random() < 0.5 ? rooms.at(-1) : pick(rooms);
    const [dx, dy] = pick([
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]);
    const [column, row] = [from.column + dx, from.row + dy];
    const pair = `${from.column + column},${from.row + row}`;
    if (column < 0 || row < 0 || column >= across || row >= down || joined.has(pair)) continue;
    const known = roomAt.get(`${column},${row}`);
    if (known && (rooms.length < across * down || loops-- <= 0)) continue;
    joined.add(pair);
    const along = (start, by, step) => start + (by === 0 ? 2 : by > 0 ? size + step : -1 - step);
    const corridor = [0, 1, 2].map((step) => [along(from.x, dx, step), along(from.y, dy, step)]);
    for (const [x, y] of corridor) cells[y * width + x] = 0;
    edges.push({ before: rooms.length, corridor, to: known ?? addRoom(column, row) });
  }

  const takeFrom = (room) => {
    const { free } = room.free.length > 0 ? room : rooms.find((one) => one.free.length > 0);
    return free.splice(below(free.length), 1)[0];
  };
  add('units', logic.person('You', 'survivor', ...takeFrom(rooms[0])));
  const link = (from, signal, to, action) =>
    add('links', { from: from.key, signal, to: to.key, action });
  let made = 0;
  const toolsFor = ({ before, corridor, to }, name) => {
    const spot = (where = 'before') =>
      takeFrom(where === 'beyond' ? to : rooms[below(random() < slips ? rooms.length : before)]);
    const waves = () => ({
      count: 1 + below(2),
      waves: 1 + below(2),
      waveSeconds: 1,
      maxRadius: 0,
    });
    return {
      ...{ add, link, spot, name, random, pick, doors: [...(level.doors ?? [])] },
      door: (rest = {}) => add('doors', logic.door(`door ${name}`, ...corridor[1], rest)),
      zone: (step) => add('zones', logic.zone(`zone ${name}`, ...corridor[step], { team: 0 })),
      tripwire: () => add('switches', logic.lever(`wire ${name}`, ...corridor[2], { once: true })),
      lever: (rest, where) => add('switches', logic.lever(`lever ${++made}`, ...spot(where), rest)),
      nest: (where) => add('spawners', logic.nest(`nest ${name}`, ...spot(where), waves())),
    };
  };
  edges.forEach((edge, index) =>
    GATES[random() < 0.2 ? 'none' : pick(gates)](toolsFor(edge, index + 1)),
  );

  const last = toolsFor({ before: rooms.length, corridor: [], to: rooms.at(-1) }, 'end');
  const ending = () => add('endings', logic.ending('Victory', 0));
  pick([
    () => add('zones', logic.zone('Goal', ...last.spot('beyond'), { effect: 'goal', team: 0 })),
    () => add('exits', logic.exit('Stairs', ...last.spot('beyond'), { scene: 'next.tmj' })),
    () => link(last.lever({}, 'beyond'), 'used', ending(), 'reach'),
    () => link(last.nest('beyond'), 'cleared', ending(), 'reach'),
  ])();
  return level;
}
