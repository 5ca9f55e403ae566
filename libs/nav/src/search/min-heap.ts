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
  length = 0;
  #ids = new Int32Array(256);
  #priorities = new Float64Array(256);

  push(id: number, priority: number): void {
    if (this.length === this.#ids.length) this.#grow();
    const ids = this.#ids;
    const priorities = this.#priorities;
    let at = this.length++;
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

  pop(): number {
    const ids = this.#ids;
    const priorities = this.#priorities;
    const top = ids[0];
    const last = --this.length;
    const priority = priorities[last];
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      child += +(priorities[child + 1] < priorities[child]);
      if (priorities[child] >= priority) break;
      ids[at] = ids[child];
      priorities[at] = priorities[child];
      at = child;
    }
    ids[at] = ids[last];
    priorities[at] = priority;
    return top;
  }

  #grow(): void {
    this.#ids = grown(this.#ids, 0);
    this.#priorities = grown(this.#priorities, 0);
  }
}
