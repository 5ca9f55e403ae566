import type { Stage } from '@isorama/render-iso';
import { isViewFile, portable, sceneryOf } from '@isorama/scene';
import { settingsOf, type Level, type SimConfig } from '@isorama/packs';
import { hashData } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import { configChanges, type LiveMatch, type Manner } from '@isorama/ui';
import type { ServerConnection } from '@isorama/project-files';
import { createStore } from 'zustand/vanilla';
import {
  DEFAULT_SEED,
  formatAddress,
  parseAddress,
  settingsKeptFor,
  type Address,
  type Source,
} from './address';
import { Framing } from './framing';
import { Galaxy } from './galaxy/galaxy';
import { isMissionPath, loadMission } from './missions';
import { worldOfReplay } from './replay-world';
import { addressAfter, isScenePath, levelOf, listPaths, loadWorld, type World } from './worlds';

/** Shows about as far as a monster sees, on each side of the player. */
const ENDLESS_ZOOM = 0.55;

const ART_PATH = /\.(ts[jx]|png|jpe?g|gif|webp|bmp|svg)$/i;
/** Scripts, a game's files, and the `isorama.json` that names it. */
const CODE_PATH = /\.([cm]?[jt]s|json)$/i;

interface View {
  stage: Stage;
  framing: Framing;
}

export interface SimulatorState {
  address: Address;
  /** What is on the stage, the config that its level asks for, and the one that it began with. */
  loaded?: World & { base: SimConfig; started?: SimConfig; galaxy?: Galaxy };
  /** The file's name, while a replay is open in place of the address. */
  replay?: string;
  /** Paths in the project. */
  scenes: string[];
  missions: string[];
  /** What it is busy with. */
  busy?: string;
  /** Why the address cannot be played. */
  failure?: string;
}

/** Chooses what the match plays, and keeps the page's address in step with that. */
export class Simulator {
  readonly state;
  /** The page calls this with the stage that it has made. */
  setStage: (stage: Stage) => void = () => {};
  private view = this.nextView();
  private readonly home: Source;
  private scripts: Level['scripts'] = {};
  /** What was wrong with the code that was last saved. */
  private saveProblem?: string;
  private notedConfig?: SimConfig;
  private withMission = (level: Level) => level;
  private work = Promise.resolve();
  /** How many loads wait for the one that is under way. */
  private waiting = 0;

  constructor(
    private readonly server: ServerConnection,
    readonly match: LiveMatch,
  ) {
    const { open, scenario } = server.info;
    this.home = open
      ? { kind: 'scene', name: open }
      : { kind: 'scenario', name: scenario ?? 'survival' };
    const address = { source: this.home, seed: DEFAULT_SEED, settings: {} };
    this.state = createStore<SimulatorState>(() => ({ address, scenes: [], missions: [] }));

    this.match.state.subscribe(({ view, revision }, last) => {
      if (!view) return;
      const { tick } = view.frame;
      if (revision !== last.revision) this.state.getState().loaded?.staged?.dropEditsFrom(tick);
      // In the past, the settings are not yet those that the user has chosen.
      if (tick === view.end && view.config !== this.notedConfig) this.noteConfig(view.config);
    });
    this.match.onView(() => void this.wind());
    this.match.onExit = (exit) =>
      this.play(addressAfter(this.state.getState().address, exit), match.manner());
    server.files.watch(({ kind, path }) => {
      if (kind !== 'changed') void this.refreshFiles();
      if (CODE_PATH.test(path)) this.reloadCode(path);
      else if (kind !== 'removed') void this.reloadArt(path);
      if (isViewFile(path)) this.reloadView(path);
    });
    void this.refreshFiles();
    this.openLocation();
    addEventListener('popstate', () => this.openLocation());
  }

  /** Starts a match with these parts of the address changed. With none, it restarts. */
  play(changes: Partial<Address> = {}, manner?: Manner): void {
    const address = { ...this.state.getState().address, tick: undefined, ...changes };
    if (formatAddress(address) !== location.search)
      history.pushState(null, '', formatAddress(address));
    this.open(address, manner);
  }

