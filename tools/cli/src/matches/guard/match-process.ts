import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { MatchSetup } from '@isorama/match';
import { InputError } from '@isorama/sim-core/error';
import { packaged } from '../../server/package-files';
import { Crash, type Remains } from './crash';
import { MEMORY_MB } from './limits';
import { NO_MORE, NOTES_DESCRIPTOR, type Notes, type Reply, type Request } from './protocol';

/**
 * A hang is certain at once. Memory may have been left full by earlier matches, and any other end
 * may have come from outside, so those are tried again in a new process, which also finds the script.
 */
const TRIES = { hang: 1, memory: 2, other: 3 };
const STDERR_KEPT = 8000;

interface Child<Task> {
  process: ChildProcess;
  closed: Promise<void>;
  /** The one that it was last sent. */
  task?: Task;
}

/**
 * Plays matches, one at a time, in a process of its own. A thread would not do: V8 aborts the whole
 * process on some allocations, and only a process's memory can be measured whole.
 */
export class MatchProcess<Task extends MatchSetup, Result> {
  private child?: Child<Task>;
  private waiting?: (outcome: Reply<Result> | Remains) => void;
  private isClosed = false;
  /** A second try says the same lines again, and each is printed once. */
  private lines = { heard: 0, printed: 0 };

  /** `script` is a bundle that calls `serveTasks`. */
  constructor(
    private readonly script: string,
    private readonly memoryMb = MEMORY_MB,
  ) {
    this.child = this.start();
  }

  /** @throws Crash if the match takes the process down. The next one gets another. */
  async play(task: Task): Promise<Result> {
    this.lines.printed = 0;
    for (let tries = 1; !this.isClosed; tries++) {
      const outcome = await this.attempt(task, tries > 1);
      if (this.isClosed) break;
      if ('result' in outcome) return outcome.result;
      if ('inputError' in outcome) throw new InputError(outcome.inputError);
      const crash = new Crash(outcome, task.level, this.memoryMb);
      if (tries >= TRIES[crash.kind]) throw crash;
    }
    throw new Error('The match was stopped.');
  }

  /** A match that is unfinished rejects. */
  async close(): Promise<void> {
    const { child } = this;
    this.isClosed = true;
    if (this.waiting) child?.process.kill('SIGKILL');
    else if (child?.process.connected) child.process.send(NO_MORE, () => {});
    await child?.closed;
  }

  private attempt(task: Task, isTraced: boolean): Promise<Reply<Result> | Remains> {
    const child = (this.child ??= this.start());
    const changes: Partial<Task> = {};
    for (const key in task) if (task[key] !== child.task?.[key]) changes[key] = task[key];
    child.task = task;
    this.lines.heard = 0;
    return new Promise((resolve) => {
      this.waiting = resolve;
      const request: Request<Task> = { changes, isTraced };
      // If it cannot be sent, the process has ended, and that is heard of below.
      if (child.process.connected) child.process.send(request, () => {});
    });
  }

  private settle(outcome: Reply<Result> | Remains): void {
    this.waiting?.(outcome);
    this.waiting = undefined;
  }

  private start(): Child<Task> {
    const { memoryMb } = this;
    const started = fork(packaged(this.script), [`${process.pid}`, `${memoryMb}`], {
      // With a young generation this large, nearly all of a match's garbage dies in it.
      execArgv: [`--max-old-space-size=${memoryMb}`, '--max-semi-space-size=32'],
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'ipc'],
      serialization: 'advanced',
    });
    let notes: Notes = {};
    let stderr = '';
    started.on('message', (reply: Reply<Result>) => {
      notes = {};
      this.settle(reply);
    });
    started.on('error', ({ message }) =>
      this.settle({ inputError: `A process for matches cannot be started: ${message}` }),
    );
    started.stderr?.on('data', (chunk) => (stderr = (stderr + chunk).slice(-STDERR_KEPT)));
    const input = started.stdio?.[NOTES_DESCRIPTOR] as Readable | undefined;
    if (input) createInterface(input).on('line', (line) => this.hear(notes, JSON.parse(line)));
    const closed = new Promise<void>((resolve) =>
      started.on('close', (code, signal) => {
        this.child = undefined;
        this.settle({ notes, stderr, code, signal });
        resolve();
      }),
    );
    return { process: started, closed };
  }

  private hear(notes: Notes, { print, ...news }: Notes): void {
    Object.assign(notes, news);
    if (!print || ++this.lines.heard <= this.lines.printed) return;
    this.lines.printed++;
    console[print[0]](print[1]);
  }
}
