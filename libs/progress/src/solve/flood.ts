import type { Model } from '../model/model';
import {
  canShut,
  goalOf,
  heeds,
  isFinish,
  isToldTo,
  type Door,
  type Item,
  type Part,
  type PartOf,
  type Player,
  type Room,
  type Wire,
} from '../model/parts';
import { comesBack, deathsIn, hasKnownCount } from '../model/waves';

/** Players who start together, or else all the units that are not players. */
interface Party {
  isPlayers: boolean;
  teams: Set<number>;
  items: Set<Item>;
  /** The rooms that it has come to, or to the edge of. */
  met: Set<Room>;
}

/** Players in more halls than this are taken to be together. */
const MOST_PARTIES = 8;
/** A signal whose count has risen this often is in a loop. */
const MOST_RISES = 100;

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  if (!lists.get(key)?.push(value)) lists.set(key, [value]);
}

/**
 * All that could ever be reached if nothing shut again or was used up, in time that is linear in the
 * level. In a level where nothing does, that is just what can be reached. In any other, it is more.
 */
export class Flood {
  /** The rooms that a player reaches, each with how many rounds of opening doors come first. */
  readonly rooms = new Map<Room, number>();
  /** The doors that open, each with the round that it opens the way to. */
  readonly doors = new Map<Door, number>();
  /** All that is set off, killed or reached. */
  readonly touched = new Set<Part>();
  readonly items = new Set<Item>();
  /** The model's, and those of the zones and switches that other units can get to. */
  readonly wild: Set<Wire>;

  private round = 0;
  private readonly todo: (() => void)[] = [];
  private opening: Door[] = [];
  private readonly waiting = new Map<Door | Item | Part, (() => void)[]>();
  /** How often each link can act, and the sum of that for each counter and timer. */
  private readonly times = new Map<Wire, number>();
  private readonly sums = new Map<Part, number>();
  private readonly rises = new Map<Part, number>();
  private readonly toldToOpen = new Set<Door>();
  private readonly toldToShut = new Set<Door>();
  private readonly started = new Set<Part>();
  private readonly startingIn = new Map<Room, Player[]>();

  constructor(private readonly model: Model) {
    this.wild = new Set(model.wild);
    for (const door of model.partsOf('Door'))
      if (model.isOpenAtFirst(door)) this.doors.set(door, 0);
    for (const part of model.partsOf('Counter'))
      this.sums.set(part, model.options.statusOf?.(part.node.key)?.value ?? 0);
    for (const part of [...model.partsOf('Timer'), ...model.partsOf('Spawner')])
      if (model.isOnAtFirst(part)) this.start(part, 1);
    for (const wire of model.wild) this.raiseWire(wire, Infinity);
    this.addParties();
    for (; this.todo.length + this.opening.length > 0; this.round++) {
      for (const door of this.opening.splice(0)) this.open(door);
      for (const work of this.todo) work();
      this.todo.length = 0;
    }
  }

  private addParties(): void {
    const { players, others, game, items } = this.model;
    const given = [...items.values()].filter(({ name }) => game.mayGive(name));
    const create = (isPlayers: boolean): Party => ({
      ...{ isPlayers, teams: new Set<number>(), met: new Set<Room>() },
      items: new Set(given),
    });
    for (const item of given) this.items.add(item);
    const isPooled = new Set(players.map(({ room }) => room.hall)).size > MOST_PARTIES;
    const parties = new Map<unknown, Party>();
    for (const player of players) {
      const party = parties.get(isPooled || player.room.hall) ?? create(true);
      parties.set(isPooled || player.room.hall, party);
      party.teams.add(player.team);
      append(this.startingIn, player.room, player);
      this.todo.push(() => this.enter(party, player.room, true));
    }
    const rest = create(false);
    for (const [{ node, gives }, room] of others) {
      rest.teams.add(game.teamOf(node));
      for (const item of gives) rest.items.add(item);
      if (room) this.todo.push(() => this.enter(rest, room, true));
    }
  }

  private await(what: Door | Item | Part, work: () => void): void {
    append(this.waiting, what, work);
  }

  private wake(what: Door | Item | Part): void {
    for (const work of this.waiting.get(what) ?? []) this.todo.push(work);
    this.waiting.delete(what);
  }

  private enter(party: Party, room: Room, startsThere = false): void {
    const shut = !startsThere && room.doors.find((door) => !this.doors.has(door));
    if (shut) return this.await(shut, () => this.enter(party, room));
    party.met.add(room);
    for (const part of room.triggers) this.use(party, part);
    for (const side of room.sides) {
      if (party.met.has(side)) continue;
      party.met.add(side);
      this.todo.push(() => this.enter(party, side));
    }
    if (!party.isPlayers) return;
    if (!this.rooms.has(room)) this.rooms.set(room, this.round);
    for (const foe of room.foes) this.fight(party, foe);
    // What another player starts with is dropped if they die.
    for (const { items } of this.startingIn.get(room) ?? []) this.gain(party, [...items.keys()]);
  }

