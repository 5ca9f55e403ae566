import type { Turn } from './turn';

// What xstate does with an event depends only on the state, and on what the machine's own guards
// and actions answer. So it is remembered as a tree, with a fork for each call into that code. The
// code itself is called every time, just as an actor would call it, and may do anything. Only
// guards that `when` made can be skipped.

/** A guard's verdict. For an action, whether it assigned; or, if it raised events, a text of them. */
export type Answer = boolean | string;

/** Why a mind took a step. Plain data. */
export interface Cause {
  /** The guards that passed, the event that came, or `after` and the delay that ran out. */
  reason: string;
  /** The ids of the chart's transitions that were taken. */
  taken: string[];
  /** The sensors that their guards name. */
  reads: string[];
}

/** Where an event leaves a mind. */
export interface Step {
  state: number;
  history: string | undefined;
  /** Whether it has reached a final state, and so hears nothing more. */
  isDone: boolean;
  /** Whether nothing happened, and nothing will for as long as the sensors and the context are the same. */
  isIdle: boolean;
  /** Whether that is so for any context, and for any sensors that are as true or false. */
  isQuiet: boolean;
  cause: Cause;
}

/** A fork, with a `call`; or a leaf, with a `step`; or, until it has been explored, neither. */
export class StepTree {
  call: ((turn: Turn) => Answer) | undefined = undefined;
  step: Step | undefined = undefined;
  /** Whether `call` is a guard that `when` made, whose answer follows from a tick's sensor bits. */
  readsFlags = false;
  private shortcuts: Map<number, StepTree> | undefined = undefined;
  private yes: StepTree | undefined = undefined;
  private no: StepTree | undefined = undefined;
  private others: Map<string, StepTree> | undefined = undefined;

  constructor(
    private readonly parent?: StepTree,
    private readonly answer: Answer = false,
  ) {}

  after(answer: Answer): StepTree {
    if (answer === false) return (this.no ??= new StepTree(this, answer));
    if (answer === true) return (this.yes ??= new StepTree(this, answer));
    const others = (this.others ??= new Map<string, StepTree>());
    const next = others.get(answer) ?? new StepTree(this, answer);
    others.set(answer, next);
    return next;
  }

  /** Where a tick with these sensor bits comes to, by the forks that read nothing else. */
  pastFlags(bits: number, turn: Turn): StepTree {
    const known = this.shortcuts?.get(bits);
    if (known) return known;
    const end = this.call && this.readsFlags ? this.after(this.call(turn)) : this;
    const found = end === this ? this : end.pastFlags(bits, turn);
    if (found.call ?? found.step) (this.shortcuts ??= new Map()).set(bits, found);
    return found;
  }

  /** The answers that lead here from the root. */
  answers(): Answer[] {
    const answers: Answer[] = [];
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it walks up from here
    for (let at: StepTree = this; at.parent; at = at.parent) answers.push(at.answer);
    return answers.reverse();
  }
}
