import { invert, type Op } from './ops';

export interface Step {
  readonly name: string;
  /** Grows with each step in any document, which tells the newest among several histories. */
  readonly order: number;
}

/** A document's undo steps. */
export interface History {
  readonly steps: readonly Step[];
  /** How many of the steps are applied. */
  readonly position: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
  goTo(position: number): void;
  /** Takes back, and forgets, the step that edits with this merge key are building. */
  cancel(merge: unknown): void;
}

interface RecordedStep extends Step {
  order: number;
  ops: Op[];
}

let lastOrder = 0;

export class UndoStack implements History {
  steps: RecordedStep[] = [];
  position = 0;
  /** The step that later edits may join, and where it holds the last `set` of each field. */
  #open?: { merge: unknown; sets: Map<string, number> };

  constructor(private readonly replay: (ops: Op[], cause: 'undo' | 'redo') => void) {}

  get canUndo(): boolean {
    return this.position > 0;
  }

  get canRedo(): boolean {
    return this.position < this.steps.length;
  }

  /** Equal whenever the history has brought the document to the same content. */
  get state(): number {
    return this.steps[this.position - 1]?.order ?? 0;
  }

  record(name: string, ops: readonly Op[], merge: unknown): void {
    if (merge === undefined || merge !== this.#open?.merge) {
      this.steps.length = this.position++;
      this.steps.push({ name, order: 0, ops: [] });
      this.#open = merge === undefined ? undefined : { merge, sets: new Map() };
    }
    const step = this.steps[this.position - 1];
    step.order = ++lastOrder;
    for (const op of ops) if (!this.#absorb(step.ops, op)) step.ops.push(op);
  }

  undo(): void {
    this.goTo(this.position - 1);
  }

  redo(): void {
    this.goTo(this.position + 1);
  }

  goTo(position: number): void {
    const [from, to] = [this.position, Math.max(0, Math.min(position, this.steps.length))];
    if (to === from) return;
    const ops = this.steps.slice(Math.min(from, to), Math.max(from, to)).flatMap(({ ops }) => ops);
    this.position = to;
    this.#open = undefined;
    if (to < from) this.replay(invert(ops), 'undo');
    else this.replay(ops, 'redo');
  }

  cancel(merge: unknown): void {
    if (!this.#open || merge !== this.#open.merge) return;
    this.#open = undefined;
    const [step] = this.steps.splice(--this.position);
    this.replay(invert(step.ops), 'undo');
  }

  clear(): void {
    [this.steps, this.position, this.#open] = [[], 0, undefined];
  }

  /** Folds a repeated `set` into the first, so that a long drag weighs no more than a short one. */
  #absorb(ops: Op[], op: Op): boolean {
    const sets = this.#open?.sets;
    if (!sets || op.op === 'cells') return false;
    if (op.op !== 'set' || op.target.type === 'tile' || op.target.type === 'tileset') {
      sets.clear();
      return false;
    }
    const key = `${op.target.type} ${'id' in op.target && op.target.id} ${op.field}`;
    const index = sets.get(key);
    if (index === undefined) sets.set(key, ops.length);
    else ops[index] = { ...(ops[index] as typeof op), after: op.after };
    return index !== undefined;
  }
}
