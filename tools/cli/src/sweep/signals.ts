const EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };
const GRACE_MS = 3000;

/**
 * Has SIGINT and SIGTERM set the exit code and call `stop`, until the function that it gives is
 * called. Whatever still holds the process then, such as a Redis that does not answer, it soon exits.
 */
export function stopOnSignals(stop: () => void): () => void {
  function onSignal(signal: keyof typeof EXIT_CODES) {
    process.exitCode = EXIT_CODES[signal];
    setTimeout(() => process.exit(), GRACE_MS).unref();
    stop();
  }
  const signals = Object.keys(EXIT_CODES);
  for (const signal of signals) process.once(signal, onSignal);
  return () => signals.forEach((signal) => process.off(signal, onSignal));
}
