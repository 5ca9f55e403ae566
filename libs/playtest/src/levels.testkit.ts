import {
  createLevel,
  resolveConfig,
  spawnerProperties,
  unitProperties,
  type Level,
} from '@isorama/packs';
import { byMeasure } from './heat-grid';
import { failedMatch, playJob } from './job';
import { summarize } from './summary';
import { addMatch, createTally } from './tally';
import type { BotFault } from './watching';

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

const FAULTS: Record<string, BotFault[]> = {
  c: [{ kind: 'script', team: 1, tick: 5, message: 'b: bot.ts:2: Oh', file: 'bot.ts', line: 2 }],
  s: [{ kind: 'stuck', team: 1, tick: 5, message: 'b got no farther than 1, 1.' }],
};

/**
 * Matches with these winners. `x` is one that failed, and `-` a draw. Team 0 wins a `c`, in which
 * a script of team 1 crashed, and an `s`, in which its bots were stuck.
 */
export function tallyOf(winners: string, ticksOf = (seed: number) => 600 + seed) {
  const tally = createTally();
  [...winners].forEach((mark, index) => {
    const seed = index + 1;
    const rest = {
      hash: '',
      ending: null,
      metrics: {},
      over: true,
      teams: [],
      units: 2,
      sides: [0, 1],
      stations: [],
      recorded: [],
    };
    const played = { ...rest, seed, ticks: ticksOf(seed), heat: byMeasure(() => []) };
    const ending = { winner: mark === '-' ? null : +mark || 0, botFaults: FAULTS[mark] };
    addMatch(tally, mark === 'x' ? failedMatch(seed, 'no') : { ...played, ...ending });
  });
  return tally;
}
