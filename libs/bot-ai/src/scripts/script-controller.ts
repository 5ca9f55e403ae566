import type { Observation, ScoutView, UnitCommand } from '@isorama/packs';
import { along, createRandom, InputError, rotated, type DebugShape } from '@isorama/sim-core';
import { inTiles, type Controller, type ControllerReport } from '../controller';
import type { Bot, BotScript } from './api';
import { textOf } from './arguments';
import { createBot } from './bot';
import { Budget } from './budget';
import { Limbs } from './limbs';
import { RoutineLog } from './routine-log';
import { Scheduler } from './scheduler';
import { Sketch } from './sketch';
import { Surroundings } from './surroundings';

export type LogEntry = NonNullable<ControllerReport['log']>[number];

/** A script from a file, ready to be run by any number of bots. */
export interface LoadedScript {
  path: string;
  /** Runs the file afresh, so that no two bots share its variables, and gives its default export. */
  instantiate(bot: Bot, budget: Budget): BotScript;
  /** The file and line that an error came from, if it tells; or else those that the budget was last told of. */
  placeOf(error: unknown, lastLine: number): string;
}

export interface ScriptOptions {
  /** Hears each line of the log as it is written. */
  onLog?: (entry: LogEntry) => void;
  /** Is told the script's path as its turn in a tick begins, and nothing as the turn ends. */
  onTurn?: (path?: string) => void;
  /** The first line of the log, if any. */
  greeting?: string;
}

/** The report has this many of the latest lines, each of this length at most. */
export const MAX_LOG_LINES = 50;
const MAX_LINE_LENGTH = 500;
const LOG_STEPS = 100;
const SIGHT_COLOR = '#94a3b8';

/**
 * Drives a unit by a script. A fault in the script stops this bot and nothing else. It has no
 * `memory`, since a generator cannot be copied.
 */
export class ScriptController implements Controller {
  /** The error that stopped it, with its file and line. */
  failure?: string;
  private readonly script: LoadedScript;
  private readonly budget = new Budget();
  private readonly scheduler = new Scheduler(this.budget);
  private readonly limbs = new Limbs();
  private readonly sketch = new Sketch();
  private readonly routines = new RoutineLog();
  private readonly log: LogEntry[] = [];
  private present?: { world: Surroundings; body: ScoutView };
  private started = false;
  private firstFloor?: number;
  private finishedAt?: number;
  private failedAt?: number;

  /** A plain function runs as it is, so only its waits and calls count against the budget. */
  constructor(
    private readonly unitId: number,
    script: LoadedScript | BotScript,
    private readonly options: ScriptOptions = {},
  ) {
    const path = typeof script === 'function' ? script.name || 'script' : script.path;
    this.script =
      typeof script === 'function'
        ? { path, instantiate: () => script, placeOf: () => path }
        : script;
  }

  think(observation: Observation): UnitCommand[] {
    const { limbs, budget } = this;
    const me = observation.unit(this.unitId);
    const body = observation.scout(this.unitId);
    if (!me || !body) return [];
    this.firstFloor ??= me.floor;
    this.present = { world: new Surroundings(observation, me, this.firstFloor), body };
    if (this.failedAt !== undefined) return limbs.flush(me.id, body);

    budget.refill(observation.config.scouts.stepBudget);
    this.options.onTurn?.(this.script.path);
    try {
      if (!this.started) this.begin(observation, body);
      limbs.update(body, observation.tick);
      this.scheduler.run(observation.tick);
      if (budget.overrun) throw budget.overrun;
      if (this.scheduler.hasRun) this.routines.note(observation.tick, this.scheduler.routines());
      if (this.scheduler.isIdle) this.finishedAt ??= observation.tick;
    } catch (error) {
      this.failedAt = observation.tick;
      this.failure = this.explain(error);
      this.routines.note(observation.tick, []);
      this.write('error', this.failure);
      limbs.rest(body);
    }
    this.options.onTurn?.();
    return limbs.flush(me.id, body);
  }

