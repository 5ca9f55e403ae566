import type { NodeStatus } from '@isorama/packs';
import { foldWord, itemOf, itemsIn, TERMINALS, type Level } from '@isorama/packs/level';
import type { LevelGrid, LevelNode, RoleDescription, TilePoint } from '@isorama/sim-core/level';
import { Floor, OPEN, SLOW } from './floor';
import { GameReach } from './game';
import { Overlooks } from './overlooks';
import {
  isFinish,
  startsAtOnce,
  type Door,
  type Item,
  type Kind,
  type Part,
  type PartOf,
  type Player,
  type Room,
  type Start,
  type Troop,
  type Wire,
} from './parts';
import { markRisks } from './risks';
import { Rooms } from './rooms';

/** What a model reads of a `Level`. */
export interface ProgressLevel
  extends
    Pick<Level, 'tileUnits' | 'zones' | 'spawners' | 'game' | 'objects' | 'links'>,
    Pick<Level, 'floors' | 'stairs'>,
    Pick<Level, 'doors' | 'switches' | 'timers' | 'counters' | 'endings' | 'exits' | 'routes'> {
  grid: LevelGrid;
  units: readonly Troop[];
  pickups: readonly PartOf<'Pickup'>['node'][];
}

export interface ModelOptions {
  /** How its nodes stand in a match that is under way. Without it, they are as at the start. */
  statusOf?(key: string): NodeStatus | undefined;
  /** In place of the level's own player. */
  start?: Start;
  /** Leaves out all players but the one at `start`. */
  alone?: boolean;
  /** The keys of Exits that are not to be taken. */
  shunned?: ReadonlySet<string>;
  /** Those of the project's game, if they are known. */
  roles?: readonly RoleDescription[];
  /** How near a player must come to a pickup, in world units. */
  pickupReach?: number;
}

/** More players than this are not searched one by one. */
export const MOST_PLAYERS = 3;
const HINDRANCES = ['close', 'toggle', 'stop', 'subtract', 'reset'];
const USUAL_PICKUP_REACH = 60;
/** A foe can be shot across furniture from this many cells away. */
const SHOT_CELLS = 8;

/** How a level opens: its rooms, what can be set off in each, and the links between those things. */
export class Model {
  readonly floor: Floor;
  readonly rooms: Rooms;
  readonly game: GameReach;
  readonly parts: Part[] = [];
  readonly byKey = new Map<string, Part>();
  readonly items = new Map<string, Item>();
  /** The first is the one who can take an Exit. */
  readonly players: Player[] = [];
  /** The Units and Spawners that are not players, and where each is. */
  readonly others = new Map<PartOf<'Unit'> | PartOf<'Spawner'>, Room | undefined>();
  /** The links that something other than a player may set off at any time. */
  readonly wild = new Set<Wire>();
  private readonly overlooks: Overlooks;

  constructor(
    readonly level: ProgressLevel,
    readonly options: ModelOptions = {},
  ) {
    this.floor = new Floor(level);
    this.overlooks = new Overlooks(level, this.floor);
    this.addParts();
    const ours = this.parts.filter(({ kind }) => kind !== 'Other').map(({ node }) => node.key);
    this.game = new GameReach(level, new Set(ours), options.roles);
    this.addWires();
    const triggers = this.parts.filter((part) => (part.cells = this.cellsOf(part)).length > 0);
    this.rooms = new Rooms(this.floor, this.partsOf('Door'), triggers);
    this.addTroops();
    this.addWildWires();
    markRisks(this);
  }

  partsOf<K extends Kind>(kind: K): Extract<Part, { kind: K }>[] {
    return this.parts.filter((part): part is Extract<Part, { kind: K }> => part.kind === kind);
  }

  /** The team that it is played for. */
  get team(): number {
    return this.players.at(0)?.team ?? 0;
  }

  /** Whether it ends the match in a way that the player does not want. */
  isLoss({ kind, node }: Part): boolean {
    if (kind === 'Ending') return (node.winner ?? this.team) !== this.team;
    return this.options.shunned?.has(node.key) ?? false;
  }

  /** Where a player who is put at a point stands. They are put out of a door that is shut. */
  roomAt(point: TilePoint): Room | undefined {
    const { floor, rooms } = this;
    const cell = floor.cellAt(point);
    return rooms.around(cell).at(0) ?? rooms.at(floor.standingAt(point));
  }

