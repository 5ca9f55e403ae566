import { setTimeout as delay } from 'node:timers/promises';
import type { Job, MatchRecord, Runner } from '@isorama/playtest';
import type { Level } from '@isorama/packs';
import { InputError } from '@isorama/sim-core/error';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { LevelStore } from './level-store';
import { codeText, jobToJson, KEEP_SECONDS, LEVEL_MISSING, QUEUES } from './protocol';
import { connect } from './redis';

const AUDIT_MS = 1000;
/** Audits in a row that find only workers which refuse scripts, before the sweep gives up. */
const PATIENCE_AUDITS = 5;
const KEEP = { age: KEEP_SECONDS };
const CLOSE_MS = 2000;

interface Wanted {
  job: Job;
  /** Whether an audit has seen it waiting already. Most jobs are done before a second one. */
  isOld: boolean;
  wasRefused?: boolean;
  resolve(record: MatchRecord): void;
  reject(error: Error): void;
}

/**
 * Plays matches through BullMQ. This process, not Redis, knows what is still wanted: a job or a level
 * that Redis has lost is added again, and a result that comes twice is taken once. A match that is
 * played twice gives the same result, so it does no harm.
 */
export class QueueRunner implements Runner {
  readonly ahead = 512;
  private readonly connection: Redis;
  private readonly wanted = new Map<string, Wanted>();
  private readonly queues = new Map<string, Queue<unknown, MatchRecord>>();
  private readonly closed = new AbortController();
  private readonly queue: Queue<unknown, MatchRecord>;
  private readonly events: QueueEvents;
  private readonly levels: LevelStore;
  private auditsAlone = 0;
  private auditsRefused = 0;

  /** `withCode` is one of its levels that has scripts or a game, if any has. */
  constructor(
    url: string,
    private readonly sweepId: string,
    private readonly withCode: Level | undefined,
    private readonly say: (text: string) => void,
  ) {
    this.connection = connect(url, say);
    this.levels = new LevelStore(this.connection, sweepId, this.onError);
    this.queue = this.queueNamed(withCode ? QUEUES.scripted : QUEUES.plain);
    this.events = new QueueEvents(this.queue.name, { connection: this.connection })
      .on('completed', ({ jobId, returnvalue }) => this.settle(jobId, returnvalue as never))
      .on('error', () => {});
    void this.keepAuditing();
  }

  play(job: Job, index: number): Promise<MatchRecord> {
    return new Promise((resolve, reject) => {
      this.closed.signal.throwIfAborted();
      const id = `${this.sweepId}-${index}`;
      this.wanted.set(id, { job, isOld: false, resolve, reject });
      this.offer(id, job).catch(this.onError);
    });
  }

  async close(): Promise<void> {
    this.closed.abort();
    const unfinished = [...this.wanted.keys()];
    this.rejectAll(new Error('The queue was closed.'));
    this.wanted.clear();
    // With Redis down none of this would ever end.
    const tidy = Promise.allSettled([
      Promise.allSettled(unfinished.map((id) => this.queue.remove(id))).then(() =>
        this.levels.close(),
      ),
      this.events.close(),
    ]);
    await Promise.race([tidy, delay(CLOSE_MS, undefined, { ref: false })]);
    this.connection.disconnect();
  }

  private queueNamed(name: string): Queue<unknown, MatchRecord> {
    const queue =
      this.queues.get(name) ??
      new Queue<unknown, MatchRecord>(name, {
        connection: this.connection,
        // Each event holds a whole result.
        streams: { events: { maxLen: 4 * this.ahead } },
      }).on('error', () => {});
    this.queues.set(name, queue);
    return queue;
  }

  /** Adding a job that Redis has already does nothing. */
  private async offer(jobId: string, job: Job): Promise<void> {
    const options = { jobId, removeOnComplete: KEEP, removeOnFail: KEEP };
    await this.queue.add('match', jobToJson(job, this.levels.idOf(job.level)), options);
  }

  private settle(id: string, record: MatchRecord): void {
    const wanted = this.wanted.get(id);
    if (!wanted) return;
    this.wanted.delete(id);
    this.queue.remove(id).catch(this.onError);
    wanted.resolve(record);
  }

  private rejectAll(error: Error): void {
    for (const { reject } of this.wanted.values()) reject(error);
  }

  /** A lost connection is waited out. Redis refusing a command, as when it is full, is not. */
  private readonly onError = (error: Error): void => {
    if (error instanceof InputError) this.rejectAll(error);
    else if (error.name === 'ReplyError' && !error.message.startsWith('LOADING'))
      this.rejectAll(new InputError(`Redis refused a command: ${error.message}`));
  };

  private async keepAuditing(): Promise<void> {
    const { signal } = this.closed;
    while (await delay(AUDIT_MS, true, { signal }).catch(() => false)) {
      const inUse = new Set([...this.wanted.values()].map(({ job }) => job.level));
      await this.levels.keepOnly(inUse).catch(this.onError);
      const audits = [...this.wanted].map(([id, wanted]) => this.audit(id, wanted));
      await Promise.all([...audits, this.lookForWorkers()]).catch(this.onError);
    }
  }

  /** Catches what events cannot tell: a job that was lost, or that ended while no one listened. */
  private async audit(id: string, wanted: Wanted) {
    const { queue } = this;
    if (!wanted.isOld) return void (wanted.isOld = true);
    const state = await queue.getJobState(id);
    if (!this.wanted.has(id)) return;
    if (state === 'unknown') return this.offer(id, wanted.job);
    const ended = state === 'completed' || state === 'failed' ? await queue.getJob(id) : undefined;
    if (!ended) return;
    if (state === 'completed') return this.settle(id, ended.returnvalue);
    if (ended.failedReason === LEVEL_MISSING) return ended.retry();
    if (wanted.wasRefused) throw new InputError(`A worker refused a match: ${ended.failedReason}`);
    // The refusal may be from an earlier run, whose worker has been replaced since.
    wanted.wasRefused = true;
    await ended.retry();
  }

  /** Redis lists the clients of all its databases. Where it lists none, the sweep can only wait. */
  private hasWorker(queueName: string): Promise<boolean> {
    const own = this.connection.options.db ?? 0;
    return this.queueNamed(queueName)
      .getWorkers()
      .then((workers) => workers.some(({ db = own }) => Number(db) === own))
      .catch(() => true);
  }

  private async lookForWorkers(): Promise<void> {
    const isAlone = !(await this.hasWorker(this.queue.name));
    const scripted = this.queue.name === QUEUES.scripted;
    const isRefused = isAlone && scripted && (await this.hasWorker(QUEUES.plain));
    this.auditsAlone = isAlone ? this.auditsAlone + 1 : 0;
    this.auditsRefused = isRefused ? this.auditsRefused + 1 : 0;

    const command = `isorama worker --queue URL${scripted ? ' --allow-scripts' : ''}`;
    if (this.auditsAlone === 2) this.say(`Waiting for a worker. Start one with: ${command}`);
    if (this.withCode && this.auditsRefused >= PATIENCE_AUDITS) {
      throw new InputError(
        `This level has ${codeText(this.withCode)}, and no worker on the queue was started with --allow-scripts.`,
      );
    }
  }
}
