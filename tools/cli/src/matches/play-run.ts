import { CommanderPool, Filmer, Match, Timeline, withScenery, writeReplay } from '@isorama/match';
import type { MatchResult, MatchSetup } from '@isorama/match';
import { writeOutput } from '../disk/write';
import { blaming } from './blame';
import { startThread } from './commander-threads';
import type { Output, Watcher } from './guard/serve-tasks';
import { describeOutcome } from './outcome';
import type { ScenarioOptions } from './scenario';

export interface RunOptions extends ScenarioOptions {
  seed: string;
  record?: string;
  commanderWorkers?: boolean;
  log?: boolean;
  json?: boolean;
}

export interface RunTask extends MatchSetup {
  options: RunOptions;
  /** What its replay is drawn from. */
  scenery: unknown;
}

export type RunResult = Omit<MatchResult, 'exit'> & { msPerTick: number };

/** How one scene went, and where its player has left for. */
export interface Leg extends Pick<MatchResult, 'exit'> {
  result: RunResult;
}

/** Plays a match of `isorama run`, and saves its replay. Unless JSON is wanted, it prints how it ended. */
export async function playRun(
  { options, scenery, ...setup }: RunTask,
  watcher?: Watcher,
  output: Output = console,
): Promise<Leg> {
  const commanderPool = options.commanderWorkers ? new CommanderPool(startThread) : undefined;
  const match = new Match(setup, {
    commanderPool,
    onScriptTurn: watcher?.onScriptTurn,
    onScriptLog({ tick, level, name, text }) {
      if (level === 'error') output.error(`error: ${text} (${name} stopped at tick ${tick})`);
      else if (options.log) output.error(`${tick} ${name}: ${text}`);
    },
  });
  // A recording from here is never scrubbed, so it keeps no checkpoints.
  const timeline = options.record ? new Timeline(match, 0) : undefined;
  const filmer = timeline && new Filmer(match);

  let playedMs = 0;
  let began = performance.now();
  const { ticks, hash, winner, ending, metrics, units, teams, exit } = await match.runAsync(
    options.ticks,
    {
      step() {
        (timeline ?? match).step();
        watcher?.onTick(match.tick);
        const ended = performance.now();
        playedMs += ended - began;
        filmer?.shoot();
        began = filmer ? performance.now() : ended;
      },
    },
  );
  watcher?.onEnd();
  const msPerTick = playedMs / Math.max(1, ticks);

  const recorded = timeline?.toReplay(filmer);
  match.dispose();
  for (const failure of commanderPool?.failures() ?? []) output.error(`warning: ${failure}`);
  commanderPool?.dispose();

  const result = {
    ticks,
    hash,
    winner,
    units,
    msPerTick: Number(msPerTick.toPrecision(3)),
    teams,
    ending,
    metrics,
  };
  const lines = [
    ...describeOutcome(result, match.over),
    `Hash ${hash}, ${result.msPerTick} ms a tick`,
  ];
  if (!options.json) output.log(lines.join('\n'));
  if (options.record && recorded) {
    const whole = withScenery(recorded, scenery);
    await writeOutput(
      options.record,
      blaming(options.record, () => writeReplay(whole)),
    );
  }
  return { result, exit };
}
