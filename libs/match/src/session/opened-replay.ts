import type { SimConfig } from '@isorama/packs';
import type { ReelReader } from '../film/reel-reader';
import type { TraceEvent } from '../history/events';
import { Timeline } from '../history/timeline';
import { rematch, type MatchOptions } from '../match';
import { ReplayDiffers } from '../replay/differences';
import { HashCheck, playReplay } from '../replay/play';
import type { Replay } from '../replay/replay';
import { adoptSettings } from '../replay/settings';
import { hasScripts } from '../scripts/roster';
import { circuitOf, statusesIn, statusesOf } from '../seats/circuit';
import { inspect } from '../seats/inspect';
import type { Subject } from '../seats/subject';
import { ExactCopy } from './exact-copy';
import type { Picture, Recording } from './recording';

/** A replay as it is watched: its film, and while that stands still the exact tick, if it can be had. */
export class OpenedReplay implements Recording {
  tick = 0;
  readonly exact: ExactCopy;
  private readonly hasScripts: boolean;
  private readonly hashes: Map<number, string>;
  private readonly configs = new Map<unknown, SimConfig>();

  /** @throws InputError if the start of its film is damaged, or an edit has spoilt the file. */
  constructor(
    readonly replay: Replay,
    { machines, game }: MatchOptions,
  ) {
    replay.film.frameAt(0);
    this.exact = new ExactCopy(replay, { machines, game });
    if (this.exact.isComing(0) && !replay.file?.isIntact())
      playReplay(replay, { machines, game, verify: true });
    this.hasScripts = hasScripts(replay);
    this.hashes = new Map(replay.hashes);
  }

  get end() {
    return this.replay.ticks;
  }

  get isFinished() {
    return this.tick >= this.end;
  }

  get trace() {
    return this.replay.film.trace;
  }

  pending(): undefined {}

  step(): void {
    this.seek(this.tick + 1);
  }

  seek(tick: number): void {
    const wanted = Math.max(0, Math.min(this.end, Math.round(tick)));
    // A damaged reel throws here, and the last good tick still shows.
    this.replay.film.read(wanted, () => undefined);
    this.tick = wanted;
  }

  events(): TraceEvent[] {
    return this.trace.eventsAt(this.tick);
  }

  picture(selected: Subject | undefined, isStill: boolean): Picture {
    void this.exact.reach(this.tick);
    return this.replay.film.read(this.tick, (reel) => this.pictureIn(reel, selected, isStill));
  }

  /**
   * The match up to this tick, played again with its bots and scripts following along.
   * @throws InputError if it does not play as it was recorded.
   */
  branch(options: MatchOptions): Timeline {
    const { replay, tick, exact } = this;
    if (exact.differences.length > 0) throw new ReplayDiffers('The replay', exact.differences);
    const timeline = new Timeline(rematch(replay, replay.inputs, options));
    const check = new HashCheck(replay, timeline.match);
    while (timeline.end < tick) check.advance((commands) => timeline.step(commands));
    timeline.match.forgetFuture();
    timeline.match.releaseKeys();
    return timeline;
  }

  dispose(): void {
    this.exact.dispose();
  }

  private pictureIn(reel: ReelReader, selected: Subject | undefined, isStill: boolean): Picture {
    const { tick, exact, hasScripts } = this;
    const { film } = this.replay;
    const filmed = reel.frame(tick);
    const match = isStill ? exact.at(tick) : undefined;
    const inspectionOf = (subject: Subject | null | undefined) => {
      if (subject === null || subject === undefined) return undefined;
      // The copy has no controllers, so only the film has their minds.
      const [seen, found] = [reel.inspect(filmed, subject), match && inspect(match, subject)];
      return found ? { ...found, mind: found.mind ?? seen?.mind } : seen;
    };
    const circuit = circuitOf(this.replay.level);
    return {
      circuit,
      statuses: match ? statusesOf(circuit, match.sim.observation) : statusesIn(filmed),
      frame: match?.sim.frame() ?? filmed,
      hash: isStill ? (match?.sim.hash() ?? this.hashes.get(tick)) : undefined,
      grid: film.groundAt(tick),
      floors: this.replay.level.floors,
      config: this.config(),
      names: reel.names(tick),
      charts: film.index.charts,
      description: film.index.game ?? null,
      game: match?.game?.view() ?? reel.game(tick),
      takenOver: reel.list('match', tick)[0].takenOver,
      isAltered: this.replay.inputs.size > 0,
      states: reel.stateCounts(tick),
      reports: reel.list('reports', tick),
      player: inspectionOf(filmed.player),
      selected: inspectionOf(selected),
      replay: { hasScripts, differences: exact.differences, isCatchingUp: exact.isComing(tick) },
    };
  }

  private config(): SimConfig {
    const recorded = this.replay.film.index.configs.findLast(({ tick }) => tick <= this.tick);
    const config =
      this.configs.get(recorded) ?? adoptSettings(recorded?.config ?? {}, this.replay.game).config;
    this.configs.set(recorded, config);
    return config;
  }
}
