import type { Match } from '@isorama/match';
import { foldWord, itemOf, itemsIn, type Level } from '@isorama/packs';
import { pointOn, type TilePoint } from '@isorama/sim-core';
import { HeatGrid } from './heat-grid';

/** Ticks between two looks at whether the players have given up. */
const LOOK_TICKS = 30;

/** A step on the way through a level: a door opened, a switch used or an item taken. */
export interface Milestone extends TilePoint {
  /** Its node's key. For an item that a unit carries, that unit's and the item's name. */
  key: string;
  kind: 'door' | 'switch' | 'item';
  name: string;
}

/** How far the players of one match got. */
export interface MatchProgress {
  /** Left out if the level has nothing to finish. */
  finished?: boolean;
  /** The first tick of each milestone that came, by its key. */
  reached: [key: string, tick: number][];
  /** There if they all gave up: for each, the key of their cell of heat, and why. */
  gaveUp?: { cell: number; why: string }[];
}

const SIGNALS = new Set(['opened', 'used', 'taken']);

export function milestonesOf({ doors = [], switches = [], pickups, units }: Level): Milestone[] {
  const of = (
    kind: Milestone['kind'],
    { key, x, y, floor }: Milestone | Level['labels'][number],
    name: string,
  ) => ({
    ...{ key, kind, ...pointOn(x, y, floor) },
    name: name || `object ${key}`,
  });
  const foes = units.filter(({ role, team }) => role === 'monster' || (team ?? 0) !== 0);
  return [
    ...doors.filter(({ open }) => !open).map((node) => of('door', node, node.name)),
    ...switches.map((node) => of('switch', node, node.name)),
    ...pickups.filter(({ kind }) => kind === 'item').map((node) => of('item', node, itemOf(node))),
    ...foes.flatMap((node) =>
      [...new Set(itemsIn(node.carries))].map((item) => ({
        ...of('item', node, item),
        key: `${node.key} ${item}`,
      })),
    ),
  ];
}

/** As in the sim: whether a level is won by getting somewhere. */
export const hasFinish = ({ endings, exits, doors, zones }: Level): boolean =>
  Boolean(endings?.length || exits?.some(({ scene }) => scene)) ||
  (Boolean(doors?.length) && zones.some(({ effect }) => effect === 'goal'));

/** Follows the players through a level's logic. It only reads. */
export class ProgressWatch {
  private readonly reached = new Map<string, number>();
  private gaveUp: MatchProgress['gaveUp'];
  private readonly team: number;

  private constructor(
    private readonly match: Match,
    private readonly level: Level,
    private readonly milestones: ReadonlyMap<string, Milestone>,
  ) {
    const { observation } = match.sim;
    this.team = observation.unit(observation.player)?.team ?? 0;
  }

  /** Nothing for a level with no logic. */
  static of(match: Match, level: Level): ProgressWatch | undefined {
    // A game may have taken a class such as Door for its own, and the sim then has none of those.
    const { doors, switches, endings, exits } = match.sim.observation.logic;
    if (doors.length + switches.length + endings.length + exits.length === 0) return undefined;
    const milestones = milestonesOf(level);
    return new ProgressWatch(match, level, new Map(milestones.map((one) => [one.key, one])));
  }

  /** Whether there is no point in going on. */
  get isHopeless(): boolean {
    return this.gaveUp !== undefined;
  }

  afterTick(): void {
    const { observation } = this.match.sim;
    for (const event of observation.events) {
      if (event.type !== 'signal' || !SIGNALS.has(event.name)) continue;
      if (event.node) this.reach(event.node);
      else if (event.node === '') this.findDropped(event.unit);
    }
    if (this.match.tick % LOOK_TICKS === 0 && !this.match.over) this.lookAtPlayers();
  }

  finish(): MatchProgress {
    const { winner, ending } = this.match.sim.standing();
    const finished = (winner ?? (ending === null ? undefined : this.team)) === this.team;
    const { gaveUp, level } = this;
    return {
      ...(hasFinish(level) && { finished }),
      reached: [...this.reached],
      ...(gaveUp && { gaveUp }),
    };
  }

  private reach(key: string): void {
    if (this.milestones.has(key) && !this.reached.has(key)) this.reached.set(key, this.match.tick);
  }

  /** An item that was dropped has no node, so it is known by what its finder has, and by who is gone. */
  private findDropped(finder: number): void {
    const { observation } = this.match.sim;
    const items = observation.itemsOf(finder);
    const living = new Set(observation.units().map(({ node }) => node?.key));
    for (const { key, kind, name } of this.milestones.values()) {
      const isCarried = kind === 'item' && key.endsWith(` ${name}`);
      if (isCarried && Object.hasOwn(items, foldWord(name)) && !living.has(key.split(' ')[0]))
        this.reach(key);
    }
  }

  private lookAtPlayers(): void {
    const { match, level } = this;
    const { observation } = match.sim;
    const players = match.controllers().filter(([id, controller]) => {
      const unit = id > 0 ? observation.unit(id) : undefined;
      return unit?.health && (unit.team === this.team || controller.gaveUp);
    });
    const quits = players.flatMap(([, controller]) => controller.gaveUp?.() ?? []);
    if (quits.length === 0 || quits.length < players.length || match.sim.standing().winner !== null)
      return;
    const grid = new HeatGrid(level);
    this.gaveUp = quits.map(({ x, y, floor, why }) => ({
      cell: grid.keyAt(x * level.tileUnits, y * level.tileUnits, floor),
      why,
    }));
  }
}
