import { getHeapStatistics } from 'node:v8';
import { NO_SCRIPT } from './protocol';

function usedBytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return used_heap_size + external_memory;
}

/** Counts how much memory has grown during each script's turns, and outside them all. */
export class MemoryTrace {
  private readonly growth = new Map<number, number>();
  private running = NO_SCRIPT;
  private used = usedBytes();

  constructor(private readonly limitBytes: number) {}

  /** Gives whoever will have taken the most, should all that is left go in this turn. */
  switchTo(next: number): number {
    const { growth } = this;
    const used = usedBytes();
    growth.set(this.running, (growth.get(this.running) ?? 0) + used - this.used);
    this.running = next;
    this.used = used;

    let hungriest = next;
    let most = (growth.get(next) ?? 0) + Math.max(0, this.limitBytes - used);
    for (const [script, bytes] of growth) if (bytes > most) [hungriest, most] = [script, bytes];
    return hungriest;
  }
}
