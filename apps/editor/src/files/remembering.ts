/** Asks only once about each path. */
export function remembering<T>(ask: (path: string) => T): (path: string) => T {
  const answers = new Map<string, T>();
  return (path) => answers.get(path) ?? (answers.set(path, ask(path)).get(path) as T);
}
