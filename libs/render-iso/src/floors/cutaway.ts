import { cellKey } from '../map/neighbours';
import type { Deck, Decks } from './decks';
import { Fades } from './fades';
import type { Sightlines, Stander } from './sightlines';

/** How much of a faded wall is left. */
const FADED_WALL = 0.35;

/** What is taken out of the picture, or faded, because it hides someone. */
export class Cutaway {
  private decks = new Fades<Deck>();
  private readonly walls = new Fades<number>();
  private source?: Decks;

  constructor(readonly sightlines: Sightlines) {}

  get isMoving(): boolean {
    return this.decks.isMoving || this.walls.isMoving;
  }

  get isEmpty(): boolean {
    return this.decks.isEmpty && this.walls.isEmpty;
  }

  /** From 1 to 0, as the deck at a place is cut away. */
  opacityAt(floor: number, x: number, y: number): number {
    const deck = this.decks.isEmpty ? undefined : this.source?.knownAt(floor, x, y);
    return deck ? 1 - this.decks.shareOf(deck) : 1;
  }

  wallOpacityAt(floor: number, x: number, y: number): number {
    if (this.walls.isEmpty) return 1;
    return 1 - (1 - FADED_WALL) * this.walls.shareOf(cellKey(x, y, floor));
  }

  cutFor(watched: Stander | undefined, timeMs: number): void {
    if (!watched && this.decks.isEmpty) return this.decks.update(new Set(), timeMs);
    const { decks, heights } = this.sightlines.storeys;
    // An edit makes other decks, which take the old ones' place with no fade.
    if (this.source && decks !== this.source) this.decks = new Fades();
    this.source = decks;
    const cut = new Set<Deck>();
    const own = watched ? heights.nearestTo(watched.elevation) : Infinity;
    for (const floor of heights.numbers) {
      if (!watched || floor <= own) continue;
      for (const { x, y } of this.sightlines.meet(watched, floor).hiding) {
        const deck = decks.at(floor, x, y);
        if (deck) cut.add(deck);
      }
    }
    // What stands on a deck goes with it. A set visits what is added on the way.
    for (const deck of cut) for (const over of deck.above) cut.add(over);
    this.decks.update(cut, timeMs);
  }

  /** `cells` are those of the walls that are in the way, by `cellKey`. */
  fadeWalls(cells: ReadonlySet<number>, timeMs: number): void {
    this.walls.update(cells, timeMs);
  }
}
