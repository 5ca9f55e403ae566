import { dequal } from 'dequal/lite';
import { TableReader, TableWriter, type TableData } from './table';

/**
 * A table of any plain objects. An object is kept as a template, which is its JSON with `{"$":n}`
 * for each number that changes smoothly. Those numbers are the columns `0`, `1` and so on.
 */
export interface RecordsData extends TableData {
  templates: string[];
}

const SMOOTH_KEYS = new Set('x y elevation age health mana capture readyIn ticksLeft'.split(' '));
const SMOOTH = { unit: 0.001, slack: 10 };
const WHOLE = { unit: 1 };

export const rounded = (value: number, steps = 1000) => Math.round(value * steps) / steps;

function split(record: unknown): { template: string; numbers: number[] } {
  const numbers: number[] = [];
  const template = JSON.stringify(record, (key, value: unknown) => {
    if (typeof value !== 'number' || key === '$') return value;
    return SMOOTH_KEYS.has(key) ? { $: numbers.push(value) - 1 } : rounded(value);
  });
  return { template, numbers };
}

export class RecordsWriter {
  private readonly table = new TableWriter();
  private readonly templates = new Map<string, number>();
  /** By row, its last record, and the last tick at which it was so. */
  private readonly last: { record: unknown; template: number; count: number; tick: number }[] = [];

  private textLength = 0;

  /** Grows in step with the memory that it takes. */
  get size(): number {
    return this.table.keyCount + (this.textLength >> 4);
  }

  /** Notes all the records of a tick. Between two such ticks, smooth numbers are guessed. */
  write<Item>(tick: number, records: readonly Item[], idOf: (item: Item, index: number) => number) {
    const { table, templates } = this;
    table.rowsOf(tick, records.map(idOf)).forEach((row, index) => {
      const [record, last] = [records[index], this.last.at(row)];
      if (last && dequal(last.record, record)) return void (last.tick = tick);

      const { template: text, numbers } = split(record);
      let template = templates.get(text);
      if (template === undefined) {
        templates.set(text, (template = templates.size));
        this.textLength += text.length;
      }
      // Under another template, a column may mean something else.
      const heldTo = last?.template === template ? last.tick : tick - 1;
      for (let at = 0; at < (last?.count ?? 0); at++)
        table.column(`${at}`, SMOOTH).hold(row, heldTo);
      table.column('template', WHOLE).add(row, tick, template);
      numbers.forEach((value, at) => table.column(`${at}`, SMOOTH).add(row, tick, value));
      this.last[row] = { record, template, count: numbers.length, tick };
    });
  }

  finish(): RecordsData {
    return { ...this.table.finish(), templates: [...this.templates.keys()] };
  }
}

export class RecordsReader<Item> {
  private readonly table: TableReader;

  constructor(private readonly data?: RecordsData) {
    this.table = new TableReader(data);
  }

  rowsAt(tick: number): number[] {
    return this.table.rowsAt(tick);
  }

  /** Those there are at a tick, or only those whose ids are `wanted`. */
  at(tick: number, wanted: (id: number) => boolean = () => true): Item[] {
    const { table, data } = this;
    const rows = table.rowsAt(tick).filter((row) => wanted(table.ids[row]));
    return rows.map((row) => {
      const template = data?.templates[table.column('template').at(row, tick)] ?? '';
      return JSON.parse(template, (_, value?: { $?: unknown }) =>
        typeof value?.$ === 'number' ? rounded(table.column(`${value.$}`).at(row, tick)) : value,
      );
    });
  }
}
