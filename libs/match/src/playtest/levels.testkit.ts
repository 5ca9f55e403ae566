import {
  createLevel,
  resolveConfig,
  spawnerProperties,
  unitProperties,
  type Level,
} from '@isorama/sim-core';
import { playJob } from './job';
import { summarize } from './summary';
import { addMatch, createTally } from './tally';

/** `#` is a wall. `A` and `B` are squads of heroes, and `a` and `b` single placed ones. */
export function drawnLevel(rows: readonly string[], parts: Partial<Level> = {}): Level {
  const width = rows[0].length;
  const marks = [...rows.join('')];
  const nodes = (letters: string) =>
    marks.flatMap((mark, at) => {
      const place = { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 };
      const team = letters.indexOf(mark);
      return team < 0 ? [] : { key: `${at}`, name: mark, ...place, role: 'hero', team };
    });
  const cells = Uint8Array.from(marks, (mark) => (mark === '#' ? 2 : 0));
  const squad = { count: 3, maxRadius: 1.5, respawn: false };
  return createLevel({
    grid: { x: 0, y: 0, width, height: rows.length, cells },
    spawners: nodes('AB').map((node) => ({
      ...node,
      ...spawnerProperties.parse({ ...node, ...squad }),
    })),
    units: nodes('ab').map((node) => ({ ...node, ...unitProperties.parse(node) })),
    ...parts,
  });
}

export function playtest(level: Level, seeds: number, ticks = 3000) {
  const tally = createTally();
  for (let seed = 1; seed <= seeds; seed++)
    addMatch(tally, playJob({ level, config: {}, seed, ticks }));
  return { tally, summary: summarize(tally, level, resolveConfig(level.preset, level.config)) };
}
