/** A copy of `values` with room for at least `length`. */
export function grown<Values extends Int32Array | Float64Array>(
  values: Values,
  length: number,
): Values {
  const Type = values.constructor as new (length: number) => Values;
  const larger = new Type(Math.max(length, values.length * 2));
  larger.set(values);
  return larger;
}

/** A binary heap of integer ids, lowest priority first. */
export class MinHeap {
  #size = 0;
  #ids = new Int32Array(256);
  #priorities = new Float64Array(256);
  // The best push since the last pop waits outside the heap, since it is often the next to leave.
  #heldId = -1;
  #heldPriority = Infinity;

  clear(): void {
    this.#size = 0;
    this.#heldId = -1;
  }

  push(id: number, priority: number): void {
    const heldId = this.#heldId;
    const heldPriority = this.#heldPriority;
    if (heldId < 0 || priority < heldPriority) {
      this.#heldId = id;
      this.#heldPriority = priority;
      id = heldId;
      priority = heldPriority;
    }
    if (id >= 0) this.#insert(id, priority);
  }

  /** -1 when empty. */
  pop(): number {
    let id = this.#heldId;
    let priority = this.#heldPriority;
    this.#heldId = -1;
    if (this.#size === 0 || (id >= 0 && priority <= this.#priorities[0])) return id;
    if (id < 0) {
      id = this.#ids[--this.#size];
      priority = this.#priorities[this.#size];
    }
    return this.#replaceTop(id, priority);
  }

  #insert(id: number, priority: number): void {
    if (this.#size === this.#ids.length) this.#grow();
    const ids = this.#ids;
    const priorities = this.#priorities;
    let at = this.#size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent] <= priority) break;
      ids[at] = ids[parent];
      priorities[at] = priorities[parent];
      at = parent;
    }
    ids[at] = id;
    priorities[at] = priority;
  }

  #replaceTop(id: number, priority: number): number {
    const ids = this.#ids;
    const priorities = this.#priorities;
    const size = this.#size;
    const top = ids[0];
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size) child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      ids[at] = ids[child];
      priorities[at] = priorities[child];
      at = child;
    }
    ids[at] = id;
    priorities[at] = priority;
    return top;
  }

  #grow(): void {
    this.#ids = grown(this.#ids, 0);
    this.#priorities = grown(this.#priorities, 0);
  }
}
