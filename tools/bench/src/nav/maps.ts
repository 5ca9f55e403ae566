import { Cell, findPath, NavGrid, type Point } from '@isorama/nav';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';

export interface Problem {
  from: Point;
  to: Point;
  length: number;
}

export interface BenchMap {
  name: string;
  width: number;
  height: number;
  cells: Uint8Array;
  problems: Problem[];
}

/** Every `.map` of a folder of Moving AI benchmarks, with the problems of its `.map.scen`. */
export function readMovingAi(folder: string): BenchMap[] {
  const linesOf = (file: string) => readFileSync(join(folder, file), 'utf8').trim().split(/\r?\n/);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.map'))
    .map((file) => {
      const rows = linesOf(file).slice(4);
      const cells = Uint8Array.from(rows.join(''), (mark) =>
        '.G'.includes(mark) ? Cell.Open : Cell.Solid,
      );
      const problems = linesOf(`${file}.scen`)
        .slice(1)
        .map((line) => {
          const [x, y, toX, toY, length] = line.split(/\s+/).slice(4).map(Number);
          return { from: { x, y }, to: { x: toX, y: toY }, length };
        });
      const name = file.replace(/\.map$/, '');
      return { name, width: rows[0].length, height: rows.length, cells, problems };
    });
}

export function diceFor(seed: string): (count: number) => number {
  const random = seedrandom.xorwow(seed);
  return (count) => Math.floor(random() * count);
}

type Painter = (grid: NavGrid, roll: (count: number) => number) => void;

/** A bound on the work sends a query to jump point search, which shares no code with the index. */
export const BY_JUMPS = { maxWork: 1e9 };

const SIDE = 512;

/** Other maps of the three hardest families, which need no data files. */
export function generateMaps(): BenchMap[] {
  return Object.entries({
    'maze, corridors of 1': maze(1),
    'maze, corridors of 4': maze(4),
    'maze, corridors of 32': maze(32),
    'rooms of 8': rooms(8),
    'rooms of 32': rooms(32),
    'random, 20% solid': scatter(20),
    'random, 35% solid': scatter(35),
  }).map(([name, paint]) => generate(name, paint));
}

function generate(name: string, paint: Painter): BenchMap {
  const roll = diceFor(name);
  const grid = new NavGrid(SIDE, SIDE);
  paint(grid, roll);
  const problems: Problem[] = [];
  while (problems.length < 200) {
    const [from, to] = [0, 1].map(() => ({ x: roll(SIDE), y: roll(SIDE) }));
    const path = findPath(grid, from, to, BY_JUMPS);
    if (path) problems.push({ from, to, length: path.length });
  }
  return { name, ...grid.read(), problems };
}

function scatter(percent: number): Painter {
  return (grid, roll) => {
    for (let i = 0; i < SIDE * SIDE; i++) {
      if (roll(100) < percent) grid.set(i % SIDE, Math.floor(i / SIDE), Cell.Solid);
    }
  };
}

function drawLattice(grid: NavGrid, pitch: number): void {
  for (let line = 0; line < SIDE; line += pitch) {
    for (let at = 0; at < SIDE; at++) {
      grid.set(line, at, Cell.Solid);
      grid.set(at, line, Cell.Solid);
    }
  }
}

/** Four walls in five have a door of one cell. */
function rooms(pitch: number): Painter {
  return (grid, roll) => {
    drawLattice(grid, pitch);
    for (let line = pitch; line < SIDE; line += pitch) {
      for (let at = 1; at < SIDE; at += pitch) {
        if (roll(5) > 0) grid.set(line, at + roll(pitch - 1), Cell.Open);
        if (roll(5) > 0) grid.set(at + roll(pitch - 1), line, Cell.Open);
      }
    }
  };
}

/** A maze with no loops, dug depth first, now and then from an earlier room. */
function maze(corridor: number): Painter {
  return (grid, roll) => {
    const pitch = corridor + 1;
    drawLattice(grid, pitch);
    const dug = new Set([SIDE + 1]);
    const trail = [{ x: 1, y: 1 }];
    while (trail.length > 0) {
      const index = roll(50) === 0 ? roll(trail.length) : trail.length - 1;
      const [room] = trail.splice(index, 1);
      const ways = [-pitch, pitch]
        .flatMap((step) => [
          { x: room.x + step, y: room.y },
          { x: room.x, y: room.y + step },
        ])
        .filter(({ x, y }) => grid.get(x, y) === Cell.Open && !dug.has(y * SIDE + x));
      if (ways.length === 0) continue;
      const next = ways[roll(ways.length)];
      const [x, y] = [Math.max(room.x, next.x), Math.max(room.y, next.y)];
      for (let i = 0; i < corridor; i++) {
        const gap = room.y === next.y ? { x: x - 1, y: y + i } : { x: x + i, y: y - 1 };
        if (gap.x < SIDE && gap.y < SIDE) grid.set(gap.x, gap.y, Cell.Open);
      }
      dug.add(next.y * SIDE + next.x);
      trail.push(room, next);
    }
  };
}
