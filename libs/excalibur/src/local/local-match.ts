import type { PersonInput } from '@isorama/bot-ai';
import { Match, type MatchInput, type MatchSignal } from '@isorama/match';
import {
  namesOf,
  Pacer,
  readSave,
  refusalToResume,
  resumeMatch,
  signalsOf,
  writeSave,
} from '@isorama/match/in-page';
import { arriveIn, type Departure } from '@isorama/packs';
import { openForGame, type OpenedScene } from '@isorama/render-iso/in-engine';
import { relativePath, resolvePath } from '@isorama/scene';
import type { ConfigOverrides } from '@isorama/sim-core';
import { messageOf } from '@isorama/sim-core/error';
import type { LoadStep } from '../loading';
import type { Sight } from '../sight';
import type { MatchSource, Round } from '../source';
import { openView, readViewOf, type OpenedView } from '../view/open-view';
import { loadArt, openChapter, type Chapter } from './chapter';
import type { MatchSceneOptions } from './options';

/** Ticks that take longer than this in one frame are dropped, so that the page stays alive. */
const MOST_WORK_MS = 100;
const HANDS_OFF: PersonInput = { keys: [], buttons: [], aim: { x: 0, y: 0 } };

/** Which level a save is of. */
interface Place {
  /** The name of the game's first scene, and the path from there of the one that was being played. */
  first: string;
  scene: string;
  arrival?: Departure;
}

/** What a match begins from, and so begins again from. */
interface Start {
  chapter: Chapter;
  arrival?: Departure;
  seed?: string | number;
  config: ConfigOverrides;
}

const levelOf = ({ chapter: { level }, arrival }: Start) =>
  arrival ? arriveIn(level, arrival) : level;

/** A match that runs in the page, and those that its Exits lead on to. */
export class LocalMatch implements MatchSource {
  round: Round | undefined;
  sight: Sight | undefined;
  revision = 0;
  paused = false;
  readonly followsExits: boolean;

  private playing?: { match: Match; start: Start };
  private view?: OpenedView;
  private readonly chapters = new Map<string, Promise<Chapter>>();
  private readonly pacer = new Pacer(Infinity);
  /** The time for which it has been played. */
  private nowMs = 0;
  private hasFailed = false;

  private constructor(
    private readonly opened: OpenedScene,
    private readonly first: Chapter,
    private readonly options: MatchSceneOptions,
    readonly report: (message: string) => void,
  ) {
    this.followsExits = options.followExits ?? true;
    this.chapters.set(opened.document.path, Promise.resolve(first));
  }

  /** @throws InputError if the scene, its game or the saved game is wrong. A faulty view is reported. */
  static async open(
    url: string,
    options: MatchSceneOptions,
    report: (message: string) => void,
    onDone: (step: LoadStep) => void,
  ): Promise<LocalMatch> {
    const save = options.resume ? readSave<Place>(options.resume) : undefined;
    const opened = await openForGame(url, options);
    onDone('scene');
    const local = new LocalMatch(opened, await openChapter(opened), options, report);
    const chapter = save ? await local.chapterOf(save.place) : local.first;
    const { seed, config = {} } = save ?? options;
    const start = { chapter, arrival: save?.place.arrival, seed, config };
    const match = save
      ? resumeMatch(save, levelOf(start), local.matchOptions)
      : local.matchFrom(start);
    onDone('level');
    await Promise.all([
      loadArt(chapter, match).then(() => onDone('art')),
      local.openView().then(() => onDone('view')),
    ]);
    local.begin(match, start);
    return local;
  }

  get takesInput(): boolean {
    return this.options.player !== 'bot' && !this.paused && this.sight?.frame.over === false;
  }

  advance(elapsedMs: number): MatchSignal[] {
    const { pacer, sight } = this;
    const match = this.playing?.match;
    if (!match || !sight || this.paused || this.hasFailed || match.over) return [];
    const signals = this.run(match, pacer.due((this.nowMs += elapsedMs)));
    if (match.tick !== sight.frame.tick) this.look(match);
    if (this.sight) this.sight.fraction = match.over ? 1 : pacer.fraction(this.nowMs);
    return signals;
  }

  drive(input: PersonInput, onTaken: (tick: number) => void): boolean {
    const match = this.playing?.match;
    if (!match || this.sight?.frame.player === null) return false;
    match.send({ type: 'person', input });
    onTaken(match.tick);
    return true;
  }

  send(input: MatchInput): void {
    this.playing?.match.send(input);
  }

