import { MOST_PLAYERS, type Model } from '../model/model';
import { canShut, isFinish, startsAtOnce, type Part, type Room } from '../model/parts';
import { canBeUndone } from '../model/risks';
import { Flood } from './flood';
import { Graph, Prospects, type Stage } from './graph';
import { partsThatMatter } from './matters';
import { Moves, type Move } from './moves';
import { Play, type State } from './play';

/** The most work for each search, in rooms looked at: some 30,000 states of a small level. */
export const MOST_WORK = 6_000_000;
const MOST_TRAPS = 5;

/** What players can get to. Nothing is left out of it unless that has been proved. */
export interface Reach {
  rooms: { has(room: Room): boolean };
  touched: { has(part: Part): boolean };
}

export interface Turn {
  move: Move;
  before: State;
  after: State;
}

export interface Solution extends Reach {
  model: Model;
  flood: Flood;
  play: Play;
  /** Each is the shortest way into a state from which the level cannot be finished. */
  traps: Turn[][];
  /** Why a search was left unfinished, if one was. */
  stoppedBy?: 'states' | 'players' | 'loop';
  states: number;
}

/** Finds what can be reached, and what traps there are. */
export function solve(model: Model, limit = MOST_WORK, seeksTraps = true): Solution {
  const flood = new Flood(model);
  const play = new Play(model);
  const { rooms, touched } = flood;
  const solution: Solution = { model, flood, play, rooms, touched, traps: [], states: 0 };
  if (!model.parts.some(canBeUndone) || model.players.length === 0) return solution;
  if (model.players.length > MOST_PLAYERS) return { ...solution, stoppedBy: 'players' };

  const moves = new Moves(play, { isEager: true, chances: flood.wild });
  const graph = new Graph(moves, limit);
  play.isEager = true;
  const first = graph.stageOf(play.begin());
  const reach = searchReach(graph, first, flood);
  graph.allow(limit);
  const prospects = new Prospects(graph, (finish) => !isTimeLimit(model, finish));
  const isLive =
    seeksTraps && model.parts.some(isFinish) && !model.game.mayEnd && prospects.canFinish(first);
  const search = isLive ? searchTraps(model, prospects, limit) : undefined;
  if (play.isInexact || search?.isInexact) return { ...solution, stoppedBy: 'loop' };

  const isShort = !reach || isLive === undefined || (search?.isShort && search.traps.length === 0);
  return {
    ...solution,
    ...reach,
    traps: search?.traps ?? [],
    states: graph.size + (search?.states ?? 0),
    ...(isShort && { stoppedBy: 'states' }),
  };
}

/** A lost match that only waits for the clock is no way out of a trap. */
const isTimeLimit = (model: Model, ending: Part) =>
  model.isLoss(ending) &&
  ending.into.some(({ from }) => from.kind === 'Timer' && startsAtOnce(from));

/** Tries every order, until all that the flood reached has been. Undefined if it reaches its limit. */
function searchReach(graph: Graph, first: Stage, flood: Flood): Reach | undefined {
  const { touched } = graph.moves.play;
  const lacking = new Set(flood.rooms.keys());
  let untouched = [...flood.touched].filter((part) => isFinish(part) || part.cells.length > 0);
  const seen = new Set([first]);
  // The stages that came to something new go first, since more is likely to lie beyond them.
  const [fresh, stale]: Stage[][] = [[], []];
  const note = (stage: Stage) => {
    const news = stage.areas.flat().filter((room) => lacking.delete(room));
    (news.length > 0 ? fresh : stale).push(stage);
  };
  note(first);
  for (let next = 0, stage; (stage = fresh.pop() ?? stale[next++]);) {
    if (lacking.size === 0) untouched = untouched.filter((part) => !touched.has(part));
    if (lacking.size === 0 && untouched.length === 0) return flood;
    if (graph.isSpent) return undefined;
    for (const step of graph.nextOf(stage))
      if (!seen.has(step.stage) && seen.add(step.stage)) note(step.stage);
  }
  return {
    rooms: { has: (room) => flood.rooms.has(room) && !lacking.has(room) },
    // The search does not follow units that are not players.
    touched: {
      has: (part) =>
        flood.touched.has(part) &&
        (touched.has(part) || part.out.some((wire) => flood.wild.has(wire))),
    },
  };
}

/** Plays in every way that a player surely can, leaving out whatever they may leave out. */
function searchTraps(model: Model, prospects: Prospects, limit: number) {
  const play = new Play(model);
  // Where no door shuts, all that helps can as well be done later, so its order is no matter.
  const isEager = !model.parts.some(canShut);
  const moves = new Moves(play, { isEager, matters: partsThatMatter(model) });
  const graph = new Graph(moves, limit);
  const first = graph.stageOf(play.begin());
  const cameBy = new Map<Stage, { from: Stage; move: Move } | undefined>([[first, undefined]]);
  // Those that are traps, and those beyond which there can be none.
  const closed = new Set<Stage>();
  const traps = new Map<unknown, Turn[]>();
  const wayTo = (last: Stage) => {
    const turns: Turn[] = [];
    for (let stage = last, step; (step = cameBy.get(stage)); stage = step.from)
      turns.push({ move: step.move, before: step.from.state, after: stage.state });
    return turns.reverse();
  };
  const done = (isShort: boolean) => ({
    traps: [...traps.values()],
    isShort,
    isInexact: play.isInexact,
    states: graph.size,
  });

  for (const from of cameBy.keys()) {
    if (closed.has(from) || from.finishes.length > 0) continue;
    if (graph.isSpent) return done(true);
    for (const { move, stage } of graph.nextOf(from)) {
      if (cameBy.has(stage)) continue;
      cameBy.set(stage, { from, move });
      const culprit = moves.causeOf(from.state, move);
      const isOutOfDoor = move.kind === 'walk' && !play.isPassable(from.state, move.from);
      if (stage.finishes.length > 0 || !(culprit?.isRisky || isOutOfDoor)) continue;
      const hopeful = prospects.graph.stageOf(stage.state.slice());
      const canFinish = prospects.canFinish(hopeful);
      if (canFinish === undefined || prospects.graph.isSpent) return done(true);
      const isInDoor = stage.areas.some(([room]) => !play.isPassable(stage.state, room));
      if (!canFinish || (!isInDoor && prospects.isSettled(hopeful))) closed.add(stage);
      if (canFinish) continue;
      if (!traps.has(culprit)) traps.set(culprit, wayTo(stage));
      if (traps.size === MOST_TRAPS) return done(false);
    }
  }
  return done(false);
}
