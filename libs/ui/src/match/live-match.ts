import type { PersonInput } from '@isorama/bot-ai';
import {
  hostInWorker,
  type Breakpoint,
  type BreakpointHit,
  type MatchInput,
  type MatchSetup,
  type MatchSignal,
  type RemoteSession,
  type ReplaySetting,
  type SessionHost,
  type Subject,
} from '@isorama/match';
import type { Departure, Level } from '@isorama/packs';
import { teamNames } from '@isorama/playtest/team-names';
import type { Scene } from '@isorama/scene';
import type { ConfigOverrides } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { gridsOf } from '@isorama/sim-core/level';
import { createStore } from 'zustand/vanilla';
import {
  floorOfUnit,
  INITIAL_STATE,
  isDriving,
  type MatchState,
  type MatchView,
  type Overlay,
} from './match-state';
import { ViewFeed } from './view-feed';
import { ViewLoader } from './view-loader';

/** How often panels hear of a running match. A stage asks for every frame, through `pull`. */
const PANEL_INTERVAL_MS = 125;
/** A long run is made of stretches that grow until they take this long. */
const STRETCH_MS = 150;
const FIRST_STRETCH_TICKS = 30;
/** While the page is hidden nothing is drawn, and all but the last of these are dropped. */
const MOST_SIGNALS = 100_000;
const HANDS_OFF: PersonInput = { keys: [], buttons: [], aim: { x: 0, y: 0 } };

export interface Manner extends Pick<MatchState, 'overlays'> {
  speed: number;
  takenOver: boolean;
  followsPlayer: boolean;
}

/** To step or seek onto an Exit does not lead on until the match is resumed, and a replay never does. */
const exitTakenIn = (view: MatchView | undefined) =>
  view && !view.paused && !view.replay ? view.frame.exit : undefined;

