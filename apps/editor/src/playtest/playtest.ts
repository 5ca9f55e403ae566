import {
  addMatch,
  compare,
  createTally,
  hasSettled,
  MARGINS,
  heatmapOf,
  outcomesOf,
  playInOrder,
  summarize,
  teamNames,
  timeLeft,
  type Comparison,
  type Heatmap,
  type HeatmapName,
  type Runner,
  type Summary,
  type Tally,
} from '@isorama/playtest';
import type { SimConfig } from '@isorama/packs';
import type { Scene } from '@isorama/scene';
import { toTicks, type GameDescription } from '@isorama/sim-core';
import { createStore } from 'zustand/vanilla';
import type { SceneTab } from '../model';
import { Baselines, type Baseline } from './baselines';
import { fingerprintOf, SceneVersion } from './scene-version';

/** Results show as they come, this often at most, and take at most this share of the page's time. */
const LEAST_REFRESH_MS = 400;
const REFRESH_SHARE = 0.1;

/** A fair level takes some hundreds of matches to settle, and any other stops far sooner. */
const USUAL_SEEDS = { fixed: 200, untilSettled: 1000 };

/** Another time limit would show as a change in the level. */
const UNLIKE: Comparison = {
  headline: 'That run had another time limit, so it is not compared.',
  changes: [],
};

/** `chokePoints` is the traffic, with pins on the choke points. */
export type MapChoice = HeatmapName | 'chokePoints' | 'none';

export interface Run {
  version: SceneVersion;
  /** How many matches were asked for. The tally has fewer until it is finished. */
  seeds: number;
  /** It ended short of those, as its verdict was settled. */
  stoppedEarly: boolean;
  config: SimConfig;
  tally: Tally;
  summary: Summary;
  /** A run of another version of the level, and what has changed since. */
  baseline?: Baseline;
  comparison?: Comparison;
}

export interface PlaytestState {
  seeds: number;
  limitSeconds: number;
  /** Whether to stop once the verdict is settled, and how far from an even share is then fair. */
  untilSettled: boolean;
  margin: number;
  map: MapChoice;
  progress?: { done: number; total: number; left: string };
  run?: Run;
  /** The chosen map of `run`. */
  heatmap?: Heatmap;
  /** The fingerprint of the scene as it stands; undefined while that cannot be played. */
  present?: string;
  /** A copy of the scene as `run` played it, while the viewport is to show that. */
  earlier?: Scene;
}

/** Whether the results are from before an edit that changes how the scene plays. */
export const isStale = ({ run, present }: PlaytestState): boolean =>
  run !== undefined && run.version.fingerprint !== present;

const playtests = new WeakMap<SceneTab, Playtest>();

export function playtestOf(tab: SceneTab): Playtest {
  const playtest = playtests.get(tab) ?? new Playtest(tab.scene);
  playtests.set(tab, playtest);
  return playtest;
}

/** One scene's playtests: the one under way, and the results of the last. */
export class Playtest {
  readonly state = createStore<PlaytestState>(() => ({
    seeds: USUAL_SEEDS.fixed,
    limitSeconds: 600,
    untilSettled: false,
    margin: MARGINS.usual,
    map: 'traffic',
  }));
  private readonly baselines = new Baselines();
  /** Counts the looks at the scene, so that a slow one cannot outlast a later one. */
  private looks = 0;
  private stopping?: AbortController;

  constructor(private readonly scene: Scene) {}

  get isRunning(): boolean {
    return this.stopping !== undefined;
  }

  /**
   * Plays the scene as it stands. Gives its run, unless it was cancelled. A game's code runs only
   * in the runner and in `describeGame`, never on the page.
   * @throws InputError if the scene cannot be played.
   */
  async start(
    startRunner: () => Runner,
    describeGame?: () => Promise<GameDescription | undefined>,
  ): Promise<Run | undefined> {
    if (this.stopping) return undefined;
    const { signal } = (this.stopping = new AbortController());
    this.state.setState(({ seeds }) => ({ progress: { done: 0, total: seeds, left: '' } }));
    try {
      const game = await describeGame?.();
      await this.review();
      const version = await SceneVersion.of(this.scene);
      const { units, spawners, buildings } = version.level;
      // A game may bring its own.
      if (!game && units.length + spawners.length + buildings.length === 0)
        throw new Error('No one is in this scene yet. Add a Unit or a Spawner.');
      await this.play(version, game, startRunner, signal);
      return this.state.getState().run;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.stopping = undefined;
      this.state.setState({ progress: undefined });
    }
  }

