/** What must be so for a guard to pass. A fact is something that may be true or false, such as a flag. */
export type Condition =
  | boolean
  | { fact: string | symbol }
  | { not: Condition }
  | { all: Condition[] }
  | { any: Condition[] };

/** A fact that has nothing to do with any other. */
export const unknown = (): Condition => ({ fact: Symbol() });

export const choice = (test: Condition, yes: Condition, no: Condition): Condition => ({
  any: [{ all: [test, yes] }, { all: [{ not: test }, no] }],
});

/** Far more than guards that people write need. */
const MOST_STEPS = 200_000;

/** Whether some reading of its facts makes it true. If that takes too long to find, it is taken to. */
export function canHold(condition: Condition): boolean {
  const readings = new Map<string | symbol, boolean>();
  let steps = 0;

  /** Its value, or else a fact that it still depends on. */
  function judge(part: Condition): boolean | string | symbol {
    steps++;
    if (typeof part === 'boolean') return part;
    if ('fact' in part) return readings.get(part.fact) ?? part.fact;
    if ('not' in part) {
      const inner = judge(part.not);
      return typeof inner === 'boolean' ? !inner : inner;
    }
    const settling = 'any' in part;
    let open: string | symbol | undefined;
    for (const inner of 'any' in part ? part.any : part.all) {
      const value = steps > MOST_STEPS ? settling : judge(inner);
      if (value === settling) return settling;
      if (typeof value !== 'boolean') open ??= value;
    }
    return open ?? !settling;
  }

  function search(): boolean {
    const fact = judge(condition);
    if (steps > MOST_STEPS) return true;
    if (typeof fact === 'boolean') return fact;
    const holds = [true, false].some((value) => readings.set(fact, value) && search());
    readings.delete(fact);
    return holds;
  }
  return search();
}
