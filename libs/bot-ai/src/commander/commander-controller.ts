import type { LevelCommander, Observation, TeamCommand } from '@isorama/packs';
import { createRandom, memoOf, type MindChange } from '@isorama/sim-core';
import type { Controller, ControllerHooks, ControllerReport } from '../controller';
import { briefingOf, intervalOf, type News } from './briefing';
import { decide, type CommanderJob, type Decision } from './decide';
import { commanderMind } from './machine';
import { createCommanderMemory, type CommanderMemory } from './memory';
import { reportOf } from './report';

/** Somewhere else to run `decide`, one job at a time. */
export interface Thinker {
  /** Starts a job unless it is busy with one, and says whether it did. */
  offer(job: CommanderJob, onDecision: (decision: Decision) => void): boolean;
  /** While it is busy, a promise for the moment that it is free. It never rejects. */
  readonly busy: Promise<void> | undefined;
  /** Why it has stopped taking jobs, if it has. */
  readonly failure: string | undefined;
}

export interface CommanderOptions extends ControllerHooks {
  /** Without one, it thinks on the match's own thread. The match is the same either way. */
  thinker?: Thinker;
}

interface ControllerMemory {
  /** As of the last decision whose orders have been given. */
  commander: CommanderMemory;
  /** The briefing that it is thinking about. It is never edited. */
  briefing?: CommanderJob['briefing'];
  /** The tick of its first briefing, once that is settled. */
  startsAt?: number;
  news: News[];
}

/**
 * Commands the team of a scene's `Commander` node. It sees tick T, and gives its orders at exactly
 * T + its interval, wherever the thinking is done and however long that takes.
 */
export class CommanderController implements Controller {
  memory: ControllerMemory = { commander: createCommanderMemory(), news: [] };
  /** The briefing that the thinker was last given, and its answer once that has come. */
  private sent?: { briefing: CommanderJob['briefing']; decision?: Decision };

  constructor(
    private readonly team: number,
    private readonly options: CommanderOptions = {},
  ) {}

  think(observation: Observation): TeamCommand[] {
    const { memory } = this;
    this.listen(observation);
    memory.startsAt ??= observation.tick + staggerOf(observation, this.team);
    const commands = this.isDue(observation) ? this.conclude() : [];
    const node =
      !memory.briefing && observation.tick >= memory.startsAt && this.nodeIn(observation);
    if (node) {
      memory.briefing = briefingOf(observation, node, memory.news);
      memory.news = [];
      this.dispatch();
    }
    return commands;
  }

  pending(observation: Observation): Promise<unknown> | undefined {
    if (!this.options.thinker) return undefined;
    // After a seek the thinker may not have this job yet, or may still be on one that is stale.
    this.dispatch();
    if (!this.isDue(observation) || this.answer()) return undefined;
    return this.options.thinker.busy?.then(() => this.pending(observation));
  }

  mind() {
    return { memo: memoOf(commanderMind), memory: this.memory.commander.mind };
  }

  report(observation: Observation): ControllerReport {
    const { thinker } = this.options;
    const node = this.nodeIn(observation);
    if (!node) return { title: `Team ${this.team} has no commander`, fields: {}, shapes: [] };
    const report = reportOf(observation, node, this.memory.commander);
    const elsewhere = thinker?.failure ? `inline, as ${thinker.failure}` : 'on a worker';
    return { ...report, fields: { ...report.fields, Thinks: thinker ? elsewhere : 'inline' } };
  }

  private nodeIn({ commanders }: Observation): LevelCommander | undefined {
    return commanders.find(({ team }) => team === this.team);
  }

  private listen({ events }: Observation): void {
    const { news } = this.memory;
    for (const event of events) {
      if (event.team !== this.team || !('building' in event)) continue;
      const { type, building } = event;
      if (!news.some((known) => known.type === type && known.building === building))
        news.push({ type, building });
    }
  }

  private isDue({ tick }: Observation): boolean {
    const { briefing } = this.memory;
    return briefing !== undefined && tick >= briefing.tick + briefing.interval;
  }

  private answer(): Decision | undefined {
    return this.sent?.briefing === this.memory.briefing ? this.sent?.decision : undefined;
  }

  private dispatch(): void {
    const { briefing, commander } = this.memory;
    if (!briefing || this.sent?.briefing === briefing) return;
    const sent: typeof this.sent = { briefing };
    const job = { briefing, memory: commander };
    if (this.options.thinker?.offer(job, (decision) => (sent.decision = decision)))
      this.sent = sent;
  }

  /** A caller that did not wait for the thinker gets the same answer, worked out here. */
  private conclude(): TeamCommand[] {
    const { memory, options } = this;
    const { briefing, commander } = memory;
    if (!briefing) return [];
    const decision = this.answer() ?? decide({ briefing, memory: commander });
    memory.commander = decision.memory;
    memory.briefing = undefined;
    for (const change of decision.changes) options.onMindChange?.(inMind(change));
    for (const step of decision.steps) options.onMindStep?.(inMind(step));
    for (const note of decision.notes) options.onOrder?.(note);
    return decision.commands;
  }
}

const inMind = ({ from, to, sensors, cause }: Decision['steps'][number]): MindChange => ({
  mind: commanderMind,
  from,
  to,
  sensors,
  cause,
});

/** Commanders are spread evenly over the interval. The seed says who is first, so that it is fair. */
function staggerOf({ commanders, config, seed }: Observation, team: number): number {
  const teams = [...new Set(commanders.map((node) => node.team))];
  const share =
    createRandom(`commanders/${seed}`)() + Math.max(0, teams.indexOf(team)) / (teams.length || 1);
  return Math.floor((share % 1) * intervalOf(config));
}
