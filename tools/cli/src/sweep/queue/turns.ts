/** Lets work run side by side, or else alone, in the order that it was asked for. */
export class Turns {
  private readonly unfinished = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  together<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.after([this.lastAlone], work);
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    return (this.lastAlone = this.after([...this.unfinished], work));
  }

  private after<Result>(earlier: Promise<unknown>[], work: () => Promise<Result>): Promise<Result> {
    const done: Promise<Result> = Promise.allSettled(earlier)
      .then(work)
      .finally(() => this.unfinished.delete(done));
    this.unfinished.add(done);
    return done;
  }
}
