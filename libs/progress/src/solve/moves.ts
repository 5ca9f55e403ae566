import { canShut, isPlain, type Part, type PartOf, type Room, type Wire } from '../model/parts';
import { hasKnownCount } from '../model/waves';
import type { Play, State } from './play';

export type Move =
  | { kind: 'walk'; player: number; from: Room; to: Room }
  | { kind: 'fight'; player: number; foe: Part }
  | { kind: 'wait'; timer: PartOf<'Timer'> }
  | { kind: 'chance'; wire: Wire };

export interface Manner {
  /** Does at once all that can only help. Otherwise each such thing is a move, which may be left out. */
  isEager: boolean;
  /**
   * If given, it also counts on what may happen: that one of these links is set off by a monster or
   * a game, or that a foe comes out to the player.
   */
  chances?: ReadonlySet<Wire>;
  /** If given, no move is made only to set off a part that is not among these. */
  matters?: ReadonlySet<Part>;
}

/** What players can do from a state. */
export class Moves {
  /** The rooms and parts looked at so far, as a measure of time. */
  work = 0;

  private readonly timers: PartOf<'Timer'>[];
  private readonly chances: Wire[];
  /** Whether a door may shut while a player is anywhere, so that which side they are on matters. */
  private readonly shutsFromAfar: boolean;
  /** By room, the last visit that came to it. */
  private readonly visits: Int32Array;
  private visit = 0;

  constructor(
    readonly play: Play,
    readonly manner: Manner,
  ) {
    const { model } = play;
    this.timers = model.partsOf('Timer').filter(({ out }) => out.length > 0);
    this.visits = new Int32Array(model.rooms.all.length);
    const isIdle = ({ to, action }: Wire) =>
      action === 'close' && to.out.length === 0 && to.into.every((one) => one.action !== 'toggle');
    const uncounted = model
      .partsOf('Spawner')
      .flatMap((one) =>
        hasKnownCount(one) ? [] : one.out.filter(({ signal }) => signal === 'died'),
      );
    this.chances = manner.chances
      ? [...manner.chances, ...uncounted].filter((one) => !isIdle(one))
      : [];
    this.shutsFromAfar =
      model.players.length > 1 ||
      this.chances.some(({ to }) => to.isRisky) ||
      model.parts.some(
        ({ kind, isRisky }) => isRisky && ['Timer', 'Unit', 'Spawner'].includes(kind),
      );
  }

  /** Whether a player could regret coming into a room. */
  isRisky(state: State, player: number, { triggers }: Room): boolean {
    return triggers.some((part) => this.isHazard(state, player, part));
  }

  isHazard(state: State, player: number, part: Part): boolean {
    return (
      part.isRisky && this.play.isArmed(state, player, part) && !this.isFree(state, player, part)
    );
  }

  /** The risky part that a move sets off, or steps away from. */
  causeOf(state: State, move: Move): Part | undefined {
    if (move.kind !== 'walk')
      return move.kind === 'wait' ? move.timer : move.kind === 'fight' ? move.foe : move.wire.from;
    const near = [...move.to.triggers, ...move.from.triggers];
    return near.find((part) => part.isRisky && this.play.isArmed(state, move.player, part));
  }

  /** The state after a move. `play.finishes` then has those that it reached. */
  after(before: State, move: Move): State {
    const { play } = this;
    const state = before.slice();
    this.work += 1 + (state.length >> 3);
    play.finishes.clear();
    play.isEager = this.manner.isEager;
    if (move.kind === 'walk') play.walk(state, move.player, move.to, move.from);
    else if (move.kind === 'fight') play.fight(state, move.player, move.foe);
    else if (move.kind === 'wait') play.wait(state, move.timer);
    else play.fire(state, move.wire);
    return state;
  }

  /** Brings a state to its usual form, so that the same one is known when it is met again. */
  tidy(state: State): Room[][] {
    const { play } = this;
    play.isEager = this.manner.isEager;
    const players = [...play.model.players.keys()];
    for (let changes = -1; this.manner.isEager && changes !== play.changes;) {
      changes = play.changes;
      for (const player of players) this.doChores(state, player);
      if (players.length === 1) break;
    }
    return players.map((player) => {
      const area = this.areaOf(state, player);
      // One in a doorway is somewhere else if the door shuts, and one on a switch has yet to leave it.
      const plain = area.filter(isPlain);
      if (plain.length > 0)
        play.put(
          state,
          player,
          plain.reduce((a, b) => (a.index < b.index ? a : b)),
        );
      return area;
    });
  }

