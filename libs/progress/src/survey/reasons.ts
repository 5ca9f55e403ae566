import type { Model } from '../model/model';
import { goalOf, isToldTo, type Door, type Item, type Part, type Room } from '../model/parts';
import type { Reach } from '../solve/search';
import { listOf, titleOf, titleOfItem } from '../wording';

/** One step of a chain of reasons, and what that in turn waits for. */
interface Reason {
  text: string;
  next?: Part;
}

/** A message gives this many reasons from each end of a longer chain. */
const REASONS_SHOWN = 3;

/** Says why something is out of reach. */
export class Reasons {
  /** By room, the first door that bars the way there. One that only walls part from the players has none. */
  private readonly barriers = new Map<Room, Door | undefined>();

  constructor(
    private readonly model: Model,
    private readonly reach: Reach,
  ) {
    const { barriers } = this;
    for (const room of model.rooms.all) if (reach.rooms.has(room)) barriers.set(room, undefined);
    for (const [{ sides }, barrier] of barriers) {
      for (const side of sides.filter((one) => !barriers.has(one))) {
        const shut = side.doors.find((door) => !reach.touched.has(door)) ?? side.doors.at(0);
        barriers.set(side, barrier ?? shut ?? this.lastDoorBefore(side));
      }
    }
  }

  barrierOf(rooms: readonly Room[]): Door | undefined {
    return rooms.map((room) => this.barriers.get(room)).find(Boolean);
  }

  /** The chain for a part, in sentences, and the part at its root. */
  explain(part: Part): { text: string; culprit: Part } {
    return this.chain(this.reasonFor(part), [part]);
  }

  /** The same for any other thing, given where it is. */
  explainPlace(title: string, door: Door): { text: string; culprit: Part } {
    return this.chain(this.behind(title, door), [door]);
  }

  private chain(first: Reason, start: Part[]): { text: string; culprit: Part } {
    const parts = new Set(start);
    const texts = [first.text];
    let { next } = first;
    while (next && !parts.has(next)) {
      parts.add(next);
      const reason = this.reasonFor(next);
      if (reason.text !== texts.at(-1)) texts.push(reason.text);
      next = reason.next;
    }
    const left = texts.length - 2 * REASONS_SHOWN;
    if (left > 1) texts.splice(REASONS_SHOWN, left, `${left} more such steps follow`);
    // In a circle, it is what has been put behind its own door.
    const last = [...parts].findLast(({ kind }) => !next || kind !== 'Door') ?? start[0];
    const culprit = (!next && last.kind !== 'Door' && this.barrierTo(last)) || last;
    return { text: texts.join('; '), culprit };
  }

  private lastDoorBefore({ sides }: Room): Door | undefined {
    return sides.flatMap(({ doors }) => doors).at(0);
  }

  private barrierTo({ rooms }: Part): Door | undefined {
    return rooms.some((room) => this.reach.rooms.has(room)) ? undefined : this.barrierOf(rooms);
  }

  private behind(title: string, door: Door): Reason {
    const { text, next } = this.lackOfDoor(door);
    return { text: `${title} is behind ${titleOf(door)}, which ${text}`, next };
  }

  private reasonFor(part: Part): Reason {
    const title = titleOf(part);
    const about = ({ text, next }: Reason) => ({ text: `${title} ${text}`, next });
    if (part.kind === 'Door') return about(this.lackOfDoor(part));
    if (part.kind === 'Ending')
      return about(this.waitsFor(part, 'reach', 'has no link to reach it'));
    if (part.kind === 'Timer') return about(this.waitsFor(part, 'start', 'is never started'));
    if (part.kind === 'Counter') {
      const { text, next } = this.waitsFor(part, 'add', 'has no link to add to it');
      const isShort = !next && isToldTo(part, 'add');
      return about(
        isShort ? { text: `never gets to its count of ${goalOf(part)}` } : { text, next },
      );
    }
    if (part.kind === 'Other') return about({ text: 'is walked by no unit' });
    const door = this.barrierTo(part);
    if (door) return this.behind(part.kind === 'Unit' ? this.titleOfBearer(part) : title, door);
    const isFoe = part.kind === 'Unit' || part.kind === 'Spawner';
    if (!part.rooms.some((room) => this.reach.rooms.has(room))) {
      const nowhere = isFoe ? 'is no foe of the players' : 'is in a wall or off the ground';
      return about({ text: part.rooms.length > 0 ? 'is walled off' : nowhere });
    }
    if (part.needs) return about(this.lackOfItem(part.needs));
    if (part.kind === 'Spawner') return about(this.waitsFor(part, 'start', 'never sends a unit'));
    return about({ text: 'is for another team' });
  }

  private titleOfBearer(unit: Part): string {
    const carried = listOf(unit.gives.map(titleOfItem), 'and');
    return carried ? `${titleOf(unit)}, who carries ${carried},` : titleOf(unit);
  }

  private lackOfDoor(door: Door): Reason {
    const { needs, into, node } = door;
    const shutters = into.filter(({ action }) => action !== 'open').map(({ from }) => from);
    const hasOpened = this.reach.touched.has(door) || this.model.isOpenAtFirst(door);
    if (hasOpened && shutters.length > 0)
      return {
        text: `${listOf(shutters.map(titleOf), 'or')} shuts before a player can get through`,
      };
    if (needs) return this.lackOfItem(needs);
    const { text, next } = this.waitsFor(
      door,
      'open',
      node.unlocked ? 'no player gets to' : 'nothing opens',
    );
    return { text, next };
  }

  private lackOfItem(item: Item): Reason {
    const needs = `needs ${titleOfItem(item)}`;
    const { sources, takers } = item;
    const next = sources.find((source) => !this.reach.touched.has(source));
    const isHeld = this.model.players.some(({ items }) => items.has(item));
    if (sources.length === 0 && !isHeld) return { text: `${needs}, and nothing gives that` };
    if (!isHeld && sources.every((source) => !this.reach.touched.has(source)))
      return { text: needs, next };
    const spenders = takers.filter((door) => this.reach.touched.has(door)).map(titleOf);
    if (spenders.length === 0) return { text: `${needs}, and no player can bring that to it` };
    return { text: `${needs}, and that is used up on ${listOf(spenders, 'and')}`, next };
  }

  /** What the links to one of a part's actions wait for. */
  private waitsFor(part: Part, action: string, ifNone: string): Reason {
    const wires = part.into.filter((wire) => wire.action === action || wire.action === 'toggle');
    if (wires.length === 0) return { text: ifNone };
    const silent = [...new Set(wires.map(({ from }) => from))].filter(
      (from) => !this.reach.touched.has(from),
    );
    if (silent.length === 0) {
      const [{ from, signal }] = wires;
      return { text: `waits for a signal "${signal}" that ${titleOf(from)} never gives in time` };
    }
    return {
      text: `waits for ${listOf(silent.map(titleOf), action === 'add' ? 'and' : 'or')}`,
      next: silent[0],
    };
  }
}
