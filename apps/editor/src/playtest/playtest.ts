import { Match } from '@isorama/match';
import {
  addMatch,
  compare,
  createTally,
  heatmapOf,
  playInOrder,
  summarize,
  timeLeft,
  type Comparison,
  type Heatmap,
  type HeatmapName,
  type Runner,
  type Summary,
  type Tally,
} from '@isorama/match/playtest';
import { compile, type Scene } from '@isorama/scene';
import { hashData, toTicks, type Level } from '@isorama/sim-core';
import { createStore } from 'zustand/vanilla';
import type { SceneTab } from '../model';

/** Results show as they come, this often at most, and take at most this share of the page's time. */
const LEAST_REFRESH_MS = 400;
const REFRESH_SHARE = 0.1;

/** Another time limit would show as a change in the level. */
const UNLIKE: Comparison = {
  headline: 'It had another time limit, so it is not compared.',
  changes: [],
};

/** `chokePoints` is the traffic, with pins on the choke points. */
export type MapChoice = HeatmapName | 'chokePoints' | 'none';

export interface Run {
  /** As it was played, so that its matches can be opened after the scene is edited. */
  level: Level;
  /** Equal for runs whose seeds would play alike. */
  fingerprint: string;
  ticks: number;
  tally: Tally;
  summary: Summary;
  /** With the last run of another version of the level. */
  comparison?: Comparison;
}

export interface PlaytestState {
  seeds: number;
  limitSeconds: number;
  map: MapChoice;
  progress?: { done: number; total: number; left: string };
  run?: Run;
  /** The chosen map of `run`. */
  heatmap?: Heatmap;
}

const playtests = new WeakMap<SceneTab, Playtest>();

export function playtestOf(tab: SceneTab): Playtest {
  const playtest = playtests.get(tab) ?? new Playtest(tab.scene);
  playtests.set(tab, playtest);
  return playtest;
}

/** One scene's playtests: the one under way, and the results of the last. */
export class Playtest {
  readonly state = createStore<PlaytestState>(() => ({
    seeds: 200,
    limitSeconds: 600,
    map: 'traffic',
  }));
  private baseline?: Run;
  private stopping?: AbortController;

  constructor(private readonly scene: Scene) {}

  get isRunning(): boolean {
    return this.stopping !== undefined;
  }

  /**
   * Plays the scene as it stands. Gives its run, unless it was cancelled.
   * @throws InputError if the scene cannot be played.
   */
  async start(startRunner: () => Runner): Promise<Run | undefined> {
    if (this.stopping) return undefined;
    const { signal } = (this.stopping = new AbortController());
    this.state.setState(({ seeds }) => ({ progress: { done: 0, total: seeds, left: '' } }));
    try {
      const level = await compile(this.scene);
      if (level.units.length + level.spawners.length + level.buildings.length === 0)
        throw new Error('No one is in this scene yet. Add a Unit or a Spawner.');
      signal.throwIfAborted();
      await this.play(level, startRunner, signal);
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

  show(map: MapChoice): void {
    this.state.setState(({ run }) => ({ map, heatmap: run && mapOf(run, map) }));
  }

  private async play(level: Level, startRunner: () => Runner, signal: AbortSignal) {
    const { seeds, limitSeconds, run: last } = this.state.getState();
    const ticks = toTicks(limitSeconds);
    const fingerprint = hashData(level);
    // Starting one here turns a wrong setting into one message, rather than a failure for each seed.
    const { config } = new Match({ level }, { bots: false }).setup;
    const before = last?.fingerprint === fingerprint ? this.baseline : last;
    const tally = createTally();

    const publish = () => {
      if (tally.endings.length === 0) return;
      this.baseline = before;
      const comparison = before && (before.ticks === ticks ? compare(before.tally, tally) : UNLIKE);
      const summary = summarize(tally, level, config);
      const run = { level, fingerprint, ticks, tally, summary, comparison };
      this.state.setState(({ map }) => ({ run, heatmap: mapOf(run, map) }));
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
    }
  }
}

function mapOf({ tally, level, summary }: Run, map: MapChoice): Heatmap | undefined {
  if (map === 'none') return undefined;
  if (map !== 'chokePoints') return heatmapOf(tally, level, map);
  return { ...heatmapOf(tally, level, 'traffic'), spots: summary.chokePoints };
}
