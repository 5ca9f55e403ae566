import type { MatchResult } from '@isorama/match';
import type { MapEntity } from '@isorama/render-iso/in-engine';
import { Entity, Sound, Timer, type Engine } from 'excalibur';
import type { MatchScene, SceneSignal } from '../match-scene';
import type { Sight } from '../sight';
import { Cast } from './cast';
import { faultIn, type OpenedView } from './open-view';

const wired = new WeakMap<Sound, Engine>();
const soundsOf = ({ view }: OpenedView) =>
  (view.resources ?? []).filter((one) => one instanceof Sound);

/** A view at work in one match. A fault in it is reported once, and goes no further. */
export class RunningView {
  readonly cast?: Cast;
  /** What its hooks have added to the scene. */
  private readonly added = new Set<Entity | Timer>();
  private readonly told = new Set<string>();
  private readonly listening = new AbortController();
  private cleanUp: unknown;

  constructor(
    private readonly scene: MatchScene,
    entity: MapEntity,
    private readonly opened: OpenedView,
    private readonly report: (message: string) => void,
  ) {
    const { actors } = opened.view;
    this.cast = actors && new Cast(scene, entity, actors, (work) => this.guard(work));
    for (const sound of soundsOf(opened)) {
      // It then rests while the page is hidden.
      if (wired.get(sound) !== scene.engine) sound.wireEngine(scene.engine);
      wired.set(sound, scene.engine);
    }
    // Its callbacks can also run outside any frame.
    const { signal } = this.listening;
    addEventListener('error', (event) => this.claim(event, event.error), { signal });
    addEventListener('unhandledrejection', (event) => this.claim(event, event.reason), { signal });
  }

  start(sight: Sight): void {
    this.follow(sight);
    this.cleanUp = this.guard(() => this.opened.view.start?.(this.scene));
  }

  /** Moves its actors to a frame. */
  follow(sight: Sight): void {
    this.opened.refill?.();
    this.cast?.update(sight);
  }

  hear(signal: SceneSignal): void {
    const { on = {} } = this.opened.view;
    if (Object.hasOwn(on, signal.name)) this.guard(() => on[signal.name](this.scene, signal));
  }

  update(elapsedMs: number): void {
    this.guard(() => this.opened.view.update?.(this.scene, elapsedMs));
    for (const one of this.added)
      if (one instanceof Entity && !one.isActive) this.added.delete(one);
  }

  end(result: MatchResult): void {
    this.guard(() => this.opened.view.ended?.(this.scene, result));
  }

  /** Takes away all that it added, and silences its sounds. */
  stop(): void {
    const { cleanUp, scene } = this;
    if (typeof cleanUp === 'function') this.guard(() => cleanUp());
    this.listening.abort();
    this.cast?.dispose();
    for (const one of this.added) {
      if (one instanceof Timer) scene.removeTimer(one);
      else if (one.scene) scene.remove(one);
    }
    for (const sound of soundsOf(this.opened)) sound.stop();
  }

  isSourceOf(error: unknown): boolean {
    return this.opened.placeOf?.(error) !== undefined;
  }

  blame(error: unknown, sequel = ''): void {
    const fault = faultIn(this.opened, error);
    const message = sequel ? `${fault.replace(/\.$/, '')}. ${sequel}` : fault;
    if (!this.told.has(message)) this.report(message);
    this.told.add(message);
    this.opened.refill?.();
  }

  private claim(event: Event, error: unknown): void {
    if (!this.isSourceOf(error)) return;
    event.preventDefault();
    this.blame(error);
  }

  private guard<Result>(work: () => Result): Result | undefined {
    const adding = this.scene.on('entityadded', ({ target }) => void this.added.add(target));
    try {
      const result = work();
      if (result instanceof Promise) result.catch((error: unknown) => this.blame(error));
      return result;
    } catch (error) {
      this.blame(error);
      return undefined;
    } finally {
      adding.close();
    }
  }
}
