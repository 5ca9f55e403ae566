import { appendFileSync, closeSync, constants, ftruncateSync, openSync } from 'node:fs';
import { readFileSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { addMatch, createTally, hasSettled, type MatchRecord, type Tally } from '@isorama/playtest';
import { OUTPUTS, STATE } from './claim';
import type { Plan, Variant } from './plan';

const LEAST_CHECKPOINT_MS = 1000;
/** Checkpoints grow with the map, and may take this share of the time. */
const CHECKPOINT_SHARE = 0.02;

/** A line of `results.jsonl`. */
export interface ResultLine {
  seed: number;
  params: Variant['params'];
  ticks: number;
  /** Null if the match failed, and then `error` says why. */
  hash: string | null;
  winner: number | null;
  /** The name that a game gave to how it ended, and the total of each thing that it recorded. */
  ending: string | null;
  metrics: Record<string, number>;
  /** False if it was stopped by the limit of ticks. */
  over?: boolean;
  teams?: { kills: number; deaths: number }[];
  /** Why its players gave up, if that stopped it. */
  gaveUp?: string;
  scriptError?: string;
  error?: string;
}

/** One variant's tally, with the length and checksum of the lines that it counts. */
interface Checkpoint {
  tally: Tally;
  bytes: number;
  checksum: number;
}

const emptyCheckpoint = (): Checkpoint => ({ tally: createTally(), bytes: 0, checksum: 0 });

/**
 * A sweep's results on disk. Lines are appended in order, and a checkpoint is swapped in whole now
 * and then. Only what a checkpoint vouches for counts: on opening, all later lines are cut off, to
 * be played again. So a kill at any moment leaves the lines and the heatmaps in step.
 */
export class Ledger {
  private readonly file: number;
  /** How many matches are in. */
  played = 0;
  private variant = 0;
  private current = emptyCheckpoint();
  private saveAtMs = performance.now() + LEAST_CHECKPOINT_MS;

  constructor(
    private readonly folder: string,
    private readonly plan: Plan,
  ) {
    const path = join(folder, OUTPUTS.lines);
    const file = openSync(path, constants.O_RDWR | constants.O_CREAT);
    let end = 0;
    for (; this.variant < plan.variants.length; this.variant++) {
      const saved = this.read(this.variant);
      if (!saved || checksumOf(file, end, saved.bytes) !== saved.checksum) break;
      end += saved.bytes;
      this.played += saved.tally.endings.length;
      if (this.isFinished(saved.tally)) continue;
      this.current = saved;
      break;
    }
    ftruncateSync(file, end);
    closeSync(file);
    this.file = openSync(path, 'a');
  }

  /** The index of the next match. It passes over the rest of a variant that is settled. */
  get next(): number {
    return this.variant * this.plan.seeds + this.current.tally.endings.length;
  }

  add(record: MatchRecord): void {
    const { current, plan } = this;
    const line = Buffer.from(`${JSON.stringify(lineOf(record, plan.variants[this.variant]))}\n`);
    appendFileSync(this.file, line);
    addMatch(current.tally, record);
    current.bytes += line.length;
    current.checksum = crc32(line, current.checksum);

    this.played++;
    const isLast = this.isFinished(current.tally);
    if (isLast || performance.now() >= this.saveAtMs) this.save();
    if (!isLast) return;
    this.variant++;
    this.current = emptyCheckpoint();
  }

  /** Of a variant that is finished. They stay on disk, so that memory holds one at a time. */
  tallyOf(variant: number): Tally {
    const saved = this.read(variant);
    if (!saved) throw new Error(`The checkpoint of variant ${variant} has gone.`);
    return saved.tally;
  }

  close(): void {
    if (this.current.bytes > 0) this.save();
    closeSync(this.file);
  }

  private isFinished(tally: Tally): boolean {
    const { seeds, game, margin, variants } = this.plan;
    const { level, config } = variants[this.variant];
    return tally.endings.length === seeds || hasSettled(tally, level, config, game, margin);
  }

  private pathOf(variant: number): string {
    return join(this.folder, STATE, `variant-${variant}`);
  }

  private save(): void {
    const beganMs = performance.now();
    const path = this.pathOf(this.variant);
    const data = serialize(this.current);
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32BE(crc32(data));
    writeFileSync(`${path}.new`, Buffer.concat([checksum, data]));
    renameSync(`${path}.new`, path);
    const nowMs = performance.now();
    this.saveAtMs = nowMs + Math.max(LEAST_CHECKPOINT_MS, (nowMs - beganMs) / CHECKPOINT_SHARE);
  }

  /** One that is missing or damaged, as after a power cut, only means playing its matches again. */
  private read(variant: number): Checkpoint | undefined {
    try {
      const bytes = readFileSync(this.pathOf(variant));
      const data = bytes.subarray(4);
      return crc32(data) === bytes.readUInt32BE() ? deserialize(data) : undefined;
    } catch {
      return undefined;
    }
  }
}

/** Undefined if the file ends too soon. */
function checksumOf(file: number, start: number, length: number): number | undefined {
  const block = Buffer.alloc(1 << 16);
  let checksum = 0;
  for (let done = 0; done < length;) {
    const read = readSync(file, block, 0, Math.min(block.length, length - done), start + done);
    if (read === 0) return undefined;
    checksum = crc32(block.subarray(0, read), checksum);
    done += read;
  }
  return checksum;
}

export function lineOf(record: MatchRecord, { params }: Pick<Variant, 'params'>): ResultLine {
  const { seed } = record;
  if ('error' in record) {
    const { tick, message } = record.error;
    return {
      seed,
      params,
      ticks: tick,
      hash: null,
      winner: null,
      ending: null,
      metrics: {},
      error: message,
    };
  }
  const { ticks, hash, winner, ending, metrics, over, teams, scriptError } = record;
  return {
    seed,
    params,
    ticks,
    hash,
    winner,
    ending,
    metrics,
    over,
    teams,
    gaveUp: record.progress?.gaveUp?.[0].why,
    scriptError: scriptError?.message,
  };
}
