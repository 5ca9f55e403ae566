import {
  isBinding,
  limbOf,
  type Limb,
  type ScoutAction,
  type ScoutView,
  type UnitCommand,
} from '@isorama/packs';
import type { Action, ActionEvent } from './api';
import { Underway, type Outcome } from './waits';

const LIMBS = ['legs', 'head', 'hands'] as const;

/** What cuts each limb's action short. Hands always finish. */
const HALTS: Partial<Record<Limb, ScoutAction>> = {
  legs: { action: 'stop' },
  head: { action: 'turn', degrees: 0 },
};

interface Order {
  action: ScoutAction;
  /** None for a halt that the script did not ask for. */
  event?: ActionEvent;
  /** It ends early, and well, once this holds. */
  until?: () => boolean;
  outcome?: Outcome<boolean>;
  /** Whether the script has learnt that it ended. */
  told?: boolean;
  endedAt?: number;
}

type Orders = Record<Limb, Order | undefined>;

const noOrders = (): Orders => ({ legs: undefined, head: undefined, hands: undefined });

/** Those that have an order. On most ticks that is none or one. */
function limbsIn({ legs, head, hands }: Orders): Limb[] {
  const limbs: Limb[] = [];
  if (legs) limbs.push('legs');
  if (head) limbs.push('head');
  if (hands) limbs.push('hands');
  return limbs;
}

function eventOf(action: ScoutAction): ActionEvent {
  if (action.action === 'fire') return 'fire';
  return ({ legs: 'move', head: 'turn', hands: 'reload' } as const)[limbOf(action)];
}

/**
 * Turns a script's actions into commands, and tells when they end. An action replaces the last of
 * its limb, or waits for it if that must be finished.
 */
export class Limbs {
  private readonly sent = noOrders();
  private readonly queued = noOrders();
  private readonly ended: Partial<Record<ActionEvent, Order>> = {};

  /** Actions of the unit's role, which take no limb and no time. */
  readonly uses: UnitCommand[] = [];

  begin(action: ScoutAction, until?: () => boolean): Action {
    const limb = limbOf(action);
    const event = eventOf(action);
    const order: Order = { action, event, until };
    drop(this.queued[limb]);
    this.queued[limb] = order;
    // The end of an earlier action is no longer news.
    const earlier = this.ended[event];
    if (earlier) earlier.told = true;
    return new Underway(
      `its ${action.action} to end`,
      () => {
        order.told = order.outcome !== undefined;
        return order.outcome;
      },
      () => this.cancel(limb, order),
    );
  }

  /** Whether such an action ended after `tick`, or earlier without the script learning of it. */
  takeEvent(event: ActionEvent, tick: number): boolean {
    const order = this.ended[event];
    if (!order || (order.told && (order.endedAt ?? 0) <= tick)) return false;
    order.told = true;
    return true;
  }

  /** Notes the actions that have ended. Call before the script runs. */
  update({ doing, succeeded }: ScoutView, tick: number): void {
    for (const limb of limbsIn(this.sent)) {
      const order = this.sent[limb];
      const isMet = order?.until?.() ?? false;
      if (!order || (doing[limb] && !isMet)) continue;
      order.outcome ??= { value: order.until ? isMet : succeeded[limb] };
      order.endedAt = tick;
      if (order.event) this.ended[order.event] = order;
      this.sent[limb] = undefined;
      if (doing[limb]) this.halt(limb);
    }
  }

  /** This tick's commands. Call after the script has run. */
  flush(unit: number, { doing }: ScoutView): UnitCommand[] {
    const acts: UnitCommand[] = [];
    for (const limb of limbsIn(this.queued)) {
      const order = this.queued[limb];
      const current = doing[limb];
      if (!order || (current && isBinding(current))) continue;
      drop(this.sent[limb]);
      this.sent[limb] = order;
      this.queued[limb] = undefined;
      acts.push({ type: 'act', unit, ...order.action });
    }
    return this.uses.length > 0 ? [...acts, ...this.uses.splice(0)] : acts;
  }

  /** Forgets all that was asked for, and stops what is under way. */
  rest({ doing }: ScoutView): void {
    for (const limb of LIMBS) {
      this.queued[limb] = this.sent[limb] = undefined;
      if (doing[limb]) this.halt(limb);
    }
  }

  private halt(limb: Limb): void {
    const action = HALTS[limb];
    if (action) this.queued[limb] ??= { action };
  }

  private cancel(limb: Limb, order: Order): void {
    const slot = [this.queued, this.sent].find((orders) => orders[limb] === order);
    if (!slot) return;
    drop(order);
    slot[limb] = undefined;
    if (!this.sent[limb]) this.halt(limb);
  }
}

function drop(order: Order | undefined): void {
  if (order) order.outcome ??= { value: false };
}
