import { oneLine, playInOrder, type Runner } from '@isorama/playtest';
import type { Ledger } from './ledger';
import { commandFor, jobAt, sizeOf, type Plan } from './plan';
import type { Progress } from './progress';

const FAULTS_PRINTED = 10;

/** Plays what the ledger lacks. It rejects when the runner is closed under it. */
export async function playRest(plan: Plan, ledger: Ledger, runner: Runner, progress: Progress) {
  const told = new Set<string>();
  progress.update(ledger.count);
  const records = playInOrder(runner, (index) => jobAt(plan, index), ledger.count, sizeOf(plan));
  for await (const record of records) {
    const variant = plan.variants[Math.floor(ledger.count / plan.seeds)];
    ledger.add(record);
    const fault = 'error' in record ? record.error : record.scriptError;
    if (fault && !told.has(fault.message) && told.size < FAULTS_PRINTED) {
      told.add(fault.message);
      const opening = 'error' in record ? 'error: a match failed' : 'warning: a script stopped';
      const command = commandFor(plan, variant, { seed: record.seed, tick: fault.tick + 1 });
      progress.say(`${opening}: ${oneLine(fault.message)}\n  ${command}`);
    }
    progress.update(ledger.count);
  }
}
