/** Something that happens, as opposed to state that can be read. */
export class Signal<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns a function that stops listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(value: Value): void {
    this.listeners.forEach((listener) => listener(value));
  }
}
