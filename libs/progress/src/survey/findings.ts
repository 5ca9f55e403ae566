import type { Level } from '@isorama/packs/level';
import type { LevelNode } from '@isorama/sim-core/level';
import { didYouMean } from '@isorama/sim-core/text';
import { MOST_PLAYERS, type Model } from '../model/model';
import { isFinish, isToldTo, type Hall, type Part } from '../model/parts';
import type { Reach, Solution } from '../solve/search';
import { sentenceOf, titleOf, titleOfNode } from '../wording';
import { Reasons } from './reasons';
import { describeTrap } from './traps';

export interface ProgressFinding {
  severity: 'error' | 'warning';
  code: 'locked-out' | 'trap' | 'unknown-item' | 'never-opens' | 'cut-route' | 'unproven';
  message: string;
  /** The key of the node at fault. */
  node: string | null;
}

const MOST_LOCKED_OUT = 50;

const finding = (
  code: ProgressFinding['code'],
  node: LevelNode | undefined,
  text: string,
): ProgressFinding => ({
  severity: code === 'never-opens' || code === 'unproven' ? 'warning' : 'error',
  code,
  message: sentenceOf(text),
  node: node?.key ?? null,
});

/** Keys that no item matches, and doors that nothing opens. `carried` may be brought from other scenes. */
export function looseEnds(model: Model, carried: ReadonlySet<string>): ProgressFinding[] {
  const given = [...model.items.values()].filter(({ sources }) => sources.length > 0);
  const known = new Set([...given.map(({ name }) => name), ...carried]);
  const hints = new Map<string, string>();
  return model.parts.flatMap((part) => {
    const { needs, node, kind } = part;
    if (needs && !known.has(needs.name) && !model.game.mayGive(needs.name)) {
      const hint = hints.get(needs.name) ?? didYouMean(needs.name, [...known]);
      hints.set(needs.name, hint);
      const what = `${kind === 'Door' ? 'needs the key' : 'requires'} "${needs.name}"`;
      return finding(
        'unknown-item',
        node,
        `${titleOf(part)} ${what}, but no item has that name.${hint}`,
      );
    }
    if (kind !== 'Door' || needs || node.open || node.unlocked || isToldTo(part, 'open', 'toggle'))
      return [];
    const advice = 'Give it a key, make it unlocked, or link something to open it';
    return finding('never-opens', node, `nothing opens ${titleOf(part)}. ${advice}`);
  });
}

/** Routes with two points in a row that walls part, even with every door open. */
export function cutRoutes(model: Model): ProgressFinding[] {
  const { routes = [], units, spawners } = model.level;
  const regions = new Map<Hall | undefined, Hall>();
  for (const first of routes.length > 0 ? model.rooms.halls : []) {
    const halls = new Set(regions.has(first) ? [] : [first]);
    for (const hall of halls) {
      regions.set(hall, first);
      for (const side of hall.sides) halls.add(side);
    }
  }
  const walked = new Set([...units, ...spawners].map(({ route }) => route));
  return routes.flatMap((route) => {
    const around = route.points.map((point) =>
      regions.get(model.roomAt({ floor: route.floor, ...point })?.hall),
    );
    const cut = around.findIndex((region) => region !== around[0]);
    if (cut < 0) return [];
    const text = `a wall cuts ${titleOfNode('route', route)}: there is no way from its point ${cut} to point ${cut + 1}`;
    return {
      ...finding('cut-route', route, text),
      severity: walked.has(route.key) ? 'error' : 'warning',
    };
  });
}

/** All that no order of keys and switches reaches: finishes first. */
export function lockedOut(
  model: Model,
  reach: Reach,
  level: Pick<Level, 'pickups' | 'furniture' | 'labels'>,
): ProgressFinding[] {
  const reasons = new Reasons(model, reach);
  const isMissed = (part: Part) => {
    const { kind, node, rooms } = part;
    if (reach.touched.has(part)) return false;
    const isReached = rooms.some((room) => reach.rooms.has(room));
    if (kind === 'Switch' || kind === 'Zone') {
      // One that is for other units is their affair.
      const isOurs = model.players.some(({ team }) => team === (node.team ?? team));
      return isOurs && (kind === 'Switch' || isFinish(part));
    }
    // One that is simply walled off has an error already.
    if (kind === 'Pickup') return !isReached && reasons.barrierOf(rooms) !== undefined;
    return isFinish(part);
  };
  const parts = model.parts
    .filter(isMissed)
    .sort((a, b) => Number(isFinish(b)) - Number(isFinish(a)));
  const missed = parts.map((part) => () => reasons.explain(part));

  // Monsters use no seats and seek no labels, but guards and a game's roles may.
  const residents = [...model.others].filter(([{ node }]) => node.role !== 'monster');
  const lived = new Set(residents.map(([, room]) => room?.hall));
  const places: [string, readonly LevelNode[]][] = [
    ['pickup', level.pickups.filter(({ key }) => model.byKey.get(key)?.kind !== 'Pickup')],
    ['seat', level.furniture.filter(({ job }) => job !== 'none')],
    ['label', level.labels],
  ];
  for (const [noun, nodes] of places) {
    for (const node of nodes) {
      const rooms = model.rooms.around(model.floor.cellAt(node));
      const isReached = rooms.some((room) => reach.rooms.has(room) || lived.has(room.hall));
      const door = !isReached && reasons.barrierOf(rooms);
      if (door) missed.push(() => reasons.explainPlace(titleOfNode(noun, node), door));
    }
  }

  const findings = missed.slice(0, MOST_LOCKED_OUT).map((explain) => {
    const { text, culprit } = explain();
    return finding('locked-out', culprit.node, `out of reach: ${text}`);
  });
  const more = missed.length - MOST_LOCKED_OUT;
  return more > 0
    ? [...findings, finding('locked-out', undefined, `${more} more things cannot be reached`)]
    : findings;
}

/** `who` is the player, as a sentence names them. */
export function trapsOf(solution: Solution, who: string): ProgressFinding[] {
  return solution.traps.map((turns) => {
    const { text, culprit } = describeTrap(solution, turns);
    return finding('trap', culprit?.node, `the level cannot be finished once ${who} ${text}`);
  });
}

/** For one who comes in where no finish can be reached from. */
export function strandedAt(
  entrance: LevelNode | undefined,
  who: string,
  solution: Solution,
): ProgressFinding {
  const { model } = solution;
  const finish = model.parts.find(isFinish);
  const why = finish ? `: ${new Reasons(model, solution).explain(finish).text}` : '';
  return finding('trap', entrance, `${who} can never finish the level${why}`);
}

export function stoppedShort({ stoppedBy, states }: Solution): ProgressFinding[] {
  if (!stoppedBy) return [];
  const cause = {
    states: `the search stopped at its limit, after ${states.toLocaleString('en')} states`,
    players: `the search follows no more than ${MOST_PLAYERS} players`,
    loop: 'the search cannot follow links that never come to rest, or a counter far past its count',
  }[stoppedBy];
  const rest =
    'What is reported is sure, but there may be traps, or things that only a shut door or a used key keeps from reach';
  return [
    finding(
      'unproven',
      undefined,
      `not every order of keys and switches was tried: ${cause}. ${rest}`,
    ),
  ];
}
