/** How the numbers of a column are kept. */
export interface Precision {
  /** Values are rounded to whole multiples of this. */
  unit: number;
  /**
   * With this, a value runs in a straight line from one key to the next, and is off by at most so
   * many units. Without it, a value holds until the next key.
   */
  slack?: number;
}

/** One number for each row and tick, kept only at its keys: the ticks at which it turns. */
export interface ColumnData extends Precision {
  /** How many keys each row has. */
  counts: number[];
  /** Row after row, each key's difference from the key before it. A row starts from 0. */
  ticks: number[];
  values: number[];
}

export class ColumnWriter {
  /** By row: a tick, a value, a tick, a value… */
  private readonly keys: (number[] | undefined)[] = [];
  /** By row, the last key, which is copied here to be read quickly, and the last sample. */
  private readonly keyTick: number[] = [];
  private readonly keyValue: number[] = [];
  private readonly lastTick: number[] = [];
  private readonly lastValue: number[] = [];
  /** By row, the slopes that a line from the last key may have, and pass near all samples since. */
  private readonly least: number[] = [];
  private readonly most: number[] = [];
  /** By row, the last value before it was rounded. */
  private readonly exact: number[] = [];
  keyCount = 0;

  constructor(private readonly precision: Precision) {}

  /** A row's ticks must rise. */
  add(row: number, tick: number, exact: number): void {
    const value = Math.floor(exact / this.precision.unit + 0.5) || 0;
    if (this.keys[row]) this.sample(row, tick, value);
    else this.begin(row, tick, value);
  }

  /** For a column that is given on every tick. Most values are as they were, and cost little. */
  addAll(rows: readonly number[], tick: number, values: Float64Array): void {
    const { exact } = this;
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      if (row < exact.length && values[index] === exact[row]) continue;
      this.hold(row, tick - 1);
      this.add(row, tick, values[index]);
      exact[row] = values[index];
    }
  }

  /** Says that a row has stayed as it was up to this tick. */
  hold(row: number, tick: number): void {
    if (this.lastTick[row] < tick && this.keys[row]) this.sample(row, tick, this.lastValue[row]);
  }

  finish(): ColumnData {
    const data: ColumnData = { ...this.precision, counts: [], ticks: [], values: [] };
    for (const [row, keys = []] of this.keys.entries()) {
      const hasMoved = keys.length > 0 && keys[keys.length - 1] !== this.lastValue[row];
      if (hasMoved) keys.push(this.lastTick[row], this.lastValue[row]);
      data.counts.push(keys.length / 2);
      for (let index = 0; index < keys.length; index += 2) {
        data.ticks.push(keys[index] - (keys[index - 2] ?? 0));
        data.values.push(keys[index + 1] - (keys[index - 1] ?? 0));
      }
    }
    return data;
  }

  private begin(row: number, tick: number, value: number): void {
    const { keyTick, keyValue, lastTick, lastValue, least, most } = this;
    // An array with holes is slow.
    while (this.keys.length <= row) {
      this.keys.push(undefined);
      this.exact.push(NaN);
      for (const list of [keyTick, keyValue, lastTick, lastValue, least, most]) list.push(0);
    }
    this.keys[row] = [];
    this.addKey(row, tick, value);
    lastTick[row] = tick;
    lastValue[row] = value;
  }

  private sample(row: number, tick: number, value: number): void {
    const { lastTick, lastValue, keyTick, keyValue, least, most } = this;
    const { slack } = this.precision;
    if (slack === undefined) {
      if (value !== lastValue[row]) this.addKey(row, tick, value);
    } else {
      const slope = (value - keyValue[row]) / (tick - keyTick[row]);
      if (slope < least[row] || slope > most[row]) this.addKey(row, lastTick[row], lastValue[row]);
      const [rise, perTick] = [value - keyValue[row], 1 / (tick - keyTick[row])];
      least[row] = Math.max(least[row], (rise - slack) * perTick);
      most[row] = Math.min(most[row], (rise + slack) * perTick);
    }
    lastTick[row] = tick;
    lastValue[row] = value;
  }

  private addKey(row: number, tick: number, value: number): void {
    this.keys[row]?.push(tick, value);
    this.keyTick[row] = tick;
    this.keyValue[row] = value;
    this.least[row] = -Infinity;
    this.most[row] = Infinity;
    this.keyCount++;
  }
}

export class ColumnReader {
  /** The index of each row's first key, and then the count of all. */
  private readonly starts: Int32Array;
  private readonly ticks: Float64Array;
  private readonly values: Float64Array;
  private readonly unit: number;
  private readonly isLine: boolean;

  constructor({ counts, ticks, values, unit, slack }: ColumnData) {
    this.starts = new Int32Array(counts.length + 1);
    this.ticks = new Float64Array(ticks);
    this.values = new Float64Array(values);
    this.unit = unit;
    this.isLine = slack !== undefined;
    counts.forEach((count, row) => {
      const start = this.starts[row];
      const end = (this.starts[row + 1] = Math.min(ticks.length, start + Math.max(0, count)));
      for (let key = start + 1; key < end; key++) {
        this.ticks[key] += this.ticks[key - 1];
        this.values[key] += this.values[key - 1];
      }
    });
  }

  /** 0 for a row that has no keys. */
  at(row: number, tick: number): number {
    const { ticks, values } = this;
    const end = this.starts[row + 1];
    let [key, after] = [this.starts[row], end];
    if (!(key < end)) return 0;
    while (after - key > 1) {
      const middle = (key + after) >> 1;
      if (ticks[middle] <= tick) key = middle;
      else after = middle;
    }
    if (!this.isLine || after === end || tick <= ticks[key]) return values[key] * this.unit;
    const share = (tick - ticks[key]) / (ticks[after] - ticks[key]);
    return (values[key] + share * (values[after] - values[key])) * this.unit;
  }
}