  /** Also right for an earlier tick of the same match, but for shapes that have since been cleared. */
  report(observation: Observation): ControllerReport {
    const me = observation.unit(this.unitId);
    const body = observation.scout(this.unitId);
    const title = me?.node?.name || `Scout ${this.unitId}`;
    const log = this.log.filter(({ tick }) => tick < observation.tick);
    if (!me || !body) return { title, fields: {}, shapes: [], log };

    const world = new Surroundings(observation, me, this.firstFloor ?? me.floor);
    const { weapon, loaded, ammo, armour, crouched, doing } = body;
    const actions = Object.values(doing).flatMap((each) => each?.action ?? []);
    const isAlive = me.health > 0;
    return {
      title,
      fields: {
        Script: this.script.path,
        Status: isAlive ? this.statusAt(observation.tick) : 'dead',
        Doing: [...actions, ...(crouched ? ['crouched'] : [])].join(', ') || 'nothing',
        Weapon: weapon in loaded ? `${weapon}, ${loaded[weapon]} + ${ammo} rounds` : 'none',
        Armour: Math.round(armour),
      },
      shapes: isAlive ? [fieldOfView(world), ...this.sketch.shapes(world)] : [],
      log,
      routines: isAlive ? this.routinesAt(observation.tick) : [],
    };
  }

  private routinesAt(tick: number): ControllerReport['routines'] {
    return this.routines.before(tick).map(({ number, line, waitsFor }) => ({
      name: number === 1 ? '1, the script itself' : `${number}`,
      place: line > 0 ? this.script.placeOf(undefined, line) : '',
      waitsFor,
    }));
  }

  private statusAt(tick: number): string {
    if (tick > (this.failedAt ?? Infinity)) return 'stopped by an error';
    return tick > (this.finishedAt ?? Infinity) ? 'finished' : 'running';
  }

  private begin({ seed }: Observation, body: ScoutView): void {
    const { limbs, scheduler, budget, sketch } = this;
    this.started = true;
    if (this.options.greeting) this.write('info', this.options.greeting);
    // An earlier script may have left it walking.
    limbs.rest(body);
    const bot = createBot({
      ...{ limbs, scheduler, budget, sketch },
      world: () => this.now().world,
      body: () => this.now().body,
      random: createRandom(`script ${this.unitId}/${seed}`),
      log: (...values) => {
        budget.spend(LOG_STEPS);
        this.write('info', values.map(textOf).join(' '));
      },
    });
    scheduler.start(this.script.instantiate(bot, budget)(bot));
  }

  private now() {
    if (!this.present) throw new Error('A bot can be used only while its script runs.');
    return this.present;
  }

  private explain(thrown: unknown): string {
    const { overrun, line: lastLine } = this.budget;
    const place = overrun
      ? this.script.placeOf(undefined, overrun.line)
      : this.script.placeOf(thrown, lastLine);
    const error = overrun ?? thrown;
    const isPlain = overrun || error instanceof InputError || (error as Error)?.name === 'Error';
    const cause = isPlain ? (error as Error).message : textOf(error);
    return `${place}: ${cause}`;
  }

  private write(level: LogEntry['level'], text: string): void {
    const { tick } = this.now().world.observation;
    const entry = { tick, level, text: text.slice(0, MAX_LINE_LENGTH) };
    if (this.log.push(entry) > MAX_LOG_LINES) this.log.shift();
    this.options.onLog?.(entry);
  }
}

/** The two edges of what it sees, drawn short. */
function fieldOfView({ me, observation }: Surroundings): DebugShape {
  const { sightDegrees, nearRange } = observation.config.scouts;
  const edge = (share: number) => along(me, rotated(me.facing, share * sightDegrees), nearRange);
  const points = [edge(-0.5), me, edge(0.5)].map((point) => inTiles(observation, point));
  return { shape: 'line', points, color: SIGHT_COLOR };
}
