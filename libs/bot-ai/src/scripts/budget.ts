/** Well under any engine's own limit, so that runaway recursion stops at the same call in all. */
const MAX_CALL_DEPTH = 400;

/** The reason for stopping a script that would never have yielded. */
class Overrun extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/**
 * Counts a script's or a game's work in steps, never by a clock, so that it is stopped at the same point on any
 * machine. A loaded script calls this from each of its loops, functions and yields.
 */
export class Budget {
  /** The last line that reported in. */
  line = 0;
  /** Once set, every further step throws it again, so that no `catch` can carry on. */
  overrun?: Overrun;
  private limit = 0;
  private left = 0;
  private depth = 0;
  /** The outermost loop that was still turning late in the tick, which is the one to blame. */
  private suspect = { line: 0, rank: Infinity };

  /** `advice` ends the message for code that runs out of steps. */
  constructor(
    private readonly advice = 'Every endless loop must wait for something that takes time, as in "yield* bot.wait(0.1)".',
  ) {}

  /** As `refill`, and forgets that it has run out. */
  reset(steps: number): void {
    this.overrun = undefined;
    this.line = this.depth = 0;
    this.refill(steps);
  }

  refill(steps: number): void {
    this.limit = this.left = steps;
    this.suspect = { line: 0, rank: Infinity };
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left >= 0) return;
    this.stop(
      `It took more than ${this.limit} steps in one tick. ${this.advice}`,
      this.suspect.line || this.line,
    );
  }

  /** One turn of a loop that lies inside `nesting` others. */
  loop(line: number, nesting: number): void {
    const rank = this.depth * MAX_CALL_DEPTH + nesting;
    if (this.left < this.limit / 2 && rank < this.suspect.rank) this.suspect = { line, rank };
    this.line = line;
    this.spend(1);
  }

  /** Unless it throws, it must be followed by `leave`. */
  enter(line = this.line): void {
    this.line = line;
    this.spend(1);
    if (this.depth >= MAX_CALL_DEPTH)
      this.stop(
        `Its calls are more than ${MAX_CALL_DEPTH} deep. Repeat with a loop instead.`,
        line,
      );
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  /** Notes where a value is yielded or thrown. */
  at<Value>(line: number, value: Value): Value {
    this.line = line;
    return value;
  }

  /** Stands between a `yield*` and its operand, since each such link deepens the stack too. */
  delegate(line: number, operand: Iterable<unknown> | undefined): Iterable<unknown> {
    this.line = line;
    if (typeof operand?.[Symbol.iterator] !== 'function') {
      const hint = typeof operand === 'function' ? ' Call the function first.' : '';
      throw new TypeError(`yield* needs an action, a wait or a routine.${hint}`);
    }
    const inner = operand[Symbol.iterator]();
    const outer: Iterator<unknown> = {
      next: (value) => {
        this.enter(line);
        try {
          return inner.next(value);
        } finally {
          this.leave();
        }
      },
      return: inner.return?.bind(inner),
      throw: inner.throw?.bind(inner),
    };
    return { [Symbol.iterator]: () => outer };
  }

  private stop(message: string, line: number): never {
    this.left = -1;
    throw (this.overrun ??= new Overrun(message, line));
  }
}
