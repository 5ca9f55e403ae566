import type { Part, Room } from '../model/parts';
import type { Move, Moves } from './moves';
import type { State } from './play';

/** A state that players can get into. */
export interface Stage {
  state: State;
  /** Where each player can walk in it with nothing set off. */
  areas: Room[][];
  /** The finishes that are reached on the way into it. */
  finishes: Part[];
  /** What each move leads to, once it has been looked at. */
  next?: { move: Move; stage: Stage }[];
}

/** The states of a level that a search has come to, each once. */
export class Graph {
  private readonly stages = new Map<string, Stage>();

  constructor(
    readonly moves: Moves,
    /** The most work that it may do. */
    private limit: number,
  ) {}

  get size(): number {
    return this.stages.size;
  }

  /** Lets it do this much more work. */
  allow(work: number): void {
    this.limit = this.moves.work + work;
  }

  get isSpent(): boolean {
    return this.moves.work > this.limit;
  }

  /** The stage of a state, with the finishes that `play` has noted on the way to it. */
  stageOf(state: State): Stage {
    const { moves } = this;
    const areas = moves.tidy(state);
    const finishes = [...moves.play.finishes];
    moves.play.finishes.clear();
    const key = `${state.join()}/${finishes.map(({ index }) => index).sort()}`;
    moves.work += STAGE_WORK + state.length;
    const stage = this.stages.get(key) ?? { state, areas, finishes };
    this.stages.set(key, stage);
    return stage;
  }

  nextOf(stage: Stage): NonNullable<Stage['next']> {
    const { moves } = this;
    const all = stage.next ? [] : moves.from(stage.state, stage.areas);
    return (stage.next ??= all.map((move) => ({
      move,
      stage: this.stageOf(moves.after(stage.state, move)),
    })));
  }
}

/** What a stage costs besides its size, in rooms looked at. */
const STAGE_WORK = 60;

/** Finds out from which stages a level can still be finished, and remembers it. */
export class Prospects {
  private readonly known = new Map<Stage, boolean>();
  private readonly settled = new Set<Stage>();
  private risky?: Part[];

  constructor(
    readonly graph: Graph,
    /** Whether to reach this finish will do. */
    private readonly isGood: (finish: Part) => boolean,
  ) {}

  /** Undefined if the search has reached its limit. */
  canFinish(first: Stage): boolean | undefined {
    const { graph, known } = this;
    const cameFrom = new Map<Stage, Stage | undefined>([[first, undefined]]);
    // Deep first, since most ways lead on.
    for (let stack = [first], stage; (stage = stack.pop());) {
      if (known.get(stage) ?? stage.finishes.some(this.isGood)) {
        for (let at: Stage | undefined = stage; at; at = cameFrom.get(at)) known.set(at, true);
        return true;
      }
      if (known.has(stage) || this.isOver(stage)) continue;
      if (graph.isSpent && !stage.next) return undefined;
      const fresh = graph.nextOf(stage).filter((step) => !cameFrom.has(step.stage));
      const promise = ({ stage: { finishes, areas } }: (typeof fresh)[number]) =>
        finishes.length > 0 ? Infinity : areas[0].length;
      for (const step of fresh.sort((a, b) => Math.sign(promise(a) - promise(b)) || 0)) {
        cameFrom.set(step.stage, stage);
        stack.push(step.stage);
      }
    }
    for (const stage of cameFrom.keys()) known.set(stage, false);
    return false;
  }

  /** Whether nothing risky can ever change again from a stage, so that no trap lies ahead. */
  isSettled(first: Stage): boolean {
    const { graph, settled } = this;
    const risky = (this.risky ??= graph.moves.play.model.parts.filter(({ isRisky }) => isRisky));
    const stages = new Set([first]);
    for (const stage of stages) {
      if (graph.isSpent || risky.some(({ index }) => stage.state[index] !== first.state[index]))
        return false;
      if (settled.has(stage)) continue;
      for (const step of graph.nextOf(stage)) stages.add(step.stage);
    }
    for (const stage of stages) settled.add(stage);
    return true;
  }

  /** Only a risky finish is sure to have been reached. An eager player may have left another alone. */
  private isOver({ finishes }: Stage): boolean {
    return finishes.some(({ isRisky }) => isRisky);
  }
}