function startWorker(): SessionHost {
  return hostInWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

/** The page's side of a match that runs in a worker: what it shows, and all that a person can do. */
export class LiveMatch {
  /** For panels. While the match runs, its view is a few frames behind `this.view`. */
  readonly state = createStore<MatchState>(() => INITIAL_STATE);
  /** Gives what the match is drawn from, for a saved replay to hold. Its page sets this. */
  scenery?: () => Promise<unknown>;
  /** Those that no view has heard yet. Undefined once it has been taken off a stage. */
  signals: MatchSignal[] | undefined = [];
  /** Plays the scene that an Exit leads to. Its page sets this, if it can. */
  onExit?: (exit: Departure) => void;

  private readonly viewLoader = new ViewLoader(async (news) => {
    if (this.disposed) return;
    await this.session.gatherSignals(news.viewCode !== undefined);
    this.state.setState(news);
  });
  private readonly feed: ViewFeed;
  private readonly timer = setInterval(() => void this.refreshPanels(), PANEL_INTERVAL_MS);

  /** Counts the matches asked for, so that a seek of one does not go on in the next. */
  private starts = 0;
  /** Requests whose effect no view shows yet. */
  private unsettled = 0;
  private disposed = false;

  constructor(private readonly host: SessionHost = startWorker()) {
    this.feed = new ViewFeed(host.session, () => this.state.getState().selected);
    this.feed.subscribe((view, last) => {
      if (!this.running && last && !last.paused) this.publish();
      const { player } = view.frame;
      const wasFollowed = last && this.state.getState().followed === last.frame.player;
      if (wasFollowed && player !== null && player !== last.frame.player) this.follow(player);
      const { floor, followed } = this.state.getState();
      const [was, is] = [last, view].map((each) => floorOfUnit(each, followed));
      if (floor !== undefined && is !== undefined && is !== was) this.showFloor(is);
      if (view.hit && !last?.hit) void this.showHit(view.hit);
      if (view.signals.length > 0)
        this.signals &&= this.signals.concat(view.signals).slice(-MOST_SIGNALS);
      const exit = exitTakenIn(view);
      if (exit && !exitTakenIn(last)) this.onExit?.(exit);
    });
  }

  get view(): MatchView | undefined {
    return this.feed.view;
  }

  get session(): RemoteSession {
    return this.host.session;
  }

  get running(): boolean {
    return this.view !== undefined && !this.view.paused && !this.view.frame.over;
  }

  /** Begins a match, in place of any other. Rejects, naming the cause, if the setup is wrong. */
  async start(setup: MatchSetup, { paused = false } = {}): Promise<void> {
    this.starts++;
    await this.session.start(setup);
    await this.begin(setup.level, String(setup.seed ?? 1));
    if (!paused) await this.setPaused(false);
  }

  /**
   * Begins the match again, for a game whose code has changed. Breakpoints and the selection stay,
   * and so does a pause that a person asked for. If that rejects, the present match is as it was.
   * It plays once `show` has drawn it.
   */
  async reload(setup: MatchSetup, show?: () => Promise<void>): Promise<void> {
    const { breakpoints, selected, followed, pinned } = this.state.getState();
    const { view } = this;
    const wasHeld = view?.paused && !view.frame.over && !view.error && !this.state.getState().hit;
    await this.start(setup, { paused: true });
    this.setBreakpoints(breakpoints);
    this.state.setState({ selected, followed, pinned, isReloaded: true });
    await show?.();
    await this.setPaused(Boolean(wasHeld));
  }

  /** Runs the view code of a scene's project in this page, afresh if it has changed. A fault is only shown. */
  loadView(scene: Scene | undefined): Promise<void> {
    return this.viewLoader.load(scene);
  }

  /** How it is being watched or played, for the match that an Exit leads on to. */
  manner(): Manner {
    const { overlays, followed } = this.state.getState();
    const { speed = 1, takenOver = false, frame } = this.view ?? {};
    return { overlays, speed, takenOver, followsPlayer: followed === frame?.player };
  }

  /** Plays on in the manner of the match before. */
  async carryOn({ overlays, speed, takenOver, followsPlayer }: Manner): Promise<void> {
    this.state.setState({ overlays });
    if (followsPlayer) this.follow(this.view?.frame.player ?? undefined);
    await this.setSpeed(speed);
    if (takenOver) await this.takeOver(true);
    await this.setPaused(false);
  }

  /** Plays the same match from its start, with a person still in control if they were. */
  async restart(): Promise<void> {
    const takenOver = this.view?.takenOver;
    await this.seek(0);
    await this.branch();
    await (takenOver ? this.takeOver(true) : this.setPaused(false));
  }

  /** Shows the start of a replay. If that rejects, the present match is as it was. */
  async openReplay(bytes: Uint8Array, name: string): Promise<ReplaySetting> {
    this.starts++;
    await this.session.prepareReplay(bytes);
    const setting = await this.session.openReplay(bytes, name);
    await this.loadView(undefined);
    await this.begin(setting.level, setting.seed);
    return setting;
  }

  /** The text of a replay file; undefined if another match took this one's place meanwhile. */
  async saveReplay(onProgress?: (share: number) => void): Promise<string | undefined> {
    const { starts, running } = this;
    const isSameMatch = () => starts === this.starts && !this.disposed;
    // Filming would never catch up with a match that runs at full speed.
    if (running) await this.setPaused(true);
    for (let share = 0; share < 1 && isSameMatch(); onProgress?.(share))
      share = await this.session.film();
    const scenery = await this.scenery?.();
    if (!isSameMatch()) return undefined;
    const text = await this.session.saveReplay(scenery);
    if (running) await this.setPaused(false);
    return text;
  }

  setPaused(paused: boolean): Promise<void> {
    return this.request(() => this.session.setPaused(paused));
  }

  togglePaused(): Promise<void> {
    return this.setPaused(!this.view?.paused);
  }

  setSpeed(speed: number): Promise<void> {
    return this.request(() => this.session.setSpeed(speed));
  }

  step(): Promise<void> {
    return this.request(() => this.session.step());
  }

  /** Pauses at a tick. Of the ticks asked for while a seek is under way, only the last is visited. */
  async seek(tick: number): Promise<void> {
    const underWay = this.state.getState().seeking !== undefined;
    this.state.setState({ seeking: Math.max(0, Math.round(tick)) });
    if (underWay) return;
    const { starts } = this;
    let reached: number | undefined;
    while (starts === this.starts && reached !== this.state.getState().seeking) {
      const wanted = (reached = this.state.getState().seeking ?? 0);
      await this.request(() => this.arriveAt(wanted));
    }
    this.state.setState({ seeking: undefined });
  }

  /** Runs to a tick in stretches, unseen. Between them it asks `goesOn`, and stops short if not. */
  async runTo(tick: number, goesOn: (reached: number) => boolean): Promise<void> {
    let reached = this.view?.frame.tick ?? 0;
    for (let stretch = FIRST_STRETCH_TICKS; reached + stretch < tick;) {
      const beganMs = performance.now();
      await this.session.seek((reached += stretch));
      if (!goesOn(reached)) return this.seek(reached);
      if (performance.now() - beganMs < STRETCH_MS) stretch *= 2;
    }
    await this.seek(tick);
  }

  /** Moves within the recording. */
  seekBy(ticks: number): Promise<void> {
    const from = this.state.getState().seeking ?? this.view?.frame.tick ?? 0;
    return this.seek(Math.min(from + ticks, this.view?.end ?? 0));
  }

  /** Drops the recording after this moment, so that the bots play on afresh. */
  branch(): Promise<void> {
    return this.rewrite(async () => {
      await this.session.caughtUp();
      await this.session.branch();
    });
  }

  /** Takes effect on the next tick. In the past, it starts a new branch. */
  send(input: MatchInput): Promise<void> {
    return this.rewrite(() => this.session.send(input));
  }

  /** Does an action of a level's node, as a link would. A paused match runs the tick in which it acts. */
  async trigger(node: string, action: string): Promise<void> {
    await this.send({ type: 'trigger', node, action });
    if (this.view?.paused) await this.step();
  }

  configure(changes: ConfigOverrides): Promise<void> {
    return this.send({ type: 'configure', changes });
  }

  editLevel(level: Level): Promise<void> {
    return this.rewrite(async () => {
      await this.session.editLevel(level);
      this.nameTeams(level);
    });
  }

  /** Takes the player's unit from its bot and plays on, or hands it back. */
  async takeOver(take: boolean): Promise<void> {
    const player = this.view?.frame.player ?? undefined;
    if (player === undefined) return;
    if (take) this.follow(player);
    await this.send({ type: 'person', input: take ? HANDS_OFF : null });
    if (take) await this.setPaused(false);
  }

  /**
   * Passes on what a person holds down. False if it was not sent, since they are not playing.
   * `onTaken` is told the tick at which the match got it.
   */
  drive(input: PersonInput, onTaken?: (tick: number) => void): boolean {
    // A seek may be on its way, and an input that arrived after it would cut the recording there.
    if (this.unsettled > 0 || !this.running || !isDriving(this.view)) return false;
    void this.session.send({ type: 'person', input }).then(onTaken);
    return true;
  }

  select(selected: Subject | undefined): void {
    if (selected === this.state.getState().selected) return;
    this.feed.sensorChangedAt = {};
    this.state.setState({ selected });
    void this.request(async () => {});
  }

  /** Hides the floors above one, or with undefined shows them all. */
  showFloor(floor: number | undefined): void {
    this.state.setState({ floor });
  }

  follow(followed: Subject | undefined): void {
    const { floor } = this.state.getState();
    const its = floorOfUnit(this.view, followed);
    this.state.setState({ followed, floor: floor === undefined ? floor : (its ?? floor) });
  }

  togglePinned(subject: Subject): void {
    const { pinned } = this.state.getState();
    const others = pinned.filter((other) => other !== subject);
    this.state.setState({ pinned: pinned.includes(subject) ? others : [...pinned, subject] });
  }

  setOverlay(name: Overlay, shown: boolean): void {
    this.state.setState(({ overlays }) => ({ overlays: { ...overlays, [name]: shown } }));
  }

  setBreakpoints(breakpoints: Breakpoint[]): void {
    this.state.setState({ breakpoints });
    void this.session.setBreakpoints(breakpoints);
  }

  /** Calls back with every view that arrives. Returns a function that stops it. */
  onView(listener: (view: MatchView, last?: MatchView) => void): () => void {
    return this.feed.subscribe(listener);
  }

  /** Fetches the match as it stands, unless that is already under way. */
  pull(): Promise<void> {
    return this.feed.pull();
  }

  dispose(): void {
    this.disposed = true;
    clearInterval(this.timer);
    this.feed.close();
    void this.loadView(undefined);
    this.host.close();
  }

  private nameTeams(level: Level): void {
    this.state.setState({ teams: teamNames(level, this.view?.description ?? undefined) });
  }

  private async begin(level: Level, seed: string): Promise<void> {
    const { breakpoints, run } = this.state.getState();
    // Ids mean other units in another match.
    this.setBreakpoints(breakpoints.filter(({ subject }) => subject === undefined));
    this.state.setState({
      selected: undefined,
      followed: undefined,
      floor: gridsOf(level).find(({ floor }) => floor === this.state.getState().floor)?.floor,
      isReloaded: false,
      hit: undefined,
      problem: undefined,
    });
    await this.feed.refresh();
    this.signals &&= [];
    this.nameTeams(level);
    this.state.setState({ name: level.name, seed, run: run + 1, pinned: [], view: this.view });
  }

  /** Looks at the tick before as well, so that the sensors which changed on this one are known. */
  private async arriveAt(tick: number): Promise<void> {
    const { starts } = this;
    await this.session.seek(Math.max(0, tick - 1));
    await this.feed.baseline();
    if (starts === this.starts) await this.session.seek(tick);
  }

  private async showHit(hit: BreakpointHit): Promise<void> {
    // A link may have been set off by no unit.
    if (hit.subject !== 0) this.state.setState({ selected: hit.subject });
    await this.request(() => this.arriveAt(hit.tick));
    this.state.setState({ hit });
  }

  private async rewrite(change: () => Promise<unknown>): Promise<void> {
    const inPast = this.view?.replay !== undefined || this.view?.frame.tick !== this.view?.end;
    await this.request(change);
    if (inPast) this.state.setState(({ revision }) => ({ revision: revision + 1 }));
  }

  /** Does something to the session and shows the result, or the reason that it was refused. */
  private async request(action: () => Promise<unknown>): Promise<void> {
    if (!this.view || this.disposed) return;
    this.unsettled++;
    const report = (error: unknown) => this.state.setState({ problem: messageOf(error) });
    await action().catch(report);
    await this.feed.refresh().catch(report);
    this.unsettled--;
    this.publish();
  }

  private async refreshPanels(): Promise<void> {
    if (!this.running && !this.view?.replay?.isCatchingUp) return;
    await this.pull();
    this.publish();
  }

  private publish(): void {
    const { view, sensorChangedAt } = this.feed;
    this.state.setState(({ hit }) => {
      const stillThere = view?.paused && view.frame.tick === hit?.tick;
      return { view, sensorChangedAt, hit: stillThere ? hit : undefined };
    });
  }
}