  /** Plays a source as it is, without the mission and the settings of the last one. */
  choose(source: Source): void {
    this.play({ source, mission: undefined, arrival: undefined, settings: {} });
  }

  /** Puts the camera back where the match began with it. */
  resetView(): void {
    const { level, galaxy } = this.state.getState().loaded ?? {};
    if (galaxy) galaxy.overview?.showAll();
    else if (level) void this.view.then((view) => this.frame(view, level));
  }

  /** A bad file is reported, and the match goes on. */
  openReplay(file: File): void {
    this.queue(`Opening ${file.name}`, async () => {
      try {
        const bytes = new Uint8Array(await file.arrayBuffer());
        const setting = await this.match.openReplay(bytes, file.name);
        this.state.setState({ replay: file.name });
        await this.show(await worldOfReplay(this.server, setting));
      } catch (error) {
        this.match.state.setState({ problem: messageOf(error) });
      }
    });
  }

  private openLocation(): void {
    try {
      this.open(parseAddress(location.search, this.home));
    } catch (error) {
      void this.match.setPaused(true);
      this.state.setState({ failure: messageOf(error) });
    }
  }

  private open(address: Address, manner?: Manner): void {
    const { source, seed, mission, settings, tick } = address;
    this.queue(`Loading ${source.name}`, async () => {
      this.state.setState({ address, replay: undefined });
      await this.match.setPaused(true);
      try {
        const world = await loadWorld(this.server, address);
        this.withMission = mission ? await loadMission(this.server.files, mission) : (same) => same;
        const level = this.withMission(world.level);
        await this.match.loadView(undefined);
        await this.match.start({ level, seed, config: settings }, { paused: true });
        await this.show({ ...world, level }, { keepsCamera: manner?.followsPlayer });
        await this.match.loadView(world.art?.scene);
        if (manner) await this.match.carryOn(manner);
        else if (tick === undefined) await this.match.setPaused(false);
        else await this.runTo(tick);
        if (this.waiting === 0) history.replaceState(null, '', formatAddress(address));
      } catch (error) {
        this.state.setState({ failure: messageOf(error) });
      }
    });
  }

  /** It can take minutes, so it shows how far it is, and gives way to the next choice. */
  private runTo(tick: number): Promise<void> {
    return this.match.runTo(tick, (reached) => {
      this.state.setState({
        busy: `Running to tick ${tick} (${Math.floor((100 * reached) / tick)}%)`,
      });
      return this.waiting === 0;
    });
  }

  /** Takes in code that was saved. Code that cannot run is reported, and the match goes on. */
  private reloadCode(saved: string): void {
    this.work = this.work.then(async () => {
      const { address, loaded, replay, failure } = this.state.getState();
      if (replay || address.source.kind !== 'scene') return;
      if (failure) return this.openLocation();
      try {
        const mayBeGames = loaded?.level.game || saved.endsWith('isorama.json');
        if (!(mayBeGames && (await this.reloadGame()))) await this.reloadScripts();
        if (this.match.state.getState().problem === this.saveProblem)
          this.match.state.setState({ problem: undefined });
      } catch (error) {
        this.saveProblem = messageOf(error);
        this.match.state.setState({ problem: this.saveProblem });
      }
    });
  }

  private reloadView(saved: string): void {
    this.work = this.work.then(async () => {
      const { loaded, replay } = this.state.getState();
      const scene = replay ? undefined : loaded?.art?.scene;
      // A file that cannot be read is reported by `reloadCode`.
      if (saved.endsWith('isorama.json')) await scene?.project.reload(saved).catch(() => {});
      await this.match.loadView(scene);
    });
  }

  /** If the project's game has changed, the match begins again with it. Says whether it has. */
  private async reloadGame(): Promise<boolean> {
    const { address, loaded } = this.state.getState();
    const world = await loadWorld(this.server, address);
    const level = this.withMission(world.level);
    if (hashData([level.game]) === hashData([loaded?.level.game])) return false;
    const description = level.game && (await this.match.session.describe(level.game));
    const settings = settingsKeptFor(description, address.settings);
    this.state.setState({ busy: 'Reloading the game' });
    try {
      await this.match.reload({ level, seed: address.seed, config: settings }, () =>
        this.show({ ...world, level }, { keepsCamera: true }),
      );
      this.setAddress({ ...address, settings, tick: undefined });
    } finally {
      this.state.setState({ busy: undefined });
    }
    return true;
  }

