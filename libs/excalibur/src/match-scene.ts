import type { GameView, MatchInput, MatchResult, MatchSignal } from '@isorama/match';
import type { Departure, Frame } from '@isorama/packs';
import type { FloorOptions, MapNode } from '@isorama/render-iso';
import { backgroundOf, LoadedScene } from '@isorama/render-iso/in-engine';
import {
  Color,
  Scene,
  System,
  SystemPriority,
  SystemType,
  type Actor,
  type DefaultLoader,
  type Engine,
  type EventEmitter,
  type EventKey,
  type ExcaliburGraphicsContext,
  type Handler,
  type SceneActivationContext,
  type SceneEvents,
  type Subscription,
  type Vector,
} from 'excalibur';
import { startingCamera, worldPosOf } from './camera';
import { controlsOf, type Control } from './input/controls';
import { Person } from './input/person';
import { Loading } from './loading';
import type { MatchSceneOptions } from './local/options';
import type { Sight } from './sight';
import type { MatchSource, Round } from './source';
import { RunningView } from './view/running-view';

export interface SceneSignal extends MatchSignal {
  /** Where it happened in the scene's world, if it happened somewhere. */
  pos?: Vector;
  /** The built-in node that sent it, such as a Door. */
  node?: MapNode;
}

export interface MatchSceneEvents extends SceneEvents {
  /** A new frame is about to be drawn. Several ticks may have run since the last. */
  frame: Frame;
  signal: SceneSignal;
  /** The match is over, and no Exit leads on. */
  ended: MatchResult;
  /** The player has taken an Exit. `result` is still that of the match that they leave. */
  exit: Departure;
  /** A fault in the game, its view or an Exit, with its file and line. */
  problem: string;
}

/** A longer gap between frames is a stall or a hidden tab, and is not made up for. */
const LONGEST_FRAME_MS = 1000;
const NIGHT = Color.fromHex('#14161b');

/** Runs after Excalibur has passed on the frame's input, and before it moves the camera. */
class MatchSystem extends System {
  static override priority = SystemPriority.Lower;
  readonly systemType = SystemType.Update;
  /** What Excalibur 0.32 calls in place of `onUpdate`. */
  readonly update: (elapsedMs: number) => void;

  constructor(readonly onUpdate: (elapsedMs: number) => void) {
    super();
    this.update = onUpdate;
  }
}

/** Plays a level as an Excalibur scene: its map, its match, its view, and a person's input. */
export class MatchScene<Data = unknown> extends Scene<Data> {
  declare events: EventEmitter<MatchSceneEvents>;
  /** The unit that the camera keeps in the middle, by id, or null to leave the camera to you. */
  following: number | 'player' | null = 'player';
  /** Which floors show, and whether they and walls make way for the followed unit. */
  floors: FloorOptions;

  private readonly open: () => Loading<MatchSource>;
  private loading?: Loading<MatchSource>;
  private source?: MatchSource;
  /** The match that is on show, and what of it has been told. */
  private shown?: { round: Round; frame?: Frame; isOver?: boolean };
  private view?: RunningView;
  private person?: Person;
  /** The colour and the zoom that a map gave it. Others are its user's, and outlast an Exit. */
  private background?: Color;
  private zoom = 1;
  /** While this is so, an error comes from a listener to its events, and not from an actor. */
  private isTelling = false;
  private lastMs = -Infinity;
  private startsPaused = false;
  private loaded?: { map: LoadedScene; version?: number; nodes?: Map<string, MapNode> };

  /** `url` is that of a Tiled scene, or its path among `options.files`. */
  constructor(url: string | URL, options?: MatchSceneOptions);
  /** @internal For the apps, whose matches run in a worker. */
  constructor(source: object);
  constructor(from: string | object, options: MatchSceneOptions = {}) {
    super();
    this.floors = { ...options.floors };
    if (typeof from !== 'string' && !(from instanceof URL)) this.source = from as MatchSource;
    this.open = () =>
      new Loading(async (onDone) => {
        // The rules are large, and the apps have them in their worker.
        const { LocalMatch } = await import('./local/local-match');
        onDone('code');
        const report = (message: string) => {
          console.error(message);
          this.events.emit('problem', message);
        };
        return LocalMatch.open(`${from}`, options, report, onDone);
      });
    this.world.add(
      new MatchSystem((elapsedMs) => {
        this.isTelling = true;
        this.advance(elapsedMs);
        this.isTelling = false;
      }),
    );
    this.camera.addStrategy({ target: this, action: (_, { pos }) => this.followedPos() ?? pos });
    // Excalibur 1.x has `pause` and `resume`.
    this.on('pause', () => void (this.paused = true));
    this.on('resume', () => void (this.paused = false));
  }

