import {
  CommanderPool,
  Filmer,
  Match,
  MAX_REPLAY_BYTES,
  playReplay,
  readReplay,
  ReplayDiffers,
  Timeline,
  withScenery,
  writeReplay,
  type MatchResult,
  type Replay,
} from '@isorama/match';
import { InputError, TICKS_PER_SECOND } from '@isorama/sim-core';

import { readBytes } from '../disk/input';
import { writeOutput } from '../disk/write';
import { startThread } from './commander-threads';

import { blaming, loadScenario, loadScenery, type ScenarioOptions } from './scenario';

export interface RunOptions extends ScenarioOptions {
  seed: string;
  record?: string;
  commanderWorkers?: boolean;
  log?: boolean;
  json?: boolean;
}

export interface ReplayOptions {
  verify?: boolean;
  json?: boolean;
}

export async function run(scenario: string, options: RunOptions): Promise<void> {
  const commanderPool = options.commanderWorkers ? new CommanderPool(startThread) : undefined;
  const setup = { ...(await loadScenario(scenario, options)), seed: options.seed };
  const match = new Match(setup, {
    commanderPool,
    onScriptLog({ tick, level, name, text }) {
      if (level === 'error') console.error(`error: ${text} (${name} stopped at tick ${tick})`);
      else if (options.log) console.error(`${tick} ${name}: ${text}`);
    },
  });
  // A recording from here is never scrubbed, so it keeps no checkpoints.
  const timeline = options.record ? new Timeline(match, 0) : undefined;
  const filmer = timeline && new Filmer(match);

  let playedMs = 0;
  let began = performance.now();
  const { ticks, hash, winner, units, teams } = await match.runAsync(options.ticks, {
    step() {
      (timeline ?? match).step();
      const ended = performance.now();
      playedMs += ended - began;
      filmer?.shoot();
      began = filmer ? performance.now() : ended;
    },
  });
  const msPerTick = playedMs / Math.max(1, ticks);

  const recorded = timeline?.toReplay(filmer);
  match.dispose();
  for (const failure of commanderPool?.failures() ?? []) console.error(`warning: ${failure}`);
  commanderPool?.dispose();

  const result = { ticks, hash, winner, units, msPerTick: Number(msPerTick.toPrecision(3)), teams };
  const lines = [...describe(result, match.over), `Hash ${hash}, ${result.msPerTick} ms a tick`];
  console.log(options.json ? JSON.stringify(result) : lines.join('\n'));
  if (!options.record || !recorded) return;
  const whole = withScenery(recorded, await loadScenery(scenario));
  await writeOutput(
    options.record,
    blaming(options.record, () => writeReplay(whole)),
  );
}

export async function replay(file: string, { verify, json }: ReplayOptions): Promise<void> {
  const recorded = readReplay(await readBytes(file, MAX_REPLAY_BYTES), file);
  let result: MatchResult;
  try {
    result = playReplay(recorded, { name: file, verify }).result();
  } catch (error) {
    if (!(error instanceof ReplayDiffers)) throw error;
    if (!verify) return showFilm(recorded, error.differences, json);
    throw new InputError(`${file} cannot be verified: ${error.differences.join('; ')}.`);
  }
  const { ticks, hash } = result;
  const checked = verify
    ? `All ${recorded.hashes.length} hashes match.`
    : 'It ends as it was recorded.';
  console.log(json ? JSON.stringify({ ticks, hash }) : `${ticks} ticks, hash ${hash}. ${checked}`);
}

/** How a replay ended, by its film alone. */
function showFilm({ film, ticks, hashes }: Replay, differences: string[], json?: boolean): void {
  const { winner, over, teams } = film.frameAt(ticks);
  const units = teams.reduce((sum, { alive }) => sum + alive, 0);
  const hash = hashes[hashes.length - 1][1];
  const lines = [
    ...describe({ ticks, hash, winner, units, teams }, over),
    `That is from its film. It was not played again, since ${differences.join('; ')}.`,
  ];
  console.log(json ? JSON.stringify({ ticks, hash, winner, differences }) : lines.join('\n'));
}

function describe({ ticks, winner, units, teams }: MatchResult, over: boolean): string[] {
  const outcome = winner !== null ? `Team ${winner} won` : over ? 'A draw' : 'Still undecided';
  return [
    `${outcome} after ${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s), with ${units} alive.`,
    ...teams.map(({ kills, deaths }, team) => `Team ${team}: ${kills} kills, ${deaths} deaths`),
  ];
}
