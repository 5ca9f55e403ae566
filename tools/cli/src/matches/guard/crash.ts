import type { Level } from '@isorama/packs';
import { InputError } from '@isorama/sim-core/error';
import { NO_SCRIPT, type Notes } from './protocol';
import { userCodeOf } from './user-code';

/** What V8 prints as it aborts on a full heap, or on one array, string or table that is too large. */
const OUT_OF_MEMORY = /out of memory|allocation failed|invalid (size|array length|table size)/i;

/** All that is known of a process that ended in the middle of a match. */
export interface Remains {
  notes: Notes;
  stderr: string;
  code: number | null;
  signal: string | null;
}

/** A match took its process down. The message names the cause, and the script or game if it was one's. */
export class Crash extends InputError {
  readonly kind: 'hang' | 'memory' | 'other';
  /** Only for a hang. Any other crash comes at a tick that differs from one try to the next. */
  readonly tick?: number;

  constructor({ notes, stderr, code, signal }: Remains, level: Level, memoryMb: number) {
    const kind = notes.cause ?? (OUT_OF_MEMORY.test(stderr) ? 'memory' : 'other');
    const culprit = (kind === 'memory' ? notes.hungriest : notes.running) ?? NO_SCRIPT;
    const path: string | undefined = userCodeOf(level)[culprit];
    const where = path === level.game?.entry ? 'the game’s code' : 'this script’s turn';
    const thrown = /^\w*Error\b.*/m.exec(stderr)?.[0];
    const cause = {
      hang: path
        ? `The match hung at tick ${notes.tick}, in ${where}. Look for a slow built-in call, such as a regular expression that backtracks.`
        : `The match hung at tick ${notes.tick}.`,
      memory: `The match ran out of memory, of which it may use ${memoryMb} MB.`,
      other: `The match’s process ended with ${signal ?? thrown ?? `exit code ${code}`}.`,
    }[kind];
    super(path ? `${path}: ${cause}` : cause);
    this.kind = kind;
    this.tick = notes.tick;
  }
}