  /** What there is to see at this tick. Like `hud` and `map`, it is there once the scene has loaded. */
  get frame(): Frame {
    return this.sight().frame;
  }

  /** The names and values that the game shows over its match. */
  get hud(): GameView['hud'] {
    return this.sight().game?.hud ?? {};
  }

  /** The scene that is being played. An Exit puts another in its place. */
  get map(): LoadedScene {
    const entity = this.ready().round?.entity;
    const document = entity?.composition.scene;
    if (!entity || !document) throw new Error('This match has no scene file, and so no map.');
    if (this.loaded?.map.document !== document)
      this.loaded = { map: new LoadedScene(document, entity) };
    return this.loaded.map;
  }

  /** Undefined until the match is over. */
  get result(): MatchResult | undefined {
    return this.source?.sight?.result;
  }

  /** The keys and mouse buttons that mean something to the player's unit. */
  get controls(): Control[] {
    return controlsOf(this.source?.sight);
  }

  /** It holds the match, while actors and the view go on. */
  get paused(): boolean {
    return this.source?.paused ?? this.startsPaused;
  }

  set paused(paused: boolean) {
    if (this.source) this.source.paused = paused;
    else this.startsPaused = paused;
  }

  /** Applies at the start of the next tick, as with a `Match`. */
  send(command: MatchInput): void {
    this.ready().send(command);
  }

  /** Presses or lets go one of `controls`, as for a button on a touch screen. */
  hold(control: string, isDown: boolean): void {
    this.person?.hold(control, isDown);
  }

  /** Aims at a point of the screen, as the mouse does, until a device aims elsewhere. */
  aimAt(screenPos: Vector): void {
    this.person?.aim({ screenPos });
  }

  /** Begins this scene's match again, as the player came into it, or else the whole game. */
  restart({ fromFirstScene = false } = {}): void {
    this.ready().restart(fromFirstScene);
  }

  /** This moment as JSON text, for the option `resume`. */
  save(): string {
    return this.ready().save();
  }

  /** The actor that the view gave to a unit or a node, by its id or its name. */
  actorOf(id: number | string): Actor | undefined {
    return this.view?.cast?.actorOf(id);
  }

  override on<Name extends EventKey<MatchSceneEvents>>(
    name: Name,
    handler: Handler<MatchSceneEvents[Name]>,
  ): Subscription;
  override on(name: string, handler: Handler<unknown>): Subscription;
  override on(name: string, handler: Handler<never>): Subscription {
    return this.events.on(name, handler as Handler<unknown>);
  }

  override once<Name extends EventKey<MatchSceneEvents>>(
    name: Name,
    handler: Handler<MatchSceneEvents[Name]>,
  ): Subscription;
  override once(name: string, handler: Handler<unknown>): Subscription;
  override once(name: string, handler: Handler<never>): Subscription {
    return this.events.once(name, handler as Handler<unknown>);
  }

  override onPreLoad(loader: DefaultLoader): void {
    if (!this.source) (this.loading ??= this.open()).showIn(loader);
  }

  // Excalibur calls `onInitialize`, `onActivate` and `onDeactivate` from these three, so a subclass
  // can have its own without calling `super`.

  /** @internal */
  override async _initialize(engine: Engine): Promise<void> {
    if (this.isInitialized) return;
    try {
      this.source ??= await (this.loading ??= this.open()).result;
    } catch (error) {
      this.loading = undefined;
      throw error;
    }
    if (this.startsPaused) this.source.paused = true;
    this.engine = engine;
    this.showRound();
    await super._initialize(engine);
  }

  /** @internal */
  override async _activate(context: SceneActivationContext<Data>): Promise<void> {
    this.person?.close();
    this.lastMs = -Infinity;
    this.person = new Person(this.engine, this.ready());
    this.startView();
    await super._activate(context);
  }

  /** @internal */
  override _deactivate(context: SceneActivationContext<never>): Promise<unknown> {
    this.withdraw();
    return super._deactivate(context);
  }

  /** @internal Stops its view and lets go of the input, as when its engine is about to go. */
  withdraw(): void {
    this.stopView();
    this.person?.close();
    this.person = undefined;
  }

  override update(engine: Engine, elapsedMs: number): void {
    this.survive(() => super.update(engine, elapsedMs));
  }

  override draw(context: ExcaliburGraphicsContext, elapsedMs: number): void {
    this.survive(() => super.draw(context, elapsedMs));
  }