  restart(fromFirstScene: boolean): void {
    const { seed, config = {} } = this.options;
    const start = (!fromFirstScene && this.playing?.start) || { chapter: this.first, seed, config };
    this.begin(this.matchFrom(start), start);
    this.paused = false;
  }

  save(): string {
    if (!this.playing || this.hasFailed)
      throw new Error('A match that has failed cannot be saved.');
    const { match, start } = this.playing;
    const scene = relativePath(this.first.document.path, start.chapter.document.path);
    const place: Place = { first: this.first.level.name, scene, arrival: start.arrival };
    return writeSave(match, start.config, place);
  }

  leave(arrival: Departure): void {
    const { playing } = this;
    if (!playing) return;
    const { path } = playing.start.chapter.document;
    const arrive = async () => {
      const chapter = await this.chapterAt(resolvePath(path, arrival.scene));
      const start = { ...playing.start, chapter, arrival };
      const match = this.matchFrom(start);
      await loadArt(chapter, match);
      // It may have been restarted meanwhile.
      if (this.playing === playing) this.begin(match, start);
    };
    arrive().catch((error: unknown) =>
      this.report(`${path}: its Exit cannot be followed: ${messageOf(error)}`),
    );
  }

  private get matchOptions() {
    return {
      game: this.options.game,
      onScriptLog: ({ level, text }: { level: string; text: string }) =>
        level === 'error' ? this.report(text) : console.log(text),
    };
  }

  private matchFrom(start: Start): Match {
    const { seed, config } = start;
    return new Match({ level: levelOf(start), seed, config }, this.matchOptions);
  }

  private async chapterOf({ first, scene }: Place): Promise<Chapter> {
    const { level, document } = this.first;
    if (first !== level.name)
      throw refusalToResume(`it began in "${first}", and this game begins in "${level.name}"`);
    return this.chapterAt(resolvePath(document.path, scene)).catch((error: unknown) => {
      throw refusalToResume(messageOf(error).replace(/\.$/, ''));
    });
  }

  private chapterAt(path: string): Promise<Chapter> {
    const { document, images } = this.opened;
    const chapter =
      this.chapters.get(path) ??
      document.project.openScene(path).then((next) => openChapter({ document: next, images }));
    this.chapters.set(path, chapter);
    chapter.catch(() => this.chapters.delete(path));
    return chapter;
  }

  private async openView(): Promise<void> {
    const { view } = this.options;
    if (view === false) return;
    try {
      const source = view ? undefined : await readViewOf(this.first.document);
      this.view = await (view ? openView({ view }) : source && openView({ source }));
    } catch (error) {
      this.report(messageOf(error));
    }
  }

  private begin(match: Match, start: Start): void {
    const { player, zoom } = this.options;
    this.playing?.match.dispose();
    this.playing = { match, start };
    this.round = { entity: start.chapter.entity, view: this.view, camera: { zoom } };
    this.revision++;
    this.hasFailed = false;
    this.pacer.restart(this.nowMs);
    this.sight = undefined;
    this.look(match);
    if (player !== 'bot') this.drive(HANDS_OFF, () => {});
    else if (match.takenOver) match.send({ type: 'person', input: null });
  }

  private run(match: Match, due: number): MatchSignal[] {
    const signals: MatchSignal[][] = [];
    const untilMs = performance.now() + MOST_WORK_MS;
    try {
      for (; due > 0 && !match.over && performance.now() < untilMs; due--) {
        match.step();
        signals.push(signalsOf(match));
        this.pacer.paid();
      }
    } catch (error) {
      this.hasFailed = true;
      this.report(`The match stopped: ${messageOf(error)}`);
    }
    if (due > 0) this.pacer.restart(this.nowMs);
    return signals.flat();
  }

  private look(match: Match): void {
    const { sim, game } = match;
    const { observation } = sim;
    const seen = game?.view();
    if (seen?.error && seen.error !== this.sight?.game?.error)
      this.report(`The game could not be drawn: ${seen.error}`);
    this.sight = {
      frame: sim.frame(),
      fraction: 1,
      names: namesOf(match, this.sight?.names),
      description: game?.description ?? null,
      game: seen,
      player: {
        unit: observation.unit(observation.player),
        gear: observation.gear(observation.player),
      },
      result: match.over ? match.result() : undefined,
    };
    const composition = this.round?.entity.composition;
    if (composition && this.options.gizmos !== false) composition.shapes = seen?.shapes ?? [];
  }
}
