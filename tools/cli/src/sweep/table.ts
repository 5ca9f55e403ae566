import { createReadStream, createWriteStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { teamNames } from '@isorama/playtest';
import { stringify } from 'csv-stringify';
import { OUTPUTS, STATE } from './claim';
import type { ResultLine } from './ledger';
import type { Plan } from './plan';

function endingOf({ error, ending, winner, over, gaveUp }: ResultLine): string {
  if (error !== undefined) return 'threw';
  if (gaveUp) return 'gave up';
  return ending ?? (winner !== null ? 'win' : over ? 'draw' : 'undecided');
}

/** Writes `results.csv` from `results.jsonl`, a row at a time, with columns for some `teams` and `metrics`. */
export async function writeTable(
  folder: string,
  plan: Plan,
  teams: readonly number[],
  metrics: readonly string[],
) {
  const paths = Object.keys(plan.variants[0].params);
  const names = teamNames(plan.level, plan.game);
  async function* rows() {
    const scores = teams.flatMap((team) => [`kills.${team}`, `deaths.${team}`]);
    const result = ['ticks', 'hash', 'winner', 'ending'];
    yield [
      'seed',
      ...paths,
      ...result,
      ...scores,
      'level',
      'error',
      'winnerName',
      ...metrics.map((name) => `metric.${name}`),
    ];
    for await (const text of createInterface(createReadStream(join(folder, OUTPUTS.lines)))) {
      const line: ResultLine = JSON.parse(text);
      const totals = new Map(Object.entries(line.metrics));
      yield [
        line.seed,
        ...paths.map((path) => `${line.params[path]}`),
        line.ticks,
        line.hash,
        line.winner,
        endingOf(line),
        ...teams.flatMap((team) => [line.teams?.[team]?.kills, line.teams?.[team]?.deaths]),
        plan.level.name,
        line.error ?? line.scriptError,
        line.winner === null ? '' : names[line.winner],
        ...metrics.map((name) => (line.error === undefined ? (totals.get(name) ?? 0) : '')),
      ];
    }
  }
  const draft = join(folder, STATE, OUTPUTS.table);
  await pipeline(rows, stringify({ escape_formulas: true }), createWriteStream(draft));
  await rename(draft, join(folder, OUTPUTS.table));
}
