import type { Model } from '../model/model';
import {
  goalOf,
  heeds,
  isFinish,
  isToldTo,
  PLENTY,
  type Door,
  type Item,
  type Part,
  type PartOf,
  type Room,
  type Wire,
} from '../model/parts';
import { boutAfter, boutsFought, comesBack } from '../model/waves';

/**
 * How a level stands. First comes a number for each part: 1 for a door that is open, a timer that
 * runs, and a switch, pickup or unit that is spent; a counter's count. Then, for each player, their
 * room and how many they have of each item.
 */
export type State = Int32Array;

/** A spawner's number has these flags, and above them how many bouts have been fought. */
const [IS_ON, IS_OUT, BOUT] = [1, 2, 4];
/** A unit that a link has killed, and whose items lie there. */
const HAS_DROPPED = 2;
/** A timer that has done all the good that it can. */
const HAS_RUN = 2;
/** Links that have not come to rest after this many ticks are a loop. */
const MOST_TICKS = 64;
/** A counter that can also count down is followed this far past its count. */
const COUNTED_PAST = 12;

/** Does to states what the logic pack does to a match. */
export class Play {
  readonly size: number;
  /** The finishes that have been reached since it was last emptied. */
  readonly finishes = new Set<Part>();
  /** All that has been set off or opened, in any state. */
  readonly touched = new Set<Part>();
  /** Whether something has happened that a state cannot hold, so that a search proves nothing. */
  isInexact = false;
  /** Rises with each change to a state, but for a player's room. */
  changes = 0;
  /** Makes what can only help, and can be done again, count as done any number of times. */
  isEager = false;

  private readonly stride: number;
  private readonly firings = new Map<Wire, number>();

  constructor(readonly model: Model) {
    this.stride = 1 + model.items.size;
    this.size = model.parts.length + model.players.length * this.stride;
  }

  /** The state after the first tick, or the present one if the match is under way. */
  begin(): State {
    const { model } = this;
    const { statusOf } = model.options;
    const state = new Int32Array(this.size);
    for (const part of model.parts) state[part.index] = this.firstValueOf(part);
    model.players.forEach(({ room, items }, player) => {
      state[this.placeOf(player)] = room.index;
      for (const [item, count] of items) this.give(state, player, item, count);
      for (const item of model.items.values())
        if (model.game.mayGive(item.name)) this.give(state, player, item, PLENTY);
    });
    if (statusOf) return state;
    // One who starts on an exit must step off it first.
    const inside = this.insideOf(state).map((parts) => parts.filter(({ kind }) => kind === 'Exit'));
    this.settle(state, inside);
    return state;
  }

  roomOf(state: State, player: number): Room {
    return this.model.rooms.all[state[this.placeOf(player)]];
  }

  /** Moves a player and sets nothing off. */
  put(state: State, player: number, room: Room): void {
    state[this.placeOf(player)] = room.index;
  }

  held(state: State, player: number, item: Item): number {
    return state[this.placeOf(player) + 1 + item.index];
  }

  isPassable(state: State, { doors }: Room): boolean {
    return doors.every(({ index }) => state[index] === 1);
  }

  /** Whether a player who came to it would set it off. */
  isArmed(state: State, player: number, part: Part): boolean {
    if (part.needs && this.held(state, player, part.needs) === 0) return false;
    if (part.kind === 'Exit') return player === 0 && isFinish(part);
    return state[part.index] === 0 && heeds(part, this.model.players[player].team);
  }

  /** Whether a foe is there to be fought, or what it dropped is. */
  isOut(state: State, foe: Part): boolean {
    return foe.kind === 'Unit' ? state[foe.index] !== 1 : (state[foe.index] & IS_OUT) !== 0;
  }

  /** Whether a spawner has been started, and has more to send. */
  isOn(state: State, spawner: Part): boolean {
    return (state[spawner.index] & IS_ON) !== 0;
  }

  /** A step into the next room, or into a room as if from outside all that is in it. */
  walk(state: State, player: number, to: Room, from?: Room): void {
    const inside = this.insideOf(state, player, from);
    this.put(state, player, to);
    this.settle(state, inside);
  }

  /** Kills a unit, or a spawner's units up to its next signal. */
  fight(state: State, player: number, foe: Part): void {
    const inside = this.insideOf(state);
    if (foe.kind === 'Spawner') this.fightBout(state, foe);
    else this.kill(state, foe, player);
    this.settle(state, inside);
  }

