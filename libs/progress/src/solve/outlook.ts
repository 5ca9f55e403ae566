import type { TilePoint } from '@isorama/sim-core/level';
import { hashData } from '@isorama/sim-core/hash';
import type { Model } from '../model/model';
import { goalOf, isFinish, isPlain, type Part, type Room, type Wire } from '../model/parts';
import { Reasons } from '../survey/reasons';
import { sentenceOf, titleOf } from '../wording';
import { Flood } from './flood';
import { Graph, Prospects, type Stage } from './graph';
import { Moves, type Move } from './moves';
import { Play, type State } from './play';
import { solve } from './search';

/** The most work for one look ahead: some tens of milliseconds. */
const MOST_WORK = 400_000;
/** Timers that end within this of each other leave no time to move in between. */
const SOON_TICKS = 600;
const Worth = { None: 0, Some: 1, Finish: 2 } as const;
const MOST_DEPTH = 200;
/** A guess at the walk to the stairs and back, so that what is on its own floor counts as nearer. */
const CELLS_PER_FLOOR = 20;

/** What a player would best do next, where that is not simply all that helps. */
export type Step =
  | { kind: 'walk'; to: Room; hazards: Part[] }
  | { kind: 'fight'; foe: Part }
  | { kind: 'wait'; in: Room; for: Part };

/** What lies before the first player of a model, as things stand. */
export class Outlook {
  private readonly play: Play;
  private readonly moves: Moves;
  private readonly state: State;
  private depth = 0;
  private readonly worth = new Map<Part, number>();

  constructor(readonly model: Model) {
    this.play = new Play(model);
    this.moves = new Moves(this.play, { isEager: true });
    this.state = this.play.begin();
  }

  /** Whether the level has a finish to play for. */
  get hasAim(): boolean {
    return this.model.parts.some(isFinish);
  }

  /** The same for two moments at which the level stands the same, wherever the player is. */
  digest(): string {
    const { model, play, state } = this;
    const stands = model.parts.flatMap(({ kind, node, index }) =>
      kind === 'Pickup' || kind === 'Unit' ? [] : state[index] && `${node.key}=${state[index]}`,
    );
    const held = [...model.items.values()].map(
      (item) => `${item.name}=${play.held(state, 0, item)}`,
    );
    return hashData([stands.filter(Boolean), held.sort()]);
  }

  /** Why the level cannot be finished from here, as far as can be told. */
  whyStuck(): string {
    const { model } = this;
    const solution = solve(model, MOST_WORK, false);
    const wins = model.parts.filter((part) => isFinish(part) && !model.isLoss(part));
    const [missed] = wins.filter((part) => !solution.touched.has(part));
    if (wins.length === 0) return 'The only ways on are back, or to a defeat.';
    if (!missed) return `It found no way to ${titleOf(wins[0])} that it could take.`;
    return sentenceOf(new Reasons(model, solution).explain(missed).text);
  }

  /** What it could regret setting off. */
  hazards(): Part[] {
    const { state, moves } = this;
    return this.model.parts.filter(
      (part) => part.cells.length > 0 && moves.isHazard(state, 0, part),
    );
  }

  /** What would help, and can do no harm. Those that finish the level are marked. */
  chores(): { part: Part; finishes: boolean }[] {
    const { state, play, moves } = this;
    const rooms = this.model.players.length > 0 ? moves.around(state, [play.roomOf(state, 0)]) : [];
    const near = new Set(rooms.flatMap(({ triggers, foes }) => [...triggers, ...foes]));
    return [...near].flatMap((part) => {
      const isFoe = part.kind === 'Unit' || part.kind === 'Spawner';
      const isReady = isFoe
        ? part.rooms.length > 0 && !part.isRisky && play.isOut(state, part)
        : part.cells.length > 0 && play.isArmed(state, 0, part) && !moves.isHazard(state, 0, part);
      const worth = isReady ? this.worthOf(part) : Worth.None;
      return worth === Worth.None ? [] : { part, finishes: worth === Worth.Finish };
    });
  }

  /** What will change the level in time, or may, with no help from the player. */
  awaited(): { part: Part; isSure: boolean }[] {
    const { state, model } = this;
    const running = model
      .partsOf('Timer')
      .filter((timer) => state[timer.index] === 1 && this.worthOf(timer) > Worth.None);
    // Others seldom stray onto a switch or a zone, unless a route takes them.
    const hasPatrol = [...model.others.keys()].some(({ node }) => node.route);
    const chances = [...(hasPatrol ? new Flood(model) : model).wild].filter(
      (wire) => this.worthOfWire(wire) > Worth.None,
    );
    return [
      ...running.map((part) => ({ part, isSure: !part.node.repeat || !part.isRisky })),
      ...chances.map(({ from }) => ({ part: from, isSure: false })),
    ];
  }

