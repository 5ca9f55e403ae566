// Every state of a generated dungeon, one cell and one step at a time. It shares nothing with the
// model, and takes no short cut.

/** The keys of all that can be reached, whether it can be finished, and whether it has a trap. */
export function bruteForce(level, mostWorlds = Infinity) {
  const {
    grid,
    doors = [],
    switches = [],
    zones,
    exits = [],
    pickups,
    spawners,
    links = [],
  } = level;
  const { timers = [], counters = [], endings = [] } = level;
  const [player, ...monsters] = level.units;
  const cellOf = ({ x, y }) => Math.floor(y) * grid.width + Math.floor(x);
  const sidesOf = (cell) => [cell + 1, cell - 1, cell + grid.width, cell - grid.width];
  const at = (nodes, cell) => nodes.filter((node) => cellOf(node) === cell);
  const find = (nodes, key) => nodes.find((node) => node.key === key);
  const linksTo = (key, action) =>
    links.filter((link) => link.to === key && link.action === action);
  const doorAt = new Map(doors.map((door) => [cellOf(door), door.key]));
  const isFree = (world, cell) =>
    grid.cells[cell] === 0 && (!doorAt.has(cell) || world[doorAt.get(cell)] === 1);
  const reached = new Set();

  // A world has a number for each node's key, and for `has <item>`.
  function signal(world, key, name) {
    reached.add(key);
    const due = links.filter((link) => link.from === key && link.signal === name);
    for (const { to, action } of due) act(world, to, action);
  }
  function act(world, key, action) {
    const counter = find(counters, key);
    if (find(endings, key)) finish(world, key);
    else if (find(timers, key)) world[key] = 1;
    else if (find(spawners, key)) world[key] ||= 1;
    else if (counter) {
      const count = counter.count ?? linksTo(key, 'add').length;
      if (world[key] < count && ++world[key] === count) signal(world, key, 'done');
    } else {
      const open = action === 'toggle' ? 1 - world[key] : Number(action === 'open');
      if (open === world[key]) return;
      world[key] = open;
      signal(world, key, open ? 'opened' : 'closed');
    }
  }
  function finish(world, key) {
    reached.add(key);
    world.finished = 1;
  }
  const has = (world, item) => !item || world[`has ${item}`] > 0;
  function unlock(world, cell) {
    for (const door of sidesOf(cell).flatMap((side) => at(doors, side))) {
      if (world[door.key] || !(door.unlocked || (door.lock && has(world, door.lock)))) continue;
      if (door.takesKey) world[`has ${door.lock}`]--;
      act(world, door.key, 'open');
    }
  }
  function arrive(world, cell) {
    for (const { key, item = key } of at(pickups, cell).filter(({ key }) => !world[key])) {
      world[key] = 1;
      world[`has ${item}`]++;
      reached.add(key);
    }
    unlock(world, cell);
    for (const { key, once, requires } of at(switches, cell)) {
      if (world[key] || !has(world, requires)) continue;
      world[key] = Number(once);
      signal(world, key, 'used');
    }
    for (const { key, effect } of at(zones, cell)) {
      if (effect === 'goal') finish(world, key);
      signal(world, key, 'entered');
    }
    for (const { key } of at(exits, cell)) finish(world, key);
  }
  function kill(world, { key, carries }) {
    world[key] = 2;
    if (carries) world[`has ${carries}`]++;
    signal(world, key, carries ? 'died' : 'cleared');
  }

  const first = { finished: 0 };
  for (const { key } of [...switches, ...pickups, ...timers, ...counters]) first[key] = 0;
  for (const { key, open } of doors) first[key] = Number(open);
  for (const { key } of [...monsters, ...spawners])
    first[key] = Number(linksTo(key, 'start').length === 0);
  const items = [
    ...pickups.map(({ key, item = key }) => item),
    ...monsters.map((one) => one.carries),
  ];
  for (const item of items) first[`has ${item}`] = 0;

  const [worlds, ids] = [[], new Map()];
  const size = grid.cells.length;
  const stateOf = (world, cell) => {
    const key = Object.values(world).join();
    if (!ids.has(key)) ids.set(key, worlds.push(world) - 1);
    return ids.get(key) * size + cell;
  };
  const busy = new Set([...pickups, ...switches, ...zones, ...exits].map(cellOf));
  for (const cell of doorAt.keys()) sidesOf(cell).forEach((side) => busy.add(side));

  /** By a world and then by cell, the first cell of all that hang together with it. */
  const regions = [];
  function regionsOf(id) {
    if (regions[id]) return regions[id];
    const labels = (regions[id] = new Int32Array(size));
    for (let seed = 0; seed < size; seed++)
      for (let stack = [seed], cell; (cell = stack.pop());)
        if (!labels[cell] && isFree(worlds[id], cell)) {
          labels[cell] = seed;
          stack.push(...sidesOf(cell));
        }
    return labels;
  }

  /** By a world, what each death and each timer makes of it for one who stands where nothing is. */
  const eventsIn = [];
  function eventsOf(id) {
    const world = worlds[id];
    const foes = [...monsters, ...spawners].filter(({ key }) => world[key] === 1);
    const ring = (key) => (next) => {
      next[key] = 0;
      signal(next, key, 'done');
    };
    return (eventsIn[id] ??= [
      ...foes.map((foe) => ({ home: cellOf(foe), change: (next) => kill(next, foe) })),
      ...timers.filter(({ key }) => world[key]).map(({ key }) => ({ change: ring(key) })),
    ]);
  }

  function after(world, cell, change) {
    const next = { ...world };
    change(next);
    unlock(next, cell);
    return stateOf(next, cell);
  }

  /** Calls `visit` with each next state, and with whether a player is sure to be able to bring it about. */
  function eachNext(state, visit) {
    const [id, cell] = [Math.floor(state / size), state % size];
    const [world, labels] = [worlds[id], regionsOf(id)];
    for (const side of sidesOf(cell)) {
      if (!labels[side]) continue;
      visit(
        busy.has(side) ? after(world, side, (next) => arrive(next, side)) : id * size + side,
        true,
      );
    }
    for (const event of eventsOf(id)) {
      const { home = cell, change } = event;
      if (labels[cell] !== labels[home]) continue;
      const plain = () => (event.result ??= after(world, cell, change) - cell) + cell;
      visit(busy.has(cell) ? after(world, cell, change) : plain(), cell === home);
    }
  }

  const start = stateOf(first, cellOf(player));
  const cameFrom = new Map([[start, []]]);
  const sure = new Map();
  for (const state of cameFrom.keys()) {
    if (worlds.length > mostWorlds) return undefined;
    sure.set(state, []);
    eachNext(state, (next, isSure) => {
      if (!cameFrom.get(next)?.push(state)) cameFrom.set(next, [state]);
      if (isSure) sure.get(state).push(next);
    });
  }
  const alive = new Set(
    [...cameFrom.keys()].filter((state) => worlds[Math.floor(state / size)].finished),
  );
  for (const state of alive) for (const earlier of cameFrom.get(state)) alive.add(earlier);
  const met = new Set([start]);
  for (const state of met) for (const next of sure.get(state)) met.add(next);
  const canFinish = alive.has(start);
  return { reached, canFinish, hasTrap: canFinish && [...met].some((state) => !alive.has(state)) };
}

/** What a brute force and a survey must agree on, from each. */
export function verdictsOn(level, truth, { findings }) {
  const { pickups, switches = [], zones, exits = [], endings = [] } = level;
  const wanted = [
    ...pickups,
    ...switches,
    ...exits,
    ...endings,
    ...zones.filter(({ effect }) => effect === 'goal'),
  ];
  const missed = wanted
    .filter(({ key }) => !truth.reached.has(key))
    .map(({ key, item = key }) => item);
  const named = findings.flatMap(
    ({ message }) => /^Out of reach: the \w+ "(.*?)"/.exec(message)?.[1] ?? [],
  );
  const has = (wantedCode) => findings.some(({ code }) => code === wantedCode);
  return {
    expected: { lockedOut: missed.sort(), hasTrap: truth.hasTrap, isUnproven: false },
    found: { lockedOut: named.sort(), hasTrap: has('trap'), isUnproven: has('unproven') },
  };
}
