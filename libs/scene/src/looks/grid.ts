import { InputError } from '@isorama/sim-core/error';
import { quote } from '@isorama/sim-core/text';
import { directionNamed, DIRECTIONS, type Direction } from './directions';
import { titleOfClip, withIdle, type ClipDraft } from './labels';

/** One action of a sheet. Its `row` and `column` are those of its first frame, from 0. */
export interface GridAction {
  /** It may end with a direction, as `walk e` does, and then has only that one. */
  readonly name: string;
  readonly row: number;
  readonly column: number;
  readonly frames: number;
  readonly durationMs: number;
}

/** How the actions of a character lie in a sheet. */
export interface GridLayout {
  /** Frames follow one another along these. */
  readonly lines: 'rows' | 'columns';
  /** Whether each direction has the next line, or an action's directions lie end to end on its line. */
  readonly lineIs: 'direction' | 'action';
  /** In the sheet's order, such as `s w e n`. A `-` passes over one. Empty for one direction. */
  readonly directions: string;
  readonly actions: readonly GridAction[];
  /** Plays there and back, from the middle frame, which is also the one at rest. */
  readonly pingPong: boolean;
}

export interface GridSize {
  readonly columns: number;
  readonly rows: number;
}

function directionsIn(text: string): (Direction | '' | undefined)[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  if (words.length === 0) return [''];
  return words.map((word) => {
    const direction = directionNamed(word);
    if (direction || word === '-') return direction;
    throw new InputError(
      `${quote(word)} is no direction. Use ${DIRECTIONS.join(', ')}, or - to pass over one.`,
    );
  });
}

export function thereAndBack<Item>(items: readonly Item[]): Item[] {
  return [...items, ...items.slice(1, -1).reverse()];
}

/** The clips of a sheet, with an `idle` made if it has none. @throws InputError that names the action. */
export function clipsOfGrid(size: GridSize, layout: GridLayout): ClipDraft[] {
  const { lines, lineIs, actions, pingPong } = layout;
  const directions = directionsIn(layout.directions);
  const clips = actions.flatMap(({ name, row, column, frames: count, durationMs }) => {
    const [, stem, last = ''] = /^(.+)\s+(\S+)$/.exec(name.trim()) ?? [];
    const own = directionNamed(last);
    const action = own ? stem.trim() : name.trim();
    return (own ? [own] : directions).flatMap((direction, index): ClipDraft[] => {
      if (direction === undefined || action === '' || count < 1) return [];
      const [line, start] = lineIs === 'direction' ? [index, 0] : [0, index * count];
      const cellOf = (frame: number) =>
        lines === 'rows'
          ? [column + start + frame, row + line]
          : [column + line, row + start + frame];
      const [right, bottom] = cellOf(count - 1);
      if (right >= size.columns || bottom >= size.rows) {
        const cause =
          right >= size.columns
            ? `column ${right + 1} of ${size.columns}`
            : `row ${bottom + 1} of ${size.rows}`;
        throw new InputError(`${titleOfClip({ action, direction })} would reach ${cause}.`);
      }
      const frames = Array.from({ length: count }, (_, frame) => {
        const [x, y] = cellOf(frame);
        return { tileId: y * size.columns + x, durationMs };
      });
      if (!pingPong) return [{ action, direction, frames }];
      const all = thereAndBack(frames);
      return [
        { action, direction, frames: [...all.slice(count >> 1), ...all.slice(0, count >> 1)] },
      ];
    });
  });
  const titles = new Set<string>();
  const twice = clips.map(titleOfClip).find((title) => titles.size === titles.add(title).size);
  if (twice) throw new InputError(`${twice} is there twice.`);
  if (clips.length === 0) throw new InputError('Name at least one action.');
  const full = withIdle(clips);
  if (full.length <= size.columns * size.rows) return full;
  // With one frame each and no tile to spare, the action can only be the one at rest.
  return full.length === 2 * clips.length ? full.slice(0, -clips.length) : clips;
}

const USUAL_ACTIONS = ['idle', 'walk', 'attack', 'sit', 'fall'];
const USUAL_DIRECTIONS: Partial<Record<number, string>> = {
  2: 'e w',
  3: 's e n',
  4: 's w e n',
  5: 's se e ne n',
  8: 's sw w nw n ne e se',
};
export const USUAL_FRAME_MS = 125;
/** A guess has no more actions than this. */
const MOST_GUESSED = 64;

/** The likeliest actions for a way of reading a sheet. `isClear` tells of a cell with nothing in it. */
export function guessLayout(
  size: GridSize,
  isClear: (column: number, row: number) => boolean,
  { lines, lineIs }: Partial<Pick<GridLayout, 'lines' | 'lineIs'>> = {},
): GridLayout {
  lines ??= size.columns === 1 ? 'columns' : 'rows';
  const [count, length] = lines === 'rows' ? [size.rows, size.columns] : [size.columns, size.rows];
  const lengths = Array.from({ length: Math.min(count, MOST_GUESSED) }, (_, line) => {
    const cells = Array.from({ length }, (_, at) =>
      lines === 'rows' ? isClear(at, line) : isClear(line, at),
    );
    return cells.lastIndexOf(false) + 1;
  });
  const isEven = lengths.every((one) => one === lengths[0]);
  lineIs ??= isEven && (count === 4 || count === 8) ? 'direction' : 'action';
  const actionAt = (name: string, line: number): GridAction => ({
    ...{ name, frames: lengths[line], durationMs: USUAL_FRAME_MS },
    ...(lines === 'rows' ? { row: line, column: 0 } : { row: 0, column: line }),
  });
  if (lineIs === 'action') {
    const used = [...lengths.keys()].filter((line) => lengths[line] > 0);
    const actions = used.map((line, index) =>
      actionAt(USUAL_ACTIONS[index] ?? `action${index + 1}`, line),
    );
    return { lines, lineIs, directions: '', actions, pingPong: false };
  }
  const directions = USUAL_DIRECTIONS[count] ?? (count > 4 ? 's w e n' : '');
  return { lines, lineIs, directions, actions: [actionAt('walk', 0)], pingPong: lengths[0] === 3 };
}