  /**
   * The first step on the shortest way to something new, or to a finish. It takes no way after
   * which the level cannot be finished, unless that is so already.
   */
  nextStep(isNew: (room: Room) => boolean, isBanned: (step: Step) => boolean): Step | undefined {
    const { model, moves } = this;
    // One who stands in no room, as off the map, is no player of the model.
    if (model.players.length === 0) return undefined;
    const graph = new Graph(moves, moves.work + MOST_WORK);
    const isGood = (finish: Part) => !model.isLoss(finish);
    const prospects = new Prospects(graph, isGood);
    const first = graph.stageOf(this.state.slice());
    const isDoomed = prospects.canFinish(first) === false;
    const known = new Set(first.areas[0]);
    // Each stage, with the first step on the way to it.
    const firstSteps = new Map<Stage, Step | undefined>([[first, undefined]]);
    for (const [stage, taken] of firstSteps) {
      const isNews = stage.areas[0].some((room) => !known.has(room) && isNew(room));
      if (taken && (stage.finishes.some(isGood) || isNews)) return taken;
      if (graph.isSpent && !stage.next) continue;
      for (const { move, stage: next } of this.nearestFirst(graph.nextOf(stage), stage === first)) {
        if (firstSteps.has(next) || !next.finishes.every(isGood)) continue;
        const step = taken ?? this.stepOf(stage, move);
        if (step && !taken && isBanned(step)) continue;
        if (isDoomed || prospects.canFinish(next) !== false) firstSteps.set(next, step);
      }
    }
    return undefined;
  }

  /** Where it must be when a running timer ends, if to be anywhere else would trap it. */
  refuge(): { timer: Part; rooms: Room[] } | undefined {
    const { model, moves, state } = this;
    const running = model
      .partsOf('Timer')
      .filter(({ index, isRisky }) => isRisky && state[index] === 1);
    const ticksLeft = ({ node }: Part) => model.options.statusOf?.(node.key)?.ticksLeft ?? 0;
    const [timer] = running.sort((a, b) => ticksLeft(a) - ticksLeft(b));
    if (!timer || model.players.length === 0) return undefined;
    const graph = new Graph(moves, moves.work + MOST_WORK);
    const prospects = new Prospects(graph, (finish) => !model.isLoss(finish));
    const stages = new Set([graph.stageOf(state.slice())]);
    for (const stage of stages) {
      for (const { move, stage: next } of graph.isSpent ? [] : graph.nextOf(stage))
        if (move.kind === 'walk' && !moves.isRisky(stage.state, 0, move.to)) stages.add(next);
    }
    // To stand in a doorway as it shuts is to leave the side to chance.
    const places = [...stages].filter(({ areas }) => areas[0].some(isPlain));
    const due = running.filter((one) => ticksLeft(one) <= ticksLeft(timer) + SOON_TICKS);
    const safe = places.filter((stage) => {
      const ended = due.reduce(
        (last, one) => moves.after(last, { kind: 'wait', timer: one }),
        stage.state,
      );
      return prospects.canFinish(graph.stageOf(ended)) !== false;
    });
    if (safe.length === 0 || safe.length === places.length) return undefined;
    return { timer, rooms: safe.flatMap(({ areas }) => areas[0].filter(isPlain)) };
  }

  private nearestFirst(steps: NonNullable<Stage['next']>, isFromHere: boolean) {
    const { floor, options } = this.model;
    const from: TilePoint = options.start ?? { x: 0, y: 0 };
    const distanceOf = (move: Move) => {
      const room = move.kind === 'walk' ? move.to : move.kind === 'fight' && move.foe.rooms[0];
      if (!room) return Number.MAX_VALUE;
      const { x, y, floor: on = 0 } = floor.centreOf(room.cell);
      const climb = CELLS_PER_FLOOR * Math.abs(on - (from.floor ?? 0));
      return Math.abs(x - from.x) + Math.abs(y - from.y) + climb;
    };
    return isFromHere ? steps.toSorted((a, b) => distanceOf(a.move) - distanceOf(b.move)) : steps;
  }

  /** Nothing for a walk that sets nothing off, as through an open door. */
  private stepOf({ state, areas }: Stage, move: Move): Step | undefined {
    if (move.kind === 'fight') return { kind: 'fight', foe: move.foe };
    if (move.kind === 'wait')
      return { kind: 'wait', in: areas[0].find(isPlain) ?? areas[0][0], for: move.timer };
    if (move.kind === 'chance') return undefined;
    const { moves } = this;
    const hazards = move.to.triggers.filter((part) => moves.isHazard(state, 0, part));
    const isFree = hazards.length === 0 && !moves.isRisky(state, 0, move.from);
    return isFree ? undefined : { kind: 'walk', to: move.to, hazards };
  }

  /** What comes of its signals, or of having it. */
  private worthOf(part: Part): number {
    const known = this.worth.get(part);
    if (known !== undefined) return known;
    this.worth.set(part, Worth.None);
    const isGain = part.gives.length > 0 || (part.kind === 'Door' && this.state[part.index] === 0);
    const own = isFinish(part) && !this.model.isLoss(part) ? Worth.Finish : Number(isGain);
    // A long chain of links is taken on trust, rather than followed to its end.
    const isDeep = this.depth++ > MOST_DEPTH;
    const worth = part.out.reduce(
      (most, wire) => Math.max(most, isDeep ? Worth.Some : this.worthOfWire(wire)),
      own,
    );
    this.depth--;
    this.worth.set(part, worth);
    return worth;
  }

  private worthOfWire({ to, action }: Wire): number {
    const { state, play } = this;
    const value = state[to.index];
    const some = (isSo: boolean) => (isSo ? Math.min(Worth.Some, this.worthOf(to)) : Worth.None);
    switch (to.kind) {
      case 'Door':
        return Number(value === 0 && action !== 'close');
      case 'Ending':
        return this.worthOf(to);
      case 'Counter':
        return some(action === 'add' && value < goalOf(to));
      case 'Timer':
        return some(action === 'start' && value === 0);
      case 'Spawner':
        return some(action === 'start' && value === 0 && !play.isOn(state, to));
      case 'Unit':
        return some(action === 'kill' && value === 0);
      default:
        return Worth.None;
    }
  }
}
