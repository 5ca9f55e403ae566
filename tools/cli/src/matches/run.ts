import {
  CommanderPool,
  Match,
  MAX_REPLAY_BYTES,
  playReplay,
  readReplay,
  Timeline,
  writeReplay,
  type MatchResult,
} from '@isorama/match';
import { TICKS_PER_SECOND } from '@isorama/sim-core';

import { readBytes } from '../disk/input';
import { writeOutput } from '../disk/write';
import { startThread } from './commander-threads';

import { loadScenario, type ScenarioOptions } from './scenario';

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

  const began = performance.now();
  let ended = began;
  const { ticks, hash, winner, units, teams } = await match.runAsync(options.ticks, {
    step() {
      (timeline ?? match).step();
      ended = performance.now();
    },
  });
  const msPerTick = (ended - began) / Math.max(1, ticks);

  const replayText = timeline && writeReplay(timeline.toReplay());
  match.dispose();
  for (const failure of commanderPool?.failures() ?? []) console.error(`warning: ${failure}`);
  commanderPool?.dispose();

  const result = { ticks, hash, winner, units, msPerTick: Number(msPerTick.toPrecision(3)), teams };
  console.log(options.json ? JSON.stringify(result) : describe(result, match.over));
  if (options.record && replayText) await writeOutput(options.record, replayText);
}

export async function replay(file: string, { verify, json }: ReplayOptions): Promise<void> {
  const recorded = readReplay(await readBytes(file, MAX_REPLAY_BYTES), file);
  const { ticks, hash } = playReplay(recorded, { name: file, verify }).result();
  const checked = verify
    ? `All ${recorded.hashes.length} hashes match.`
    : 'It ends as it was recorded.';
  console.log(json ? JSON.stringify({ ticks, hash }) : `${ticks} ticks, hash ${hash}. ${checked}`);
}

function describe(
  { ticks, hash, winner, units, msPerTick, teams }: MatchResult & { msPerTick: number },
  over: boolean,
): string {
  const outcome = winner !== null ? `Team ${winner} won` : over ? 'A draw' : 'Still undecided';
  return [
    `${outcome} after ${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s), with ${units} alive.`,
    ...teams.map(({ kills, deaths }, team) => `Team ${team}: ${kills} kills, ${deaths} deaths`),
    `Hash ${hash}, ${msPerTick} ms a tick`,
  ].join('\n');
}
