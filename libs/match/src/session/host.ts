import { wrap } from 'comlink';
import { Session } from './session';

/** A session's methods, each giving a promise, wherever it runs. */
export type RemoteSession = {
  [Name in keyof Session]: (
    ...args: Parameters<Session[Name]>
  ) => Promise<Awaited<ReturnType<Session[Name]>>>;
};

export interface SessionHost {
  session: RemoteSession;
  /** Ends it at once, even in the middle of a tick. */
  close(): void;
}

/** Runs a session in a worker whose script is `@isorama/match/worker`. */
export function hostInWorker(worker: Worker): SessionHost {
  return { session: wrap<Session>(worker), close: () => worker.terminate() };
}

/** Runs a session on this thread, behind the same interface. */
export function hostInline(local = new Session()): SessionHost {
  const session = new Proxy(local, {
    get(target, name: keyof Session) {
      const method = target[name] as ((...args: unknown[]) => unknown) | undefined;
      return method && (async (...args: unknown[]) => method.apply(target, args));
    },
  });
  return { session: session as unknown as RemoteSession, close: () => local.dispose() };
}
