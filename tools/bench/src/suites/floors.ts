import { Match } from '@isorama/match';
import { findPath, findPathAcross, FlowField, FlowFieldAcross, type Point } from '@isorama/nav';
import { floorsOf, scaled } from '@isorama/sim-core';
import { groundOf, playerAt, spawnersOn, STOREYS } from '../floors/levels';
import { printTable, race, times } from '../measure';
import { otherBuild } from '../other-build';
import { levelOf } from '../scenarios';

const TICKS = 120;
const WARM_UP_TICKS = 1200;
const ROUNDS = 31;

type Ground = ReturnType<typeof groundOf>;

const cellOf = (at: Point) => ({ ...at, x: Math.floor(at.x), y: Math.floor(at.y) });

function ticksOf(match: Match) {
  match.run(WARM_UP_TICKS);
  return times(TICKS, () => match.step());
}

/** Each makes its work on a ground, with numbers that are `scale` times the usual. */
const WORKS: Record<string, (ground: Ground, scale: number) => () => void> = {
  '500 paths'({ level, anywhere }) {
    const floors = floorsOf(level);
    const ends = Array.from({ length: 500 }, (_, index) =>
      [index, index >> 2].map((storey) => cellOf(anywhere(storey % STOREYS))),
    );
    return level.floors
      ? () => ends.forEach(([from, to]) => findPathAcross(floors, from, to))
      : () => ends.forEach(([from, to]) => findPath(floors.grid(), from, to));
  },
  '10 flow fields'({ level, anywhere }) {
    const [floors, across, field] = [floorsOf(level), new FlowFieldAcross(), new FlowField()];
    const goals = Array.from({ length: 10 }, (_, index) => cellOf(anywhere(index % STOREYS)));
    return level.floors
      ? () => goals.forEach((goal) => across.build(floors, goal))
      : () => goals.forEach((goal) => field.build(floors.grid(), goal));
  },
  'A horde after the survivor'(ground, scale) {
    const spawners = spawnersOn(ground, 2500 * scale, { role: 'monster', team: 1 });
    const level = { ...ground.level, units: playerAt(ground.anywhere(1)), spawners };
    return ticksOf(new Match({ level, config: { 'enemies.aggroRange': 1e6 } }));
  },
  'The survivor among wanderers, 8 matches'(ground, scale) {
    const spawners = spawnersOn(ground, 256 * scale, { role: 'monster', team: 1 });
    // What one bot does, and so what it costs, depends much on where it starts.
    const works = Array.from({ length: 2 * STOREYS }, (_, seed) => {
      const units = playerAt(ground.anywhere(seed % STOREYS));
      return ticksOf(new Match({ level: { ...ground.level, units, spawners }, seed }));
    });
    return () => works.forEach((work) => work());
  },
  'Two armies on the march'(ground, scale) {
    const spawners = [0, 1].flatMap((team) =>
      spawnersOn(ground, 128 * scale, { role: 'soldier', team }),
    );
    const { sim } = new Match({ level: { ...ground.level, spawners } }, { bots: false });
    const march = () => {
      // Each is sent somewhere new every ten seconds or so.
      const sent = sim.observation.units().filter(({ id }) => (id + sim.tick / TICKS) % 5 === 0);
      sim.step(
        sent.map(({ id, team }) => ({
          type: 'order',
          order: 'advance',
          team,
          ...scaled(ground.anywhere(id % STOREYS), ground.level.tileUnits),
          units: [id],
        })),
      );
      times(TICKS - 1, () => sim.step())();
    };
    times(5, march)();
    return march;
  },
};

function fourFloors() {
  return [64, 128].flatMap((side) =>
    Object.entries(WORKS).map(([name, workOn]) => {
      const [flat, stacked] = [false, true].map((isStacked) =>
        workOn(groundOf(side, isStacked, name), (side / 64) ** 2),
      );
      const ms = race(ROUNDS, { flat, stacked });
      return {
        [`Work (matches: ${TICKS} ticks)`]: name,
        Storey: `${side}×${side}`,
        'Flat, ms': ms.flat,
        'Four floors, ms': ms.stacked,
        Ratio: ms.stacked / ms.flat,
      };
    }),
  );
}

async function oneFloor(Other: typeof Match) {
  const rows = [];
  for (const name of ['horde', 'survival', 'outpost', 'skirmish']) {
    const level = await levelOf(name);
    const [other, ours] = [Other, Match].map((Kind) => () => new Kind({ level }).run(600));
    const ms = race(ROUNDS, { other, ours });
    const times = { 'The other build, ms': ms.other, 'This one, ms': ms.ours };
    rows.push({ 'One floor, 600 ticks': name, ...times, Ratio: ms.ours / ms.other });
  }
  return rows;
}

export async function run(): Promise<void> {
  const other = await otherBuild();
  if (other) printTable(await oneFloor(other.Match));
  printTable(fourFloors());
}
