import { Worker } from 'node:worker_threads';
import type { MatchSetup } from '@isorama/match';
import type { MatchWatcher } from '@isorama/playtest';
import { InputError } from '@isorama/sim-core';
import { packaged } from '../../server/package-files';
import { timeLimitsOf } from './limits';
import { MemoryTrace } from './memory-trace';
import { NO_MORE, NO_SCRIPT, Pulse, writeNote } from './protocol';
import type { Notes, Reply, Request, WatchdogData } from './protocol';
import { userCodeOf } from './user-code';

export type Output = Record<'log' | 'error', (text: string) => void>;

export interface Watcher extends MatchWatcher {
  /** The match is over, and what follows, such as saving its replay, may take any time. */
  onEnd(): void;
}

type Play<Task, Result> = (
  task: Task,
  watcher: Watcher,
  output: Output,
) => Result | Promise<Result>;

/** The body of a `MatchProcess`: plays each task that it is sent, under a watchdog. */
export function serveTasks<Task extends MatchSetup, Result>(play: Play<Task, Result>): void {
  const [parentId, memoryMb] = process.argv.slice(2).map(Number);
  const pulse = new Int32Array(new SharedArrayBuffer(4 * Object.keys(Pulse).length));
  const workerData: WatchdogData = { pulse, memoryMb, parentId };
  new Worker(packaged('dist/cli/watchdog.js'), { workerData }).unref();

  function beginStep(limitMs: number): void {
    pulse[Pulse.step]++;
    pulse[Pulse.limitSeconds] = Math.min(limitMs / 1000, 2 ** 30);
  }

  /** Waiting for a command that is slow to read, as when it prints into a pager, is no hang. */
  function note(notes: Notes): void {
    const limitSeconds = Atomics.exchange(pulse, Pulse.limitSeconds, 0);
    writeNote(notes);
    Atomics.store(pulse, Pulse.limitSeconds, limitSeconds);
  }

  function watch(task: Task, isTraced: boolean): Watcher {
    const { turnMs, tickMs } = timeLimitsOf(task);
    const indexes = new Map(userCodeOf(task.level).map((path, index) => [path, index]));
    const trace = isTraced ? new MemoryTrace(memoryMb * 2 ** 20) : undefined;
    pulse[Pulse.tick] = 0;
    pulse[Pulse.running] = NO_SCRIPT;
    beginStep(tickMs);
    return {
      onEnd: () => beginStep(0),
      onTick(tick) {
        pulse[Pulse.tick] = tick;
        beginStep(tickMs);
      },
      onScriptTurn(path = '') {
        const running = indexes.get(path) ?? NO_SCRIPT;
        pulse[Pulse.running] = running;
        beginStep(running === NO_SCRIPT ? tickMs : turnMs);
        if (trace) note({ running, hungriest: trace.switchTo(running) });
      },
    };
  }

  const output: Output = {
    log: (text) => note({ print: ['log', text] }),
    error: (text) => note({ print: ['error', text] }),
  };

  let task: Task;
  process.on('message', async (request: Request<Task> | typeof NO_MORE) => {
    if (request === NO_MORE) process.exit();
    task = { ...task, ...request.changes };
    let reply: Reply<Result>;
    try {
      reply = { result: await play(task, watch(task, request.isTraced), output) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reply = { inputError: error.message };
    }
    beginStep(0);
    process.send?.(reply);
  });
}
