import type { Level } from '@isorama/packs';
import { doubtAfterPlay, doubtBeforePlay, type Runner } from '@isorama/playtest';
import {
  playTuning,
  Tuner,
  type MatchFigure,
  type Setup,
  type Tuning,
} from '@isorama/playtest/tuning';
import { compile, compileLevel, type Scene } from '@isorama/scene';
import { hashData, InputError, messageOf, type GameDescription } from '@isorama/sim-core';
import { createStore } from 'zustand/vanilla';
import { curveOf, type CurvePoint } from './curve';
import type { Tunable } from './tunable';

const REFRESH_MS = 150;

export interface SearchRequest {
  tunable: Tunable;
  low: number;
  high: number;
  figure: MatchFigure;
  target: number;
  tolerance?: number;
  mostMatches: number;
  ticks: number;
}

export interface SearchState {
  /** What the rest is of. */
  request?: SearchRequest;
  isRunning: boolean;
  matches: number;
  /** The value that was played last, and whether that was on fresh seeds. */
  trying?: { value: number; isConfirming: boolean };
  curve: CurvePoint[];
  result?: Tuning;
  /** What may make the result wrong. */
  warnings: string[];
  /** Why it could not go on. */
  fault?: string;
}

const IDLE: SearchState = { isRunning: false, matches: 0, curve: [], warnings: [] };

/** Searches one number of a scene. The scene stays as it is until `apply`. */
export class Search {
  readonly state = createStore<SearchState>(() => IDLE);
  private stopping?: AbortController;

  constructor(private readonly scene: Scene) {}

  /** A game's code runs only in the runner and in `describeGame`, never on the page. */
  async start(
    request: SearchRequest,
    startRunner: () => Runner,
    describeGame?: () => Promise<GameDescription | undefined>,
  ): Promise<void> {
    this.cancel();
    const stopping = (this.stopping = new AbortController());
    const { signal } = stopping;
    this.state.setState({ ...IDLE, request, isRunning: true }, true);
    // A file that is saved elsewhere is loaded again, even under a dialog.
    const unsubscribe = this.scene.subscribe(({ cause }) => {
      if (cause === 'assets' || signal.aborted) return;
      this.cancel();
      this.state.setState({ fault: 'The scene has changed, so the search was stopped.' });
    });
    try {
      const setupOf = await this.prepare(request, await describeGame?.());
      signal.throwIfAborted();
      await this.play(request, setupOf, startRunner(), signal);
    } catch (error) {
      if (!signal.aborted) this.state.setState({ fault: messageOf(error) });
    } finally {
      unsubscribe();
      if (this.stopping === stopping) this.cancel();
    }
  }

  /** The curve so far is kept. */
  cancel(): void {
    this.stopping?.abort();
    this.stopping = undefined;
    this.state.setState({ isRunning: false, trying: undefined });
  }

  /** Forgets the last search, whose result no longer answers what is asked. */
  clear(): void {
    this.cancel();
    this.state.setState(IDLE, true);
  }

  /** Sets the answer, or else the nearest value, as one undo step. */
  apply(): void {
    const { request, result } = this.state.getState();
    if (!request || !result?.best) return;
    const [{ tunable }, [value]] = [request, result.best.values];
    this.scene.edit(`Tune ${tunable.label.toLowerCase()}`, (tx) => tunable.write(tx, value));
  }

  /** @throws InputError if either end of the range cannot be played, or if both play alike. */
  private async prepare({ tunable, low, high }: SearchRequest, game?: GameDescription) {
    if (low >= high) throw new InputError('The range must run from a lower value to a higher one.');
    const { scene } = this;
    const { configOf } = await import('../playtest/config-of');
    const { scripts, scriptImports, game: code } = await compile(scene);
    const setupOf = ([value]: readonly number[]): Setup => {
      const edited = scene.rehearse((tx) => (tunable.write(tx, value), compileLevel(scene)));
      const level: Level = {
        ...edited,
        scripts,
        ...(scriptImports && { scriptImports }),
        ...(code && { game: code }),
      };
      configOf(level, game);
      return { level, config: {} };
    };
    if (hashData(setupOf([low])) === hashData(setupOf([high])))
      throw new InputError(`${tunable.label} has no part in a match, so there is nothing to tune.`);
    return setupOf;
  }

  private async play(
    { tunable, low, high, figure, ticks, ...goal }: SearchRequest,
    setupOf: (values: readonly number[]) => Setup,
    runner: Runner,
    signal: AbortSignal,
  ): Promise<void> {
    const isShare = figure.unit === 'share';
    const knob = { low, high, isWhole: tunable.isWhole ?? false };
    const tuner = new Tuner({ ...goal, isShare, knobs: [knob] });
    const figures = new Map<number, number[]>();
    const warnings = new Map<string, string>();
    const names = new Set<string>();
    let [matches, refreshAtMs] = [0, 0];
    const publish = (more: Partial<SearchState>) => {
      const curve = curveOf(figures, knob, isShare);
      this.state.setState({ matches, curve, warnings: [...warnings.values()], ...more });
      refreshAtMs = performance.now() + REFRESH_MS;
    };

    const [{ own }, { level }] = [figure, setupOf([low])];
    const doubt = (text?: string) => (text ? warnings.set('name', text) : warnings.delete('name'));
    doubt(own && doubtBeforePlay(own, level));

    signal.addEventListener('abort', () => runner.close());
    await playTuning({
      ...{ tuner, figure, ticks, runner, setupOf },
      onMatch({ values: [value] }, record, measured) {
        signal.throwIfAborted();
        matches++;
        if (measured !== null)
          figures
            .set(value, figures.get(value) ?? [])
            .get(value)
            ?.push(measured);
        if ('error' in record)
          warnings.set('failed', `Some matches failed, and are left out. ${record.error.message}`);
        else {
          if (record.scriptError)
            warnings.set('script', `A script stopped. ${record.scriptError.message}`);
          const seen = own?.kind === 'metric' ? Object.keys(record.metrics) : [record.ending];
          for (const name of seen) if (name !== null) names.add(name);
        }
        if (performance.now() >= refreshAtMs)
          publish({ trying: { value, isConfirming: tuner.confirming !== undefined } });
      },
    });
    signal.throwIfAborted();
    doubt(own && doubtAfterPlay(own, level, [...names]));
    publish({ result: tuner.result });
  }
}