  /** Pictures and tilesets decide nothing once a match has begun, so they follow their files. */
  private async reloadArt(path: string): Promise<void> {
    const { art, staged } = this.state.getState().loaded ?? {};
    if (!art || staged || !ART_PATH.test(path)) return;
    (await this.view).stage.reloadImage(path);
    // A tileset that is half written stays as it was, until it is saved again.
    await art.scene.project.reload(path).catch(() => undefined);
  }

  /** A bot whose script was saved starts again on the new text. */
  private async reloadScripts(): Promise<void> {
    const { loaded, address } = this.state.getState();
    const scene = loaded?.art?.scene;
    const level = scene && this.withMission(await levelOf(scene, address.arrival));
    if (!level || hashData(level.scripts) === hashData(this.scripts)) return;
    this.scripts = level.scripts;
    await this.match.editLevel(level);
  }

  /** Resolves once it is drawn, so that no tick goes by unseen. */
  private async show(
    { level, art, chart, staged, notice }: World,
    { keepsCamera = false } = {},
  ): Promise<void> {
    this.scripts = level.scripts;
    const base = settingsOf(this.match.view?.description ?? undefined).resolve(
      level.preset,
      level.config,
    );
    const galaxy = chart && new Galaxy(this.match, chart.world, chart.loadImage);
    const started = this.match.view?.config;
    this.state.setState({
      loaded: { level, art, staged, base, started, galaxy },
      failure: undefined,
    });
    const drawn = art?.scene ?? chart?.world;
    this.match.scenery =
      drawn && (async () => portable(await (staged?.scenery() ?? sceneryOf(drawn)), drawn));
    if (notice) this.match.state.setState({ problem: notice });
    // A galaxy has a view of its own, and the page makes a new stage for whatever comes after it.
    if (galaxy) return void (this.view = this.nextView());
    const view = await this.view;
    view.stage.setScene(art?.scene ?? null, art?.loadImage);
    await this.wind();
    if (!keepsCamera) this.frame(view, level);
    await view.stage.settled();
  }

  /** Shows a replay's scene as it was at this tick. */
  private async wind(): Promise<void> {
    const { staged } = this.state.getState().loaded ?? {};
    if (staged) (await this.view).stage.setScene(staged.at(this.match.view?.frame.tick ?? 0));
  }

  private frame({ stage, framing }: View, level: Level): void {
    if (level.grid) return framing.fit();
    stage.camera.set({ zoom: ENDLESS_ZOOM });
    this.match.follow(this.match.view?.frame.player ?? undefined);
  }

  private nextView(): Promise<View> {
    return new Promise((resolve) => {
      this.setStage = (stage) => resolve({ stage, framing: new Framing(stage.camera) });
    });
  }

  /** One thing at a time, so that a slow load cannot land on top of a later one. */
  private queue(busy: string, task: () => Promise<void>): void {
    this.waiting++;
    this.work = this.work.then(async () => {
      this.waiting--;
      this.state.setState({ busy });
      await task();
      this.state.setState({ busy: undefined });
    });
  }

  /** A live change goes into the address, so that a restart or a link begins with it. */
  private noteConfig(config: SimConfig): void {
    const { loaded, address, busy, replay } = this.state.getState();
    if (!loaded || busy || replay) return;
    this.notedConfig = config;
    const settings = configChanges(loaded.base, config);
    this.setAddress({ ...address, settings, tick: undefined });
  }

  private setAddress(address: Address): void {
    this.state.setState({ address });
    history.replaceState(null, '', formatAddress(address));
  }

  private async refreshFiles(): Promise<void> {
    const paths = await listPaths(this.server);
    this.state.setState({
      scenes: paths.filter(isScenePath),
      missions: paths.filter(isMissionPath),
    });
  }
}
