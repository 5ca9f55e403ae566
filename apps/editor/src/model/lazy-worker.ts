import { wrap, type Remote } from 'comlink';

/**
 * Runs jobs on a worker that starts when it is first needed. If its script cannot be loaded, as
 * while the server is away, they reject with `failure`, and the next job tries again.
 */
export function lazyWorker<Api>(start: () => Worker, failure: string) {
  let running: { remote: Remote<Api>; failed: Promise<never> } | undefined;
  return <Result>(job: (remote: Remote<Api>) => Promise<Result>): Promise<Result> => {
    if (!running) {
      const worker = start();
      const failed = new Promise<never>((_, reject) =>
        worker.addEventListener('error', () => {
          running = undefined;
          reject(new Error(failure));
        }),
      );
      running = { remote: wrap<Api>(worker), failed };
    }
    return Promise.race([job(running.remote), running.failed]);
  };
}
