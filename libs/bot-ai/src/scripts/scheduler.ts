import type { Activity, Wait } from './api';
import { wrongArgument } from './arguments';
import type { Budget } from './budget';
import { MOST_ROUTINES, type RoutineState } from './routine-log';
import { Underway, Waiting, type Outcome } from './waits';

const MAX_ACTIVITIES = 1000;
/** Resuming a routine costs this much, so that yielding waits that are already over must end. */
const RESUME_STEPS = 10;

const isGenerator = (value: unknown): value is Generator =>
  Object.prototype.toString.call(value) === '[object Generator]';

interface Task extends Omit<RoutineState, 'waitsFor'> {
  steps: Iterator<unknown>;
  waiting?: Waiting;
  /** The tick of its last bare `yield`. */
  sleptAt?: number;
  running?: boolean;
  outcome?: Outcome<unknown>;
  /** Called when it returns by itself. */
  onReturn?: () => void;
}

const numbersOf = ([first, ...rest]: Task[]) =>
  rest.length > 0
    ? `routines ${first.number}–${first.number + rest.length}`
    : first
      ? `routine ${first.number}`
      : 'no routines';

/** Runs a script's routines. Each tick it resumes those that are due, in the order they began. */
export class Scheduler {
  private tasks: Task[] = [];
  private tick = 0;
  /** Whether a routine has ended, which others may be waiting for. */
  private stirred = false;
  private begun = 0;
  /** Whether any routine has run in this tick. */
  hasRun = false;

  constructor(private readonly budget: Budget) {}

  /** Whether every routine has ended. */
  get isIdle(): boolean {
    return this.tasks.length === 0;
  }

  /** The first few that have yet to end. */
  routines(): RoutineState[] {
    return this.tasks.slice(0, MOST_ROUTINES).map(({ number, line, waiting }) => ({
      number,
      line,
      waitsFor: waiting?.label ?? 'the next tick',
    }));
  }

  run(tick: number): void {
    this.tick = tick;
    this.hasRun = false;
    do {
      this.stirred = false;
      for (const task of this.tasks) this.advance(task);
      if (!this.stirred) break;
      this.tasks = this.tasks.filter(({ outcome }) => !outcome);
      this.budget.spend(this.tasks.length);
    } while (this.tasks.length > 0);
  }

  start<Result>(routine: unknown): Activity<Result | undefined> {
    const task = this.add(routine);
    return new Underway(
      `routine ${task.number} to end`,
      () => task.outcome as Outcome<Result | undefined> | undefined,
      () => this.stop(task),
    );
  }

  race(routines: unknown[]): Activity<number | undefined> {
    if (routines.length === 0) throw new TypeError('A race needs at least one routine.');
    const tasks = routines.map((routine) => this.add(routine));
    let outcome: Outcome<number | undefined> | undefined;
    const end = (winner?: number) => {
      outcome ??= { value: winner };
      for (const task of tasks) this.stop(task);
    };
    tasks.forEach((task, index) => (task.onReturn = () => end(index)));
    return new Underway(
      `the first of ${numbersOf(tasks)} to end`,
      () => outcome,
      () => end(),
    );
  }

  together(routines: unknown[]): Activity<unknown[]> {
    const tasks = routines.map((routine) => this.add(routine));
    return new Underway(
      `all of ${numbersOf(tasks)} to end`,
      () =>
        tasks.every(({ outcome }) => outcome)
          ? { value: tasks.map(({ outcome }) => outcome?.value) }
          : undefined,
      () => tasks.forEach((task) => this.stop(task)),
    );
  }

  private add(routine: unknown): Task {
    if (!isGenerator(routine) && !(routine instanceof Waiting))
      throw wrongArgument('A routine', routine, 'a wait, or the result of calling a function*');
    if (
      this.tasks.length >= MAX_ACTIVITIES &&
      this.tasks.filter(({ outcome }) => !outcome).length >= MAX_ACTIVITIES
    )
      throw new RangeError(`A script can run ${MAX_ACTIVITIES} routines at once at most.`);
    this.budget.spend(RESUME_STEPS + this.tasks.length);
    const waiting = routine instanceof Waiting ? routine : undefined;
    const steps = routine instanceof Waiting ? waitedFor(routine) : routine;
    const task: Task = { number: ++this.begun, line: 0, steps, waiting };
    this.tasks.push(task);
    return task;
  }

  private advance(task: Task): void {
    while (!task.outcome && task.sleptAt !== this.tick) {
      const ready = task.waiting ? task.waiting.poll() : { value: undefined };
      if (!ready) return;
      this.budget.spend(RESUME_STEPS);
      task.waiting = undefined;
      task.running = true;
      const { done, value } = task.steps.next(ready.value);
      task.running = false;
      task.line = this.budget.line;
      this.hasRun = true;
      if (!done) this.suspend(task, value);

      if (task.outcome) {
        this.close(task);
      } else if (done) {
        task.outcome = { value };
        this.stirred = true;
        task.onReturn?.();
      }
    }
  }

  private suspend(task: Task, yielded: unknown): void {
    if (yielded instanceof Waiting) task.waiting = yielded;
    else if (yielded === undefined) task.sleptAt = this.tick;
    else if (isGenerator(yielded)) throw new TypeError('Run a routine with yield*, not yield.');
    else throw wrongArgument('What it yields', yielded, 'an action, a wait, or nothing');
  }

  /** A routine that stops itself is closed at its next yield. */
  private stop(task: Task): void {
    if (task.outcome) return;
    task.outcome = { value: undefined };
    this.stirred = true;
    if (!task.running) this.close(task);
  }

  /** Ends what it waits for, and runs its `finally` blocks up to their first yield. */
  private close({ waiting, steps }: Task): void {
    waiting?.stop();
    steps.return?.();
  }
}

/** The rest of a routine that is only one wait: it returns what that gives. */
function waitedFor(wait: Wait): Iterator<unknown> {
  const steps = wait[Symbol.iterator]();
  steps.next();
  return steps;
}