  /** The very point to go to for a part, where the middle of one of its cells would not do. */
  spotOf({ kind, node, cells }: Part): TilePoint | undefined {
    if (kind === 'Pickup') return node;
    const shape =
      kind === 'Zone' ? node : kind === 'Switch' || kind === 'Exit' ? node.area : undefined;
    return shape && this.floor.spotIn(shape, cells);
  }

  isOpenAtFirst({ node }: Door): boolean {
    return this.options.statusOf?.(node.key)?.open ?? node.open;
  }

  isOnAtFirst(part: PartOf<'Timer'> | PartOf<'Spawner'>): boolean {
    const status = this.options.statusOf?.(part.node.key);
    return status ? (status.on ?? Boolean(status.ticksLeft)) : startsAtOnce(part);
  }

  private itemNamed(written: string): Item {
    const name = foldWord(written);
    const index = this.items.size;
    const item = this.items.get(name) ?? { index, name, sources: [], users: [], takers: [] };
    this.items.set(name, item);
    return item;
  }

  private add<K extends Kind>(kind: K, node: PartOf<K>['node'], needs = '', gives: string[] = []) {
    const lists = { out: [], into: [], cells: [], rooms: [] };
    const part = {
      kind,
      node,
      index: this.parts.length,
      isRisky: false,
      ...lists,
    } as unknown as Part;
    part.gives = gives.map((name) => this.itemNamed(name));
    for (const { sources } of part.gives) sources.push(part);
    if (needs) (part.needs = this.itemNamed(needs)).users.push(part);
    if (part.kind === 'Door' && part.node.takesKey) part.needs?.takers.push(part);
    this.parts.push(part);
    this.byKey.set(node.key, part);
    return part;
  }

  /** In the order that the sim tries them within a tick. */
  private addParts(): void {
    const { level } = this;
    const wired = new Set(level.links?.map(({ from }) => from));
    for (const node of level.pickups) {
      if (node.kind === 'item') this.add('Pickup', node, '', [itemOf(node)]);
      else if (wired.has(node.key)) this.add('Pickup', node);
    }
    for (const node of level.doors ?? []) this.add('Door', node, node.unlocked ? '' : node.lock);
    for (const node of level.switches ?? []) this.add('Switch', node, node.requires);
    for (const node of level.zones) this.add('Zone', node, node.requires);
    for (const node of level.exits ?? []) this.add('Exit', node, node.requires);
    for (const node of level.timers ?? []) this.add('Timer', node);
    for (const node of level.counters ?? []) this.add('Counter', node);
    for (const node of level.endings ?? []) this.add('Ending', node);
    for (const node of level.spawners) this.add('Spawner', node);
    for (const node of level.units) this.add('Unit', node, '', itemsIn(node.carries));
  }

  private addWires(): void {
    const { links = [], routes = [], objects = [] } = this.level;
    const others = new Map<string, LevelNode>([...objects, ...routes].map((one) => [one.key, one]));
    const partOf = (key: string) =>
      this.byKey.get(key) ?? this.add('Other', others.get(key) ?? { key, name: '', x: 0, y: 0 });
    for (const { from, signal, to, action } of links)
      this.join(partOf(from), foldWord(signal), partOf(to), foldWord(action));
  }

  private join(from: Part, signal: string, to: Part, action: string): Wire {
    const wire = { from, signal, to, action };
    from.out.push(wire);
    to.into.push(wire);
    return wire;
  }

  private cellsOf(part: Part): number[] {
    const { floor, level, options } = this;
    switch (part.kind) {
      case 'Door': {
        if (!part.node.unlocked && !part.needs) return [];
        const own = new Set(floor.cellsOfDoor(part.node));
        return part.node.cells
          .flatMap(({ x, y }) => floor.sidesOf({ x, y, floor: part.node.floor }))
          .filter((cell) => !own.has(cell));
      }
      case 'Pickup': {
        const reach = (options.pickupReach ?? USUAL_PICKUP_REACH) / level.tileUnits;
        return floor.cellsNear(part.node, reach);
      }
      case 'Zone':
        return part.out.length > 0 || isFinish(part)
          ? floor.cellsIn(part.node, part.node.floor)
          : [];
      case 'Switch':
      case 'Exit':
        return floor.cellsOf(part.node);
      default:
        return [];
    }
  }