  /** Lets a timer's time run out. */
  wait(state: State, timer: PartOf<'Timer'>): void {
    const inside = this.insideOf(state);
    if (this.isHasty(timer)) this.set(state, timer, HAS_RUN);
    else if (!timer.node.repeat) this.set(state, timer, 0);
    this.emit(timer, 'done');
    this.settle(state, inside);
  }

  /** Sets off one link, as a monster or a game might. */
  fire(state: State, wire: Wire): void {
    const inside = this.insideOf(state);
    this.firings.set(wire, this.timesOf(wire.to));
    this.settle(state, inside);
  }

  private placeOf(player: number): number {
    return this.model.parts.length + player * this.stride;
  }

  private firstValueOf(part: Part): number {
    const { model } = this;
    const status = model.options.statusOf?.(part.node.key);
    switch (part.kind) {
      case 'Door':
        return Number(model.isOpenAtFirst(part));
      case 'Switch':
        return Number(part.node.once && status?.on === true);
      case 'Timer':
        return Number(model.isOnAtFirst(part));
      case 'Counter':
        return Math.min(PLENTY, status?.value ?? 0);
      case 'Spawner': {
        const { wave = 0, alive = 0, on = false } = status ?? {};
        const sent = part.node.waves ? wave : Number(alive > 0 || on);
        const fought = comesBack(part) ? 0 : boutsFought(part, sent, alive);
        return this.spawning(part, fought, model.isOnAtFirst(part), alive > 0);
      }
      default:
        return 0;
    }
  }

  private spawning(spawner: PartOf<'Spawner'>, fought: number, isOn: boolean, isOut: boolean) {
    if (!boutAfter(spawner, fought)) return fought * BOUT;
    return fought * BOUT + (isOn ? IS_ON | IS_OUT : isOut ? IS_OUT : 0);
  }

  private set(state: State, { index }: Part, value: number): void {
    if (state[index] !== value) this.changes++;
    state[index] = value;
  }

  private give(state: State, player: number, item: Item, count: number): void {
    const place = this.placeOf(player) + 1 + item.index;
    const most = item.takers.length > 0 ? PLENTY : 1;
    const after = state[place] === PLENTY ? PLENTY : Math.min(most, state[place] + count);
    if (after !== state[place]) this.changes++;
    state[place] = after;
  }

  private isHasty({ isRisky }: Part): boolean {
    return this.isEager && !isRisky;
  }

  private timesOf(part: Part): number {
    return this.isHasty(part) ? PLENTY : 1;
  }

  private emit(part: Part, signal: string, times = 1): void {
    this.touched.add(part);
    for (const wire of part.out) {
      if (wire.signal === signal)
        this.firings.set(wire, Math.min(PLENTY, (this.firings.get(wire) ?? 0) + times));
    }
  }

  private finish(part: Part): void {
    this.touched.add(part);
    this.finishes.add(part);
  }

  /** For each player, the switches, zones and exits that count them as being there. */
  private insideOf(state: State, mover = -1, from?: Room): Part[][] {
    return this.model.players.map((_, player) => {
      const room = player === mover ? from : this.roomOf(state, player);
      return (room?.triggers ?? []).filter(
        (part) =>
          part.kind !== 'Door' && part.kind !== 'Pickup' && this.isArmed(state, player, part),
      );
    });
  }

  /** Runs ticks until nothing more happens. */
  private settle(state: State, inside: Part[][]): void {
    for (let tick = 0; tick < MOST_TICKS; tick++) {
      const { changes } = this;
      inside.forEach((_, player) => this.handle(state, player, tick === 0));
      const now = this.insideOf(state);
      now.forEach((parts, player) => this.notice(state, inside[player], parts));
      inside = now;
      this.runLinks(state);
      if (changes === this.changes && this.firings.size === 0) return;
    }
    this.firings.clear();
    this.isInexact = true;
  }

  /** Takes what lies in a player's room, and unlocks the doors beside it. */
  private handle(state: State, player: number, hasJustCome: boolean): void {
    for (const part of this.roomOf(state, player).triggers) {
      if (!this.isArmed(state, player, part)) continue;
      if (part.kind === 'Door') {
        if (part.needs && part.node.takesKey) this.give(state, player, part.needs, -1);
        this.swing(state, part, true);
      } else if (part.kind === 'Pickup' && (hasJustCome || !part.node.respawnSeconds)) {
        const { respawnSeconds, amount = 1 } = part.node;
        if (!respawnSeconds) this.set(state, part, 1);
        for (const item of part.gives)
          this.give(state, player, item, respawnSeconds ? PLENTY : Math.ceil(amount));
        this.emit(part, 'taken', respawnSeconds ? this.timesOf(part) : 1);
      }
    }
  }

