import { ColumnReader, ColumnWriter, type ColumnData, type Precision } from './columns';

/** Things that come and go during a reel. Each stay of one is a row. */
export interface TableData {
  ids: number[];
  /** Each row's first tick, and the first at which it is gone; 0 if it stays to the end. */
  from: number[];
  until: number[];
  columns: Record<string, ColumnData>;
}

export class TableWriter {
  private readonly stays = { ids: [], from: [], until: [] } as Omit<TableData, 'columns'>;
  private readonly columns = new Map<string, ColumnWriter>();
  private readonly rowOfId = new Map<number, number>();
  private present: number[] = [];

  /** Notes who is there at this tick, and gives the row of each. */
  rowsOf(tick: number, ids: ArrayLike<number>): readonly number[] {
    const { stays, rowOfId, present } = this;
    let isSame = ids.length === present.length;
    for (let index = 0; isSame && index < ids.length; index++)
      isSame = stays.ids[present[index]] === ids[index];
    if (isSame) return present;

    for (const row of present) stays.until[row] = tick;
    this.present = Array.from(ids, (id) => {
      let row = rowOfId.get(id);
      if (row === undefined || stays.until[row] !== tick) {
        rowOfId.set(id, (row = stays.ids.push(id) - 1));
        stays.from.push(tick);
      }
      stays.until[row] = 0;
      return row;
    });
    return this.present;
  }

  get keyCount(): number {
    let count = 0;
    for (const column of this.columns.values()) count += column.keyCount;
    return count;
  }

  has(name: string): boolean {
    return this.columns.has(name);
  }

  column(name: string, precision: Precision): ColumnWriter {
    let column = this.columns.get(name);
    if (!column) this.columns.set(name, (column = new ColumnWriter(precision)));
    return column;
  }

  finish(): TableData {
    const columns = [...this.columns].map(([name, column]) => [name, column.finish()]);
    return { ...this.stays, columns: Object.fromEntries(columns) };
  }
}

const NO_COLUMN = new ColumnReader({ unit: 1, counts: [], ticks: [], values: [] });

export class TableReader {
  readonly ids: readonly number[];
  private readonly columns = new Map<string, ColumnReader>();

  constructor(private readonly data: TableData = { ids: [], from: [], until: [], columns: {} }) {
    this.ids = data.ids;
  }

  rowsAt(tick: number): number[] {
    const { from, until } = this.data;
    const rows: number[] = [];
    for (let row = 0; row < from.length; row++)
      if (from[row] <= tick && (until[row] === 0 || tick < until[row])) rows.push(row);
    return rows;
  }

  has(name: string): boolean {
    return name in this.data.columns;
  }

  /** One that the film lacks reads as 0, so a later release may add columns. */
  column(name: string): ColumnReader {
    const data = this.data.columns[name];
    if (data && !this.columns.has(name)) this.columns.set(name, new ColumnReader(data));
    return this.columns.get(name) ?? NO_COLUMN;
  }
}
