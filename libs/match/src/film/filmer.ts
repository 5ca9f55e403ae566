import type { SimConfig } from '@isorama/packs';
import { hashData, idOfMind } from '@isorama/sim-core';
import { chartOf } from '../charts/chart';
import { eventsOf, type TraceEvent } from '../history/events';
import type { Match } from '../match';
import { packEvents } from './event-parts';
import type { FilmData, FilmIndex } from './format';
import { groundChange, NO_GROUND } from './grounds';
import { MAX_PART_BYTES, pack, type Part } from './packing';
import { ReelWriter } from './reel-writer';
import { LEGEND } from './units';

/** A seek unpacks one reel, so these bound its time. */
const REEL_TICKS = 3600;
const REEL_KEYS = 400_000;
const EVENTS_A_PART = 100_000;

/** Makes the film of a match: what there is to see at each tick, and why. */
export class Filmer {
  private readonly reels: FilmData['reels'] = [];
  private reel: ReelWriter;
  private readonly eventParts: Part[] = [];
  private events: TraceEvent[] = [];
  private readonly grounds: FilmIndex['grounds'] = [];
  private readonly configs: { tick: number; config: SimConfig }[] = [];
  private ground = NO_GROUND;

  /** `match` is at its first tick. */
  constructor(readonly match: Match) {
    this.reel = new ReelWriter(match);
    this.noteSetting();
  }

  /** Call after each tick. */
  shoot(): void {
    const { match, reel } = this;
    const events = eventsOf(match);
    for (const event of events) this.events.push(event);
    if (this.events.length >= EVENTS_A_PART) this.closeEvents();
    this.noteSetting();
    reel.shoot();
    if (match.tick - reel.from >= REEL_TICKS || reel.size >= REEL_KEYS) this.closeReel();
  }

  /** The film so far. More can be shot afterwards. */
  finish(): FilmData {
    const { match, grounds, configs } = this;
    if (this.reels.at(-1)?.to !== match.tick) this.closeReel();
    if (this.events.length > 0) this.closeEvents();
    const { name, systems } = match.setup.level;
    const roles = [...match.sim.mindsByRole()].map(([role, mind]) => [role, idOfMind(mind)]);
    const index = pack({
      name,
      systems,
      legend: { ...LEGEND, role: match.sim.rules.roleNames },
      charts: match.minds().map(chartOf),
      chartOfRole: Object.fromEntries(roles),
      game: match.game?.description,
      grounds,
      configs,
    });
    const film = { index, reels: [...this.reels], events: [...this.eventParts] };
    return { ...film, checksum: hashData(film) };
  }

  /** The next reel begins with the same tick, so that every move lies within one. */
  private closeReel(): void {
    this.reels.push({ ...this.reel.finish(), to: this.match.tick });
    this.reel = new ReelWriter(this.match);
  }

  private closeEvents(): void {
    const parts = this.eventParts;
    parts.push(packEvents(this.events));
    this.events = [];
    while (parts.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_PART_BYTES) parts.shift();
  }

  private noteSetting(): void {
    const { tick, sim } = this.match;
    const [ground, { config }] = [sim.grid(), sim.observation];
    if (ground !== this.ground) this.grounds.push(groundChange(tick, this.ground, ground));
    if (config !== this.configs.at(-1)?.config) this.configs.push({ tick, config });
    this.ground = ground;
  }
}