  /** An actor that throws would do so in every frame, and Excalibur would stop. So the view goes. */
  private survive(work: () => void): void {
    const { view } = this;
    this.isTelling = false;
    if (!view) return work();
    try {
      work();
    } catch (error) {
      if (this.isTelling && !view.isSourceOf(error)) throw error;
      view.blame(error, 'The match goes on without its view.');
      this.stopView();
      this.engine.graphicsContext.resetTransform();
    }
  }

  private ready(): MatchSource {
    if (!this.source) throw new Error('The scene has not loaded yet. Await engine.start first.');
    return this.source;
  }

  private sight(): Sight {
    const { sight } = this.ready();
    if (!sight) throw new Error('No match has begun.');
    return sight;
  }

  private followedIn({ player }: Frame): number | null {
    return this.following === 'player' ? player : this.following;
  }

  private followedPos(): Vector | undefined {
    const { sight, round } = this.source ?? {};
    if (!sight || !round) return undefined;
    return worldPosOf(this.followedIn(sight.frame), sight, round.entity.composition);
  }

  private showRound(): void {
    const { round, sight } = this.ready();
    const last = this.shown?.round.entity;
    if (!round) return;
    this.shown = { round };
    const { entity, camera } = round;
    if (entity === last) return;
    if (last) this.world.remove(last, false);
    this.add(entity);
    if (!camera || !sight) return;
    const { composition } = entity;
    if (this.backgroundColor === this.background) {
      this.background = (composition.scene && backgroundOf(composition.scene)) ?? NIGHT;
      this.backgroundColor = this.background;
    }
    const { pos, zoom } = startingCamera(this.engine.screen.resolution, composition, sight);
    this.camera.pos = pos;
    if (this.camera.zoom === this.zoom) this.camera.zoom = this.zoom = camera.zoom ?? zoom;
  }

  private startView(): void {
    this.stopView();
    const source = this.ready();
    const { entity, view } = this.shown?.round ?? {};
    if (!entity || !view || !source.sight) return;
    this.view = new RunningView(this, entity, view, (message) => source.report(message));
    this.view.start(source.sight);
  }

  private stopView(): void {
    const { view } = this;
    this.view = undefined;
    view?.stop();
  }

  private advance(elapsedMs: number): void {
    const { source, person } = this;
    if (!source || !person) return;
    if (source.round !== this.shown?.round) {
      this.stopView();
      this.showRound();
      this.startView();
      person.forget();
    }
    const { shown } = this;
    if (!shown || !source.sight) return;
    const { composition } = shown.round.entity;
    person.flush(source.sight, composition);
    const signals = source.advance(this.passedMs());

    const { sight } = source;
    const { frame, result } = sight;
    composition.frame = frame;
    composition.fraction = sight.fraction;
    composition.guestFloors = this.floors;
    // A stage has a camera of its own, which follows someone unless this one does.
    if (shown.round.camera || this.following !== null)
      composition.followed = this.followedIn(frame);
    this.view?.follow(sight);
    for (const signal of signals) this.tell(signal);
    if (frame !== shown.frame) this.events.emit('frame', (shown.frame = frame));
    this.view?.update(elapsedMs);
    // A listener may have begun another match.
    if (result && !shown.isOver && source.round === shown.round) {
      shown.isOver = true;
      this.finish(result);
    }
  }

  /** Excalibur counts a frame of over 200 ms as 1 ms, which would all but stop a match on a slow device. */
  private passedMs(): number {
    const { clock, timescale } = this.engine;
    const nowMs = clock.now();
    const gapMs = nowMs - this.lastMs;
    this.lastMs = nowMs;
    return gapMs > LONGEST_FRAME_MS ? 0 : gapMs * timescale;
  }

  private tell(told: MatchSignal): void {
    const { at, key } = told;
    const hasMap = this.shown?.round.entity.composition.scene !== undefined;
    const signal = hasMap
      ? { ...told, pos: at && this.map.groundToWorld(at), node: key ? this.nodeAt(key) : undefined }
      : told;
    this.view?.hear(signal);
    this.events.emit('signal', signal);
  }

  private nodeAt(key: string): MapNode | undefined {
    const { map, loaded } = this;
    if (loaded && loaded.version !== map.document.version) {
      loaded.version = map.document.version;
      loaded.nodes = new Map(map.nodes().map((node) => [node.object.key, node]));
    }
    return loaded?.nodes?.get(key);
  }

  private finish(result: MatchResult): void {
    const source = this.ready();
    const { exit } = result;
    if (exit) this.events.emit('exit', exit);
    if (exit && source.followsExits) return source.leave(exit);
    this.view?.end(result);
    this.events.emit('ended', result);
  }
}
