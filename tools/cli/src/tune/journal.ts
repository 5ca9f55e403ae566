import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dequal } from 'dequal';
import { OUTPUTS } from '../sweep/claim';
import type { ResultLine } from '../sweep/ledger';

/** A sweep's line, with what the match gave for the figure, or null if it failed. */
export type TuneLine = ResultLine & { figure: number | null };

/**
 * A search's matches on disk, a line each. A search asks for the same matches given the same figures,
 * so it resumes by hearing them again. The first line that is torn, or is not what it asks for, and
 * all after that, are played anew.
 */
export class Journal {
  private readonly path: string;
  /** Undefined once the old lines are used up. */
  private earlier?: string[];
  private recalled = 0;

  constructor(
    folder: string,
    private readonly onLine: (line: TuneLine) => void,
  ) {
    this.path = join(folder, OUTPUTS.lines);
    const text = existsSync(this.path) ? readFileSync(this.path, 'utf8') : '';
    this.earlier = text.split('\n').slice(0, -1);
  }

  get earlierCount(): number {
    return this.earlier?.length ?? 0;
  }

  recall(seed: number, params: TuneLine['params']): TuneLine['figure'] | undefined {
    if (!this.earlier) return undefined;
    const line = parse(this.earlier[this.recalled]);
    if (line?.seed === seed && dequal(line.params, params)) {
      this.recalled++;
      this.onLine(line);
      return line.figure;
    }
    const kept = this.earlier.slice(0, this.recalled);
    writeFileSync(this.path, kept.map((text) => `${text}\n`).join(''));
    return (this.earlier = undefined);
  }

  add(line: TuneLine): void {
    appendFileSync(this.path, `${JSON.stringify(line)}\n`);
    this.onLine(line);
  }
}

function parse(text: string | undefined): TuneLine | undefined {
  try {
    const line = JSON.parse(text ?? '');
    return line.metrics && (line.figure === null || Number.isFinite(line.figure))
      ? line
      : undefined;
  } catch {
    return undefined;
  }
}
