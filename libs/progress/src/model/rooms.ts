import { OPEN, SLOW, type Floor } from './floor';
import type { Door, Hall, Part, Room } from './parts';

/** What is in a cell. Cells with the same in them share one. */
interface Contents {
  doors: Door[];
  triggers: Part[];
}

/** Gives each cell the index of its contents, where 0 is nothing. */
function markCells(floor: Floor, doors: readonly Door[], triggers: readonly Part[]) {
  const marks = new Int32Array(floor.kinds.length);
  const contents: Contents[] = [{ doors: [], triggers: [] }];
  const add = (cells: readonly number[], more: (before: Contents) => Contents) => {
    const next = new Map<number, number>();
    for (const cell of new Set(cells)) {
      const mark = next.get(marks[cell]) ?? contents.push(more(contents[marks[cell]])) - 1;
      next.set(marks[cell], mark);
      marks[cell] = mark;
    }
  };
  for (const door of doors)
    add(floor.cellsOfDoor(door.node), (old) => ({ ...old, doors: [...old.doors, door] }));
  for (const part of triggers)
    add(part.cells, (old) => ({ ...old, triggers: [...old.triggers, part] }));
  return { marks, contents };
}

const NO_HALL: Hall = { index: -1, rooms: [], doors: [], sides: new Set() };

/**
 * The floor, cut wherever a step sets something off. So a walk through rooms does just what one
 * through cells does. No step cuts a corner, so only sides join cells. A room lies on one floor,
 * and stairs join it to another as a side does.
 */
export class Rooms {
  readonly all: Room[] = [];
  readonly halls: Hall[] = [];
  /** By cell, one more than its room's index; 0 where it is not open. */
  readonly labels: Int32Array;

  constructor(
    private readonly floor: Floor,
    doors: readonly Door[],
    triggers: readonly Part[],
  ) {
    const { marks, contents } = markCells(floor, doors, triggers);
    this.labels = new Int32Array(marks.length);
    const queue = new Int32Array(marks.length);
    for (let cell = 0; cell < marks.length; cell++) {
      if (floor.kinds[cell] === OPEN && this.labels[cell] === 0)
        this.fill(this.add(cell, contents[marks[cell]]), marks, queue);
    }
    for (const ends of floor.flights) {
      const [a, b] = ends.map((cell) => this.at(cell));
      if (a && b && a !== b && !a.sides.includes(b)) join(a, b);
    }
    // A walk may end on a slow cell, and then goes back the way that it came.
    const seated = triggers.filter(({ rooms }) => rooms.length === 0).flatMap(({ cells }) => cells);
    for (const cell of new Set(seated.filter((one) => floor.kinds[one] === SLOW))) {
      for (const side of this.around(cell)) join(this.add(cell, contents[marks[cell]]), side);
    }
    for (const room of this.all) if (room.hall === NO_HALL) this.gather(room);
    for (const room of this.all)
      for (const { hall } of room.sides) if (hall !== room.hall) room.hall.sides.add(hall);
  }

  at(cell: number): Room | undefined {
    return this.labels[cell] ? this.all[this.labels[cell] - 1] : undefined;
  }

  cellsOf(room: Room): number[] {
    const { floor } = this;
    const cells = new Set([room.cell]);
    for (const cell of room.size > 1 ? cells : [])
      for (const side of floor.sidesOf(floor.centreOf(cell)))
        if (this.at(side) === room) cells.add(side);
    return [...cells];
  }

  /** The room of a cell. For a slow one, those beside it. */
  around(cell: number): Room[] {
    const { floor } = this;
    const cells = floor.kindOf(cell) === SLOW ? floor.sidesOf(floor.centreOf(cell)) : [cell];
    return [...new Set(cells.flatMap((one) => this.at(one) ?? []))];
  }

  private add(cell: number, { doors, triggers }: Contents): Room {
    const index = this.all.length;
    const room = { index, cell, size: 0, sides: [], doors, triggers, foes: [], hall: NO_HALL };
    for (const { rooms } of triggers) rooms.push(room);
    this.all.push(room);
    return room;
  }

  private fill(room: Room, marks: Int32Array, queue: Int32Array): void {
    const { labels, floor } = this;
    const { width, height, first } = floor.storeyOf(room.cell);
    const end = first + width * height;
    const [label, mark] = [room.index + 1, marks[room.cell]];
    const earlier = new Set<number>();
    let length = 0;
    const reach = (cell: number) => {
      if (labels[cell] === label || floor.kinds[cell] !== OPEN) return;
      if (labels[cell] !== 0) earlier.add(labels[cell]);
      else if (marks[cell] === mark) labels[(queue[length++] = cell)] = label;
    };
    reach(room.cell);
    for (let next = 0; next < length; next++) {
      const cell = queue[next];
      const column = (cell - first) % width;
      if (column > 0) reach(cell - 1);
      if (column < width - 1) reach(cell + 1);
      if (cell - width >= first) reach(cell - width);
      if (cell + width < end) reach(cell + width);
    }
    room.size = length;
    room.cell = queue[length >> 1];
    for (const other of earlier) join(room, this.all[other - 1]);
  }

  private gather(first: Room): void {
    const { doors } = first;
    const hall: Hall = { index: this.halls.length, rooms: [first], doors, sides: new Set() };
    this.halls.push((first.hall = hall));
    for (const { sides } of hall.rooms) {
      for (const side of sides) {
        if (side.hall !== NO_HALL || side.doors !== doors) continue;
        side.hall = hall;
        hall.rooms.push(side);
      }
    }
  }
}

function join(a: Room, b: Room): void {
  a.sides.push(b);
  b.sides.push(a);
}
