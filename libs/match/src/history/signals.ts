import {
  scaled,
  type CoreEvent,
  type Signal,
  type TilePoint,
  type WorldPoint,
} from '@isorama/sim-core';
import type { Match } from '../match';

/** Something that happened in a match, as those who watch it are told. Plain data. */
export interface MatchSignal {
  name: string;
  /** The first tick whose frame shows it. */
  tick: number;
  /** The id of the unit or the game's node that sent it, or of the unit that set a built-in node off. */
  from?: number;
  /** The key of the built-in node that sent it. */
  key?: string;
  /** The ids that it was sent to, unless it was for all. */
  to?: number[];
  /** Where it happened on the ground, in tiles. */
  at?: TilePoint;
  /** What it was sent with. */
  data: Record<string, unknown>;
}

/**
 * The signals of the tick that has just run: a game's own, those of built-in nodes, and `hurt` and
 * `died` for every unit.
 */
export function signalsOf({ sim, game, tick }: Match): MatchSignal[] {
  const inTiles = (point: WorldPoint): TilePoint =>
    scaled(point, 1 / sim.observation.terrain.cellUnits);
  const ofGame = ({ event: { type: name, ...data }, to }: Signal): MatchSignal => {
    const { from, x, y, floor } = data as Record<string, unknown>;
    const at =
      typeof x === 'number' && typeof y === 'number'
        ? inTiles({ x, y, floor: Number(floor) })
        : undefined;
    return { name, tick, from: typeof from === 'number' ? from : undefined, to, at, data };
  };
  // The game tells only its own roles that they are hurt.
  const own = (game?.lastSignals() ?? []).filter(({ event }) => event.type !== 'hurt').map(ofGame);

  // What a game emits is among the events too, without its data.
  const emitted = new Map<string, number>();
  for (const { name, to } of own) if (!to) emitted.set(name, (emitted.get(name) ?? 0) + 1);
  const isRepeat = (name: string) => {
    const left = emitted.get(name) ?? 0;
    if (left > 0) emitted.set(name, left - 1);
    return left > 0;
  };

  const builtIn = (sim.observation.events as CoreEvent[]).flatMap((event): MatchSignal[] => {
    const told = (name: string, data = {}, key?: string) => [
      { name, tick, from: event.unit || undefined, key, at: inTiles(event), data },
    ];
    if (event.type === 'hit') return told('hurt', { by: event.by, amount: event.amount });
    if (event.type === 'death') return told('died', { by: event.by });
    if (event.type !== 'signal' || isRepeat(event.name) || event.name === 'died') return [];
    return told(event.name, {}, event.node);
  });
  return [...builtIn, ...own];
}
