import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { hashData, InputError, RULES_VERSION } from '@isorama/sim-core';
import writeFileAtomic from 'write-file-atomic';
import type { Plan } from './plan';

export const OUTPUTS = { lines: 'results.jsonl', table: 'results.csv', report: 'report.html' };
/** The folder, within a sweep's own, that holds what resuming needs. */
export const STATE = '.sweep';
/** The first part rises when a checkpoint, or what a match gathers, changes. */
export const SWEEP_VERSION = `5.${RULES_VERSION}`;

/** All that decides the results in a folder, by how a difference in it is told. */
export type Traits = Record<string, string | undefined>;

export function traitsOf({
  seeds,
  ticks,
  margin,
  variants,
}: Omit<Plan, 'level' | 'source'>): Traits {
  return {
    'version of Isorama': SWEEP_VERSION,
    'number of seeds': `${seeds}`,
    'limit of ticks': `${ticks}`,
    'rule for stopping early': margin?.toString(),
    'set of settings': hashData(variants.map(({ params, config }) => [params, config])),
    level: [...new Set(variants.map(({ level }) => level))]
      .map((level) => hashData(level))
      .join(' '),
  };
}

export interface Claim {
  /** Names this sweep on a queue, and stays the same when it is resumed. */
  id: string;
  release(): void;
}

/** Takes a folder for a sweep. @throws InputError if it is another sweep's, or is in use. */
export function claimFolder(folder: string, traits: Traits): Claim {
  const file = join(folder, STATE, 'sweep.json');
  const refuse = (cause: string) =>
    new InputError(`${folder} ${cause}. Give --out another folder, or delete this one.`);

  const stranger = Object.values(OUTPUTS).find((name) => existsSync(join(folder, name)));
  if (stranger && !existsSync(file)) throw refuse(`holds a ${stranger} that is not this sweep’s`);
  mkdirSync(join(folder, STATE), { recursive: true });
  const release = lock(folder);
  try {
    if (!existsSync(file)) writeFileAtomic.sync(file, JSON.stringify({ id: randomUUID(), traits }));
    const held = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    const differs = Object.keys({ ...traits, ...held?.traits }).find(
      (name) => held?.traits?.[name] !== traits[name],
    );
    if (differs) throw refuse(`holds a different sweep, with another ${differs}`);
    return { id: `${held.id}`, release };
  } catch (error) {
    release();
    throw error instanceof SyntaxError ? refuse(`has a damaged ${STATE}/sweep.json`) : error;
  }
}

/** A killed sweep leaves its lock behind, so one counts only while its process lives. */
function lock(folder: string): () => void {
  const file = join(folder, STATE, 'lock');
  const [pid, host] = existsSync(file) ? readFileSync(file, 'utf8').split(' ') : [];
  if (host === hostname() && Number(pid) !== process.pid && isRunning(Number(pid))) {
    throw new InputError(
      `${folder} is in use by a sweep that is still running, as process ${pid}. If that is not so, delete ${file}.`,
    );
  }
  if (pid !== undefined) rmSync(file);
  writeFileSync(file, `${process.pid} ${hostname()}`, { flag: 'wx' });
  return () => rmSync(file, { force: true });
}

function isRunning(pid: number): boolean {
  try {
    // In a container with no init, a killed process stays listed, as a zombie.
    if (process.platform === 'linux')
      return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    // Signal 0 only asks.
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
