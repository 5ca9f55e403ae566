import type { Point } from '@isorama/scene';
import type { FrameShip } from '@isorama/packs';
import type { LiveMatch } from '@isorama/ui';
import { createStore } from 'zustand/vanilla';

/** The ships of a match, and the orders that wait for its next tick. */
export class Fleet {
  /** A paused match shows an order only once it moves on, so they are kept here until then. */
  readonly orders = createStore(() => ({ tick: -1, run: -1, to: new Map<number, number>() }));

  constructor(readonly match: LiveMatch) {}

  get ships(): readonly FrameShip[] {
    return this.match.view?.frame.ships ?? [];
  }

  destinationOf({ id, destination }: FrameShip): number {
    return this.waiting().get(id) ?? destination;
  }

  /** Those of the player's that are in a system and have no orders to leave it, docked ones first. */
  freeIn(system: number): FrameShip[] {
    return this.ships
      .filter(
        (ship) => !ship.trader && ship.system === system && this.destinationOf(ship) === system,
      )
      .sort((a, b) => a.ticksLeft - b.ticksLeft);
  }

  /** In the world's pixels, between the last tick and this one. */
  positionOf({ x, y, last }: FrameShip): Point {
    const fraction = this.match.view?.fraction ?? 1;
    return { x: last.x + (x - last.x) * fraction, y: last.y + (y - last.y) * fraction };
  }

  send(ship: number, to: number): Promise<void> {
    this.orders.setState({ ...this.now(), to: new Map(this.waiting()).set(ship, to) });
    return this.match.send({ type: 'sendShip', ship, to });
  }

  private now() {
    return { tick: this.match.view?.frame.tick ?? 0, run: this.match.state.getState().run };
  }

  private waiting(): ReadonlyMap<number, number> {
    const [orders, now] = [this.orders.getState(), this.now()];
    return orders.tick === now.tick && orders.run === now.run ? orders.to : new Map();
  }
}