  /** The matches that are done are kept. */
  cancel(): void {
    this.stopping?.abort();
  }

  /** The number of matches follows, unless another has been typed. */
  stopWhenSettled(untilSettled: boolean): void {
    const { fixed, untilSettled: most } = USUAL_SEEDS;
    const [from, to] = untilSettled ? [fixed, most] : [most, fixed];
    this.state.setState(({ seeds }) => ({ untilSettled, seeds: seeds === from ? to : seeds }));
  }

  show(map: MapChoice): void {
    this.state.setState(({ run }) => ({ map, heatmap: run && mapOf(run, map) }));
  }

  /** Finds out whether the scene still plays as it did. Call it after an edit. */
  async review(): Promise<void> {
    const look = ++this.looks;
    const present = await fingerprintOf(this.scene);
    if (look !== this.looks) return;
    this.state.setState({ present });
    if (!isStale(this.state.getState())) this.showPresent();
  }

  /** Has the viewport show the scene as it was played, if the results are stale. */
  async showEarlier(): Promise<void> {
    const version = this.state.getState().run?.version;
    if (!version || !isStale(this.state.getState())) return;
    const earlier = await version.open();
    const state = this.state.getState();
    if (state.run?.version === version && isStale(state)) this.state.setState({ earlier });
  }

  showPresent(): void {
    if (this.state.getState().earlier) this.state.setState({ earlier: undefined });
  }

  private async play(
    version: SceneVersion,
    game: GameDescription | undefined,
    startRunner: () => Runner,
    signal: AbortSignal,
  ) {
    // It brings all the rules and the compiler of scripts, which the page has no other need of.
    const { configOf } = await import('./config-of');
    signal.throwIfAborted();
    const { level, fingerprint } = version;
    const { seeds, limitSeconds, untilSettled, margin: chosen } = this.state.getState();
    const margin = untilSettled ? chosen : undefined;
    const ticks = toTicks(limitSeconds);
    const config = configOf(level, game);
    const baseline = this.baselines.choose({ fingerprint, ticks }, seeds);
    const tally = createTally();
    let stoppedEarly = false;

    const publish = () => {
      if (tally.endings.length === 0) return;
      const comparison =
        baseline &&
        (baseline.ticks === ticks
          ? compare(baseline.outcomes, tally, teamNames(level, game))
          : UNLIKE);
      const summary = summarize(tally, level, config, game, margin);
      const run = { version, seeds, stoppedEarly, config, tally, summary, baseline, comparison };
      this.state.setState(({ map, run: last, earlier }) => ({
        run,
        heatmap: mapOf(run, map),
        earlier: last?.version === version ? earlier : undefined,
      }));
    };

    const runner = startRunner();
    signal.addEventListener('abort', () => runner.close());
    const jobAt = (index: number) => ({ level, config: {}, seed: index + 1, ticks });
    const beganMs = performance.now();
    let refreshAtMs = beganMs;
    try {
      for await (const record of playInOrder(runner, jobAt, 0, seeds)) {
        signal.throwIfAborted();
        addMatch(tally, record);
        stoppedEarly = record.seed < seeds && hasSettled(tally, level, config, game, margin);
        if (stoppedEarly) break;
        const nowMs = performance.now();
        if (nowMs < refreshAtMs) continue;
        const done = record.seed;
        const left = timeLeft(done, seeds - done, nowMs - beganMs);
        this.state.setState({ progress: { done, total: seeds, left } });
        publish();
        refreshAtMs =
          nowMs + Math.max(LEAST_REFRESH_MS, (performance.now() - nowMs) / REFRESH_SHARE);
      }
    } finally {
      void runner.close();
      publish();
      const isFinished = stoppedEarly || tally.endings.length === seeds;
      const outcomes = outcomesOf(tally);
      this.baselines.add({ fingerprint, ticks, outcomes, endedAt: new Date() }, isFinished);
    }
  }
}

function mapOf({ tally, version: { level }, summary }: Run, map: MapChoice): Heatmap | undefined {
  if (map === 'none') return undefined;
  if (map !== 'chokePoints') return heatmapOf(tally, level, map);
  return { ...heatmapOf(tally, level, 'traffic'), spots: summary.chokePoints };
}