  private notice(state: State, before: Part[], now: Part[]): void {
    for (const part of [...before, ...now]) {
      const [was, is] = [before.includes(part), now.includes(part)];
      if (was === is) continue;
      if (is && isFinish(part)) this.finish(part);
      if (part.kind === 'Zone') this.emit(part, is ? 'entered' : 'left', this.timesOf(part));
      if (part.kind === 'Zone' && this.isHasty(part)) this.emit(part, 'left', PLENTY);
      if (part.kind !== 'Switch' || !is || state[part.index] === 1) continue;
      if (part.node.once) this.set(state, part, 1);
      this.emit(part, 'used', part.node.once ? 1 : this.timesOf(part));
    }
  }

  /** A link acts once in a tick, as in the pack. */
  private runLinks(state: State): void {
    const done = new Set<Wire>();
    for (const [wire, times] of this.firings) {
      if (done.has(wire)) continue;
      done.add(wire);
      this.firings.delete(wire);
      this.act(state, wire, times);
    }
  }

  private act(state: State, { to, action }: Wire, times: number): void {
    const value = state[to.index];
    switch (to.kind) {
      case 'Door':
        if (action === 'open' || action === 'close') this.swing(state, to, action === 'open');
        else if (action === 'toggle' && times % 2 === 1) this.swing(state, to, value === 0);
        return;
      case 'Timer':
        return value === HAS_RUN ? undefined : this.set(state, to, Number(action === 'start'));
      case 'Counter':
        return this.count(state, to, action, times);
      case 'Ending':
        return this.finish(to);
      case 'Spawner': {
        if (action !== 'start' && action !== 'stop') return;
        const fought = Math.floor(value / BOUT);
        return this.set(
          state,
          to,
          this.spawning(to, fought, action === 'start', this.isOut(state, to)),
        );
      }
      case 'Unit':
        if (action === 'kill') this.kill(state, to);
    }
  }

  private swing(state: State, door: Door, isOpen: boolean): void {
    if (state[door.index] === Number(isOpen)) return;
    this.set(state, door, Number(isOpen));
    this.emit(door, isOpen ? 'opened' : 'closed');
  }

  private count(state: State, counter: PartOf<'Counter'>, action: string, times: number): void {
    const before = state[counter.index];
    if (action !== 'add')
      return this.set(state, counter, action === 'reset' ? 0 : Math.max(0, before - times));
    const [goal, after] = [goalOf(counter), before + times];
    const { repeat } = counter.node;
    const canFall = isToldTo(counter, 'subtract');
    const most = goal + (canFall ? COUNTED_PAST : 0);
    if (canFall && !repeat && after > most) this.isInexact = true;
    this.set(state, counter, repeat ? after % goal : Math.min(most, after));
    const done = repeat ? Math.floor(after / goal) : Number(before < goal && after >= goal);
    if (done > 0) this.emit(counter, 'done', done);
  }

  private kill(state: State, unit: Part, by?: number): void {
    // What one who is killed from afar carried lies where they were, until a player comes by.
    if (by !== undefined) for (const item of unit.gives) this.give(state, by, item, 1);
    const isAlive = state[unit.index] === 0;
    const hasDropped = by === undefined && unit.gives.length > 0;
    if (isAlive || !hasDropped) this.set(state, unit, hasDropped ? HAS_DROPPED : 1);
    if (isAlive) this.emit(unit, 'died');
  }

  private fightBout(state: State, spawner: PartOf<'Spawner'>): void {
    const fought = Math.floor(state[spawner.index] / BOUT);
    const bout = boutAfter(spawner, fought);
    if (!bout) return;
    const isOn = this.isOn(state, spawner);
    const isAgain = comesBack(spawner);
    const next = bout.endsAll && isAgain && !this.isHasty(spawner) ? 0 : fought + 1;
    this.set(state, spawner, this.spawning(spawner, next, isOn, !bout.endsWave));
    const times = isAgain ? this.timesOf(spawner) : 1;
    if (bout.deaths > 0) this.emit(spawner, 'died', times);
    if (bout.endsWave && spawner.node.waves) this.emit(spawner, 'wavecleared');
    if (bout.endsAll) this.emit(spawner, 'cleared', times);
  }
}
