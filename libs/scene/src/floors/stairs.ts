import {
  isPlayableFlight,
  MAX_STAIRS,
  MAX_STAIRS_SPAN,
  pointOn,
  STAIRS_COSTS,
  type LevelStairs,
} from '@isorama/sim-core/level';
import { about, type Finding } from '../check/findings';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import type { Placement } from '../instances/placements';
import { referencesOfNode } from '../logic/compile';
import { Referents } from '../logic/referents';

/** Two Stairs nodes, of which `from` refers to `to`. */
export interface Flight {
  readonly from: PlacedNode;
  readonly to: PlacedNode;
  /** Whether `to` begins no other flight, so that its kind and cost are about this one. */
  readonly isPair: boolean;
}

export const isStairs = ({ object: { type, scene, class: className } }: PlacedNode): boolean =>
  type === 'Stairs' && !scene.settings.mayBeGames(className);

const centreOf = ({ position: { x, y, floor } }: PlacedNode) =>
  pointOn(Math.floor(x) + 0.5, Math.floor(y) + 0.5, floor);

function areInOneCell(a: PlacedNode, b: PlacedNode): boolean {
  const [one, other] = [a, b].map(centreOf);
  return one.x === other.x && one.y === other.y && one.floor === other.floor;
}

/** Two ends that refer to each other are one flight. Ends in the same cell of one floor are none. */
export function flightsOf(referents: Referents, nodes: readonly PlacedNode[]): Flight[] {
  const ends = new Map(nodes.filter(isStairs).map((node) => [node.object.key, node]));
  const targets = new Map<PlacedNode, PlacedNode>();
  for (const node of ends.values()) {
    const target = ends.get(referencesOfNode(referents, node).at(0)?.to?.object.key ?? '');
    if (target && !areInOneCell(node, target) && targets.get(target) !== node)
      targets.set(node, target);
  }
  return [...targets].map(([from, to]) => ({ from, to, isPair: !targets.has(to) }));
}

export function toLevelStairs({ from, to, isPair }: Flight): LevelStairs {
  const stated = (name: 'kind' | 'cost') => {
    const isSilent = (from.object.properties.value(name) ?? '') === '';
    return (isPair && isSilent ? to : from).values[name];
  };
  const kind = stated('kind') as keyof typeof STAIRS_COSTS;
  return {
    key: from.object.key,
    name: from.object.name,
    from: centreOf(from),
    to: centreOf(to),
    cost: Number(stated('cost') ?? STAIRS_COSTS[kind]),
    ...(kind === 'ladder' && { isLadder: true }),
  };
}

/** A scene's stairs as its level has them, for what needs no more of the level. */
export function stairsOf(placements: readonly Placement[]): LevelStairs[] {
  const nodes = nodesOf(placements);
  return flightsOf(new Referents(placements, nodes), nodes).slice(0, MAX_STAIRS).map(toLevelStairs);
}

/** What keeps a match from starting: a bad value on an end of a flight, one that is too long, or too many. */
export function stairsFaults(flights: readonly Flight[]): Finding[] {
  const faults = flights
    .flatMap(({ from, to }) => [from, to])
    .flatMap(({ object, placement, faults }) =>
      faults.map(({ message }) => about(object, placement, 'bad-property', message)),
    );
  for (const { from } of flights.filter((flight) => !isPlayableFlight(toLevelStairs(flight)))) {
    const message = `its ends must be on the map, and at most ${MAX_STAIRS_SPAN} tiles apart`;
    faults.push(about(from.object, from.placement, 'stairs-limit', message));
  }
  const over = flights.at(MAX_STAIRS)?.from;
  const message = `a level has at most ${MAX_STAIRS} flights of stairs, and this one has ${flights.length}`;
  return over ? [...faults, about(over.object, over.placement, 'stairs-limit', message)] : faults;
}
