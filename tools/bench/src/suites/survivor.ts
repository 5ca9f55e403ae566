import { PRESETS, resolveConfig } from '@isorama/packs';
import { distanceBetween, type ConfigOverrides } from '@isorama/sim-core';
import { memoryInUse } from '../memory';
import { mean, printTable, timeMs } from '../measure';
import { matchOf } from '../scenarios';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const MINUTE = 3600;
const TEN_MINUTES = 10 * MINUTE;

async function play(seed: number, config: ConfigOverrides) {
  const match = await matchOf('survival', { seed, config });
  const { observation } = match.sim;
  const side = observation.config.survivor.exploreUnits;
  const squares = new Set<string>();
  let loot = 0;
  let still = { x: 0, y: 0, since: 0 };
  let longestStill = 0;
  for (
    let me = observation.unit(1);
    me?.health && match.tick < TEN_MINUTES;
    me = observation.unit(1)
  ) {
    squares.add(`${Math.floor(me.x / side)},${Math.floor(me.y / side)}`);
    if (distanceBetween(me, still) > 100) still = { x: me.x, y: me.y, since: match.tick };
    longestStill = Math.max(longestStill, match.tick - still.since);
    match.step();
    loot += observation.events.filter(({ type }) => type === 'pickup').length;
  }
  return {
    ticks: match.tick,
    kills: match.sim.standing().teams[0].kills,
    squares: squares.size,
    loot,
    longestStill,
  };
}

async function study(name: string, config: ConfigOverrides) {
  const games: Awaited<ReturnType<typeof play>>[] = [];
  for (const seed of SEEDS) games.push(await play(seed, config));
  const meanOf = (key: keyof (typeof games)[number]) => mean(games.map((game) => game[key]));
  return {
    Setup: name,
    'Lived 10 min': `${games.filter(({ ticks }) => ticks === TEN_MINUTES).length} of ${SEEDS.length}`,
    'Seconds alive': meanOf('ticks') / 60,
    Kills: meanOf('kills'),
    'Squares covered': meanOf('squares'),
    Loot: meanOf('loot'),
    'Longest within 100 u, s': Math.max(...games.map(({ longestStill }) => longestStill)) / 60,
  };
}

/** An hour's walk in one direction, by a person's keys, turning aside only for obstacles. */
async function walk(name: string, keys: ('w' | 'a' | 's' | 'd')[][]) {
  const match = await matchOf('survival', { config: { 'player.health': 1e9 } });
  const spans = Array.from({ length: 6 }, (_, span) => {
    const ms = timeMs(() => {
      for (let second = 0; second < TEN_MINUTES / 60; second++) {
        const { x, y } = match.sim.observation.unit(1)?.step ?? { x: 0, y: 0 };
        const held = keys[x === 0 && y === 0 ? 1 + (second % 2) : 0];
        match.send({ type: 'person', input: { keys: held, buttons: [], aim: { x: 0, y: 0 } } });
        while (match.tick < span * TEN_MINUTES + (second + 1) * 60) match.step();
      }
    });
    const { heapUsed, arrayBuffers } = memoryInUse();
    return { us: (ms * 1000) / TEN_MINUTES, mb: (heapUsed + arrayBuffers) / 1e6 };
  });
  return {
    'An hour’s walk': name,
    'Distance, u': distanceBetween(match.sim.observation.unit(1) ?? { x: 0, y: 0 }, { x: 0, y: 0 }),
    'µs a tick, minutes 10–20': spans[1].us,
    '50–60': spans[5].us,
    'MB at 20': spans[1].mb,
    'at 60': spans[5].mb,
  };
}

export async function run(): Promise<void> {
  const rows = [await study('defaults', {}), await study('hard', PRESETS.hard)];
  for (const system of Object.keys(resolveConfig().survivor.systems)) {
    rows.push(
      await study(`hard, no ${system}`, { ...PRESETS.hard, [`survivor.systems.${system}`]: false }),
    );
  }
  printTable(rows);
  printTable([
    await walk('straight', [
      ['s', 'd'],
      ['w', 'd'],
      ['s', 'a'],
    ]),
    await walk('diagonal', [['s'], ['a'], ['d']]),
  ]);
}