  private gain(party: Party, items: readonly Item[]): void {
    for (const item of items.filter((one) => !party.items.has(one))) {
      party.items.add(item);
      this.items.add(item);
      this.wake(item);
    }
  }

  private use(party: Party, part: Part): void {
    const { kind, node, needs } = part;
    const heedsAll = kind === 'Zone' || (kind === 'Switch' && node.team !== undefined);
    if (!(party.isPlayers || heedsAll) || ![...party.teams].some((team) => heeds(part, team)))
      return;
    if (needs && !party.items.has(needs)) return this.await(needs, () => this.use(party, part));
    if (part.kind === 'Door') return this.tell(part, 'open', part.node.unlocked);

    if (party.isPlayers || !isFinish(part)) this.touched.add(part);
    if (!party.isPlayers) for (const wire of part.out) this.wild.add(wire);
    this.gain(party, part.gives);
    const isOnce = kind === 'Switch' ? node.once : kind === 'Pickup' && !node.respawnSeconds;
    const isSpent = isOnce && this.model.options.statusOf?.(node.key)?.on;
    for (const wire of isSpent ? [] : part.out) this.raiseWire(wire, isOnce ? 1 : Infinity);
  }

  private fight(party: Party, foe: Part): void {
    if (foe.kind !== 'Spawner') {
      this.gain(party, foe.gives);
      return this.raise(foe, 'died', 1);
    }
    const isOut = this.started.has(foe) || this.model.options.statusOf?.(foe.node.key)?.alive;
    if (!isOut) return this.await(foe, () => this.fight(party, foe));
    const { waves = 1, count } = foe.node;
    if (this.touched.has(foe) || (count === 0 && !foe.node.waves)) return;
    const isEndless = comesBack(foe);
    this.raise(foe, 'died', isEndless || !hasKnownCount(foe) ? Infinity : deathsIn(foe, waves));
    if (foe.node.waves) this.raise(foe, 'wavecleared', waves);
    this.raise(foe, 'cleared', isEndless ? Infinity : 1);
  }

  private open(door: Door): void {
    if (this.doors.has(door)) return;
    this.doors.set(door, this.round);
    this.wake(door);
  }

  /** A door that needs nothing is no obstacle, so it opens within the round. */
  private tell(door: Door, action: string, isAtOnce = false): void {
    if (action !== 'close' && !this.toldToOpen.has(door)) {
      this.toldToOpen.add(door);
      if (isAtOnce) this.open(door);
      else this.opening.push(door);
    }
    if (action !== 'open') this.toldToShut.add(door);
    const [opens, shuts] = [this.toldToOpen.has(door), this.toldToShut.has(door)];
    const wasOpen = this.model.isOpenAtFirst(door);
    if (opens && (shuts || !wasOpen)) this.raise(door, 'opened', canShut(door) ? Infinity : 1);
    if (shuts && (opens || wasOpen)) this.raise(door, 'closed', Infinity);
  }

  private add(part: Part, times: number): number {
    const sum = (this.sums.get(part) ?? 0) + times;
    const rises = (this.rises.get(part) ?? 0) + 1;
    this.sums.set(part, sum);
    this.rises.set(part, rises);
    return rises > MOST_RISES + part.into.length ? Infinity : sum;
  }

  private start(part: PartOf<'Timer'> | PartOf<'Spawner'>, times: number): void {
    this.started.add(part);
    this.wake(part);
    if (part.kind === 'Timer')
      this.raise(part, 'done', part.node.repeat ? Infinity : this.add(part, times));
  }

  /** Notes that a signal can come this many times in all. */
  private raise(part: Part, signal: string, times: number): void {
    if (times > 0) this.touched.add(part);
    for (const wire of part.out) if (wire.signal === signal) this.raiseWire(wire, times);
  }

  private raiseWire(wire: Wire, times: number): void {
    const before = this.times.get(wire) ?? 0;
    if (times <= before) return;
    this.times.set(wire, times);
    this.todo.push(() => this.act(wire, times - before));
  }

  private act({ to, action }: Wire, times: number): void {
    if (to.kind === 'Door') this.tell(to, action);
    else if (to.kind === 'Ending') this.touched.add(to);
    else if (to.kind === 'Unit' && action === 'kill') this.raise(to, 'died', 1);
    else if ((to.kind === 'Timer' || to.kind === 'Spawner') && action === 'start')
      this.start(to, times);
    else if (to.kind === 'Counter' && action === 'add') {
      const laps = Math.floor(this.add(to, times) / goalOf(to));
      const isAgain = isToldTo(to, 'subtract', 'reset');
      this.raise(to, 'done', to.node.repeat || laps === 0 ? laps : isAgain ? Infinity : 1);
    }
  }
}