  private addTroops(): void {
    const { game, options } = this;
    const troops = [...this.partsOf('Unit'), ...this.partsOf('Spawner')];
    const { start, alone } = options;
    const own = troops.filter(({ node }) => game.isPlayer(node));
    const first = own.find(({ node }) => game.teamOf(node) === 0);
    const add = (at: TilePoint, team: number, carried: (readonly [string, number])[]) => {
      const items = new Map<Item, number>();
      for (const [name, count] of carried)
        items.set(this.itemNamed(name), (items.get(this.itemNamed(name)) ?? 0) + count);
      const room = this.roomAt(at);
      if (room) this.players.push({ room, team, items });
    };
    if (start) add(start, start.team, Object.entries(start.items));
    const rest = alone ? [] : own.filter((troop) => troop !== first);
    for (const troop of first && !start ? [first, ...rest] : rest) {
      const carried = troop.gives.map(({ name }) => [name, 1] as const);
      const count =
        troop.kind === 'Spawner' ? Math.min(troop.node.count ?? 1, MOST_PLAYERS + 1) : 1;
      for (let made = 0; made < count; made++) add(troop.node, game.teamOf(troop.node), carried);
    }

    for (const troop of troops) {
      const isPlayer = game.isPlayer(troop.node);
      if (!isPlayer) this.others.set(troop, this.roomAt(troop.node));
      const isFoe = this.players.some(({ team }) => team !== game.teamOf(troop.node));
      if (!isFoe || (troop.out.length === 0 && troop.gives.length === 0)) continue;
      troop.rooms = this.vantagesOf(troop);
      for (const { foes } of troop.rooms) foes.push(troop);
    }
  }

  /** Its own room, and those of other halls that only furniture or a drop parts from it. */
  private vantagesOf({ kind, node }: PartOf<'Unit'> | PartOf<'Spawner'>): Room[] {
    const { floor, rooms } = this;
    if (kind === 'Spawner' && (node.follow || node.count === 0)) return rooms.all;
    const home = this.roomAt(node);
    const near = floor.cellsNear(node, SHOT_CELLS);
    const across = near.some((cell) => floor.kinds[cell] === SLOW) ? near : [];
    const seen = [...across, ...this.overlooks.cellsThatSee(node, SHOT_CELLS)].flatMap(
      (cell) => (floor.kinds[cell] === OPEN && rooms.at(cell)) || [],
    );
    return home ? [home, ...new Set(seen.filter(({ hall }) => hall !== home.hall))] : [];
  }

  /** Those that need no player. The flood adds those of zones and switches that others can reach. */
  private addWildWires(): void {
    const { game } = this;
    const code = this.add('Other', { key: '', name: 'the game', x: 0, y: 0 });
    for (const part of this.level.game ? this.parts : []) {
      if (!Object.hasOwn(TERMINALS, part.kind) || !game.refersTo(part)) continue;
      const { actions } = TERMINALS[part.kind as keyof typeof TERMINALS];
      // Only what helps is assumed, since no error rests on what a game might do.
      for (const action of Object.keys(actions).filter((name) => !HINDRANCES.includes(name)))
        this.join(code, '', part, action);
    }
    const walked = new Set([...this.level.units, ...this.level.spawners].map(({ route }) => route));
    const routes = new Set(this.level.routes?.map(({ key }) => key));
    const mayDie = this.perils();
    for (const part of this.parts) {
      const { kind, node } = part;
      const isTroop = kind === 'Unit' || kind === 'Spawner';
      const isWild = isTroop ? mayDie(part) : !routes.has(node.key) || walked.has(node.key);
      if ((isTroop || kind === 'Other') && isWild) part.out.forEach((wire) => this.wild.add(wire));
    }
  }

  /** Tells whether a unit may die, or signal, with no player near. */
  private perils(): (troop: PartOf<'Unit'> | PartOf<'Spawner'>) => boolean {
    const { game, others, floor, rooms, level } = this;
    const harmful = level.zones.filter(({ effect, rate }) => effect === 'harm' && rate > 0);
    const harmed = new Set(
      harmful.flatMap((zone) =>
        floor.cellsIn(zone, zone.floor).map((cell) => rooms.at(cell)?.hall),
      ),
    );
    const teams = new Set([...others.keys()].map(({ node }) => game.teamOf(node)));
    return (troop) =>
      game.isOwnRole(troop.node) ||
      !others.has(troop) ||
      teams.size > 1 ||
      game.mayHurt ||
      harmed.has(others.get(troop)?.hall);
  }
}
