import { asFlag } from '@isorama/render-iso/in-engine';
import { Future, type DefaultLoader, type Loadable } from 'excalibur';

const STEPS = ['code', 'scene', 'level', 'art', 'view'] as const;
export type LoadStep = (typeof STEPS)[number];

/** One part of a loading bar. */
class Step implements Loadable<undefined> {
  data = undefined;
  isDone = false;
  private readonly done = new Future<undefined>();

  get isLoaded(): boolean {
    return asFlag(this.isDone);
  }

  load(): Promise<undefined> {
    return this.done.promise;
  }

  finish(): void {
    if (!this.isDone) this.done.resolve(undefined);
    this.isDone = true;
  }
}

/** Work that Excalibur's loader can show the progress of. */
export class Loading<Result> {
  readonly result: Promise<Result>;
  private readonly steps = new Map(STEPS.map((name) => [name, new Step()]));

  constructor(work: (onDone: (step: LoadStep) => void) => Promise<Result>) {
    this.result = work((name) => this.steps.get(name)?.finish());
    // A resource that fails would hold a loader up for good. Whoever awaits `result` hears of it.
    const finishAll = () => this.steps.forEach((step) => step.finish());
    this.result.then(finishAll, finishAll);
  }

  /** Excalibur asks its first scene twice, and its bar counts only what was not loaded when it began. */
  showIn(loader: DefaultLoader): void {
    const waiting = [...this.steps.values()].filter((step) => !step.isDone);
    loader.addResources(waiting.filter((step) => !loader.resources.includes(step)));
  }
}