  /** The moves from a tidy state, where each player is free to walk about their area. */
  from(state: State, areas: readonly Room[][]): Move[] {
    const { isEager, chances, matters } = this.manner;
    const isHopeful = chances !== undefined;
    const { play } = this;
    const isMove = (part: Part) => part.isRisky || (!isEager && (matters?.has(part) ?? true));
    const moves: Move[] = [];
    const running = this.timers.filter((timer) => state[timer.index] === 1 && isMove(timer));
    areas.forEach((area, player) => {
      const inside = new Set(area);
      for (const from of area) {
        for (const to of from.sides)
          if (!inside.has(to) && play.isPassable(state, to))
            moves.push({ kind: 'walk', player, from, to });
      }
      const rooms = isHopeful ? this.around(state, area) : area;
      for (const foe of new Set(rooms.flatMap(({ foes }) => foes))) {
        if (play.isOut(state, foe) && (isEager || isMove(foe)))
          moves.push({ kind: 'fight', player, foe });
      }
    });
    // Only the shortest of those that run is sure to be able to end first.
    const least = running.reduce((seconds, { node }) => Math.min(seconds, node.seconds), Infinity);
    for (const timer of running)
      if (isHopeful || timer.node.seconds === least || timer.node.repeat)
        moves.push({ kind: 'wait', timer });
    for (const wire of this.chances) if (wire.to.isRisky) moves.push({ kind: 'chance', wire });
    return moves;
  }

  /** Whether a door's key can be spent on it with enough left for all else that needs one. */
  private isFree(state: State, player: number, part: Part): boolean {
    const { needs } = part;
    if (part.kind !== 'Door' || !needs || !part.node.takesKey || part.out.length > 0) return false;
    if (this.play.model.players.length > 1) return false;
    const held = this.play.held(state, player, needs);
    let wanted = Number(needs.users.length > needs.takers.length);
    for (const door of needs.takers) {
      if (canShut(door) || (wanted += 1 - state[door.index]) > held) return false;
    }
    return true;
  }

  /** Whether a step into a room, or out of it, would change anything that a lazy player might skip. */
  private isEventful(state: State, player: number, { triggers }: Room): boolean {
    const { play, manner } = this;
    return triggers.some(
      (part) =>
        play.isArmed(state, player, part) &&
        (part.isRisky || (manner.matters?.has(part) ?? true)) &&
        !(part.kind === 'Switch' && part.out.length === 0),
    );
  }

  /** Where a player can walk, and come back from, with nothing set off. */
  private areaOf(state: State, player: number): Room[] {
    const isBorder = (room: Room) =>
      (this.shutsFromAfar && room.doors.some(canShut)) ||
      (this.manner.isEager
        ? this.isRisky(state, player, room)
        : this.isEventful(state, player, room));
    const first = this.play.roomOf(state, player);
    if (isBorder(first) || !this.play.isPassable(state, first)) return [first];
    return this.spread([first], (room) => this.play.isPassable(state, room) && !isBorder(room));
  }

  /** All that no shut door parts from an area. */
  around(state: State, area: readonly Room[]): Room[] {
    return this.spread([...area], (room) => this.play.isPassable(state, room));
  }

  private spread(rooms: Room[], mayEnter: (room: Room) => boolean): Room[] {
    const visit = ++this.visit;
    for (const { index } of rooms) this.visits[index] = visit;
    for (const { sides } of rooms) {
      this.work += sides.length;
      for (const side of sides) {
        if (this.visits[side.index] === visit) continue;
        this.visits[side.index] = visit;
        if (mayEnter(side)) rooms.push(side);
      }
    }
    return rooms;
  }

  /** Does all that can only help, wherever a player can go and come back from. */
  private doChores(state: State, player: number): void {
    const { play } = this;
    const isCalm = (room: Room) =>
      play.isPassable(state, room) && !this.isRisky(state, player, room);
    const first = play.roomOf(state, player);
    const canRoam = isCalm(first);
    // What it picks up may make the room that it is in a risky one.
    const home =
      (canRoam && first.doors.length === 0 && !isPlain(first) && first.sides.find(isPlain)) ||
      first;
    const seen = new Set([home]);
    // Rooms that it cannot yet enter, or where something is left to do.
    let pending = [home];
    for (let changes = -1; changes !== play.changes;) {
      changes = play.changes;
      const queue = pending;
      pending = [];
      for (const room of queue) {
        this.work += 1 + room.sides.length;
        const mayEnter = canRoam && isCalm(room);
        if (mayEnter && room.triggers.length > 0) play.walk(state, player, room);
        play.put(state, player, home);
        for (const foe of mayEnter || room === home ? room.foes : [])
          while (!foe.isRisky && play.isOut(state, foe)) play.fight(state, player, foe);
        const waits = (part: Part) => state[part.index] === 0 && !play.isArmed(state, player, part);
        const isLeft =
          room.triggers.some(waits) || room.foes.some(({ index }) => state[index] === 0);
        if (!mayEnter || isLeft) pending.push(room);
        for (const side of mayEnter ? room.sides : [])
          if (!seen.has(side) && seen.add(side)) queue.push(side);
      }
      for (const timer of this.timers)
        if (!timer.isRisky && state[timer.index] === 1) play.wait(state, timer);
      for (const wire of this.chances) if (!wire.to.isRisky) play.fire(state, wire);
    }
  }
}
