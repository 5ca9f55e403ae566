import { oneLine, playInOrder, type MatchRecord, type Runner } from '@isorama/playtest';
import type { Ledger } from './ledger';
import { commandFor, jobAt, sizeOf, type Plan, type Variant } from './plan';
import type { Progress } from './progress';

const FAULTS_PRINTED = 10;
/** What is started beyond a variant's last match is wasted, so one that may stop looks less far ahead. */
const SHARE_AHEAD = 1 / 8;

/** Gives a function that prints each new kind of fault, with the command that plays it again. */
export function faultTeller(plan: Pick<Plan, 'source'>, progress: Progress) {
  const told = new Set<string>();
  return (record: MatchRecord, variant: Pick<Variant, 'params'>): void => {
    const fault = 'error' in record ? record.error : record.scriptError;
    if (!fault || told.has(fault.message) || told.size >= FAULTS_PRINTED) return;
    told.add(fault.message);
    const opening = 'error' in record ? 'error: a match failed' : 'warning: a script stopped';
    const command = commandFor(plan, variant, { seed: record.seed, tick: fault.tick + 1 });
    progress.say(`${opening}: ${oneLine(fault.message)}\n  ${command}`);
  };
}

/** Plays what the ledger lacks. It rejects when the runner is closed under it. */
export async function playRest(plan: Plan, ledger: Ledger, runner: Runner, progress: Progress) {
  const tellFault = faultTeller(plan, progress);
  const size = sizeOf(plan);
  const ahead = Math.ceil(runner.ahead * (plan.margin === undefined ? 1 : SHARE_AHEAD));
  const show = () => progress.update(ledger.played, ledger.played + size - ledger.next);
  show();
  while (ledger.next < size) {
    let index = ledger.next;
    for await (const record of playInOrder(runner, (at) => jobAt(plan, at), index, size, ahead)) {
      ledger.add(record);
      tellFault(record, plan.variants[Math.floor(index / plan.seeds)]);
      show();
      if (ledger.next !== ++index) break;
    }
  }
}
