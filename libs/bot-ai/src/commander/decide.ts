import type { TeamCommand } from '@isorama/packs';
import { memoOf, MindRunner, toTicks, type MindChange } from '@isorama/sim-core';
import { Army, healthShare, mean, nearestFirst, strengthOf } from './army';
import { BEHAVIOURS } from './behaviours';
import type { Briefing } from './briefing';
import { buildingOf, nameOf, type Planning } from './planning';
import { deadlockOf, recover, trackProgress } from './deadlock';
import { patienceAt, smallestAttack } from './doctrine';
import {
  commanderDelays,
  commanderMind,
  type BehaviourName,
  type CommanderAction,
  type CommanderSensor,
  type Phase,
} from './machine';
import { draftOf, type CommanderMemory } from './memory';
import { assess } from './situation';

/** What a commander has to think about. Plain data. */
export interface CommanderJob {
  briefing: Briefing;
  memory: CommanderMemory;
}

/** What came of it. Plain data. */
export interface Decision {
  commands: TeamCommand[];
  memory: CommanderMemory;
  changes: Omit<MindChange, 'mind'>[];
  /** Those, and the transitions that left its phase as it was. */
  steps: Decision['changes'];
  notes: string[];
}

export const phaseOf = ({ mind }: CommanderMemory): Phase =>
  mind.state < 0 ? 'idle' : (memoOf(commanderMind).names[mind.state] as Phase);

/** One decision. It depends on the job alone and leaves it unchanged, so it can run anywhere. */
export function decide({ briefing, memory: before }: CommanderJob): Decision {
  const { tick, tuning } = briefing;
  const memory = draftOf(before);
  readNews(briefing, memory);
  const army = new Army(briefing, memory);
  memory.fallen += before.squads.force.length - army.of('force').length;
  const situation = assess(briefing, memory, army);
  const planning: Planning = { briefing, memory, army, situation, commands: [], notes: [] };
  trackProgress(phaseOf(memory), planning);

  const steps: Decision['steps'] = [];
  const runner = new MindRunner(commanderMind, {
    ticksOf: () => toTicks(commanderDelays.retreatTime({ commanders: tuning })),
    onTransition: ({ from, to, cause, sensors }) => steps.push({ from, to, cause, sensors }),
  });
  for (const action of runner.advance(memory.mind, tick, sense(planning)))
    ACTIONS[action as CommanderAction](planning);
  const changes = steps.filter(({ from, to }) => from !== to);
  if (changes.length > 0) {
    memory.enteredAt = tick;
    memory.stalledCycles = 0;
  }
  memory.running = runner.send(memory.mind, tick, { type: 'orders' }) as BehaviourName[];
  for (const name of memory.running) BEHAVIOURS[name](planning);

  const { orders, squads, posts } = army.close();
  const commands = planning.commands.concat(orders);
  memory.squads = squads;
  memory.posts = posts;
  memory.counters.decisions++;
  memory.counters.commands += commands.length;
  memory.counters.transitions += changes.length;
  return { commands, memory, changes, steps, notes: planning.notes };
}

function readNews({ tick, news, tuning }: Briefing, memory: CommanderMemory): void {
  const { counters } = memory;
  for (const { type, building } of news) {
    if (type === 'buildingAttacked')
      memory.alarms = { ...memory.alarms, [building]: tick + toTicks(tuning.alarmSeconds) };
    else counters[type === 'buildingLost' ? 'lost' : 'captured']++;
    if (type === 'buildingCaptured') memory.waves = 0;
  }
}

function sense(planning: Planning): Record<CommanderSensor, boolean> {
  const { briefing, memory, army, situation } = planning;
  const { tuning, doctrine } = briefing;
  const { fit, target, land, threat, strengths } = situation;
  const force = army.of('force');
  const health = (mean(force, healthShare) * force.length) / (force.length + memory.fallen);
  const least = smallestAttack(tuning, doctrine);
  const odds = tuning.attackOdds * patienceAt(tuning, briefing.tick);
  const { overdue, stalled } = deadlockOf(planning);
  const opposition = target ? strengths[target.team] : 0;
  return {
    hasArmy: army.soldiers.length > 0,
    threatened: threat !== undefined,
    hasForce: target !== undefined && fit.length >= least,
    goodOdds: strengthOf(fit) * doctrine.aggression >= opposition * odds,
    waveFull: fit.length >= least + memory.waves * tuning.waveGrowth,
    wantsLand: land !== undefined && fit.length >= tuning.expansionParty,
    landFirst: doctrine.expansion >= doctrine.aggression,
    afield: force.length > 0,
    underWay: force.length > 0 && isObjectiveOpen(planning),
    assault: memory.objective?.assault ?? false,
    battered: force.length > 0 && health < doctrine.retreat,
    overdue,
    stalled,
  };
}

/** An attack lasts until the building is its own. A party gives up on one that a foe has taken. */
function isObjectiveOpen(planning: Planning): boolean {
  const { briefing, memory, situation } = planning;
  const { objective } = memory;
  if (!objective) return false;
  const building = buildingOf(planning, objective.building);
  if (!building) return situation.target?.id === 0;
  return objective.assault ? building.team !== briefing.team : building.team === null;
}

const ACTIONS: Record<CommanderAction, (planning: Planning) => void> = {
  musterAttack(planning) {
    const { briefing, memory, army, situation, notes } = planning;
    const building = situation.target?.id ?? 0;
    army.assign(situation.fit, 'force');
    memory.objective = { building, assault: true, startedAt: briefing.tick };
    memory.fallen = 0;
    memory.waves++;
    memory.counters.attacks++;
    notes.push(`Attack ${nameOf(planning, building)} with ${situation.fit.length}`);
  },

  /** Half of the army stays at home. */
  musterParty(planning) {
    const { briefing, memory, army, situation, notes } = planning;
    const { land, fit } = situation;
    if (!land) return;
    const size = Math.max(briefing.tuning.expansionParty, Math.ceil(fit.length / 2));
    army.assign(nearestFirst(briefing, fit, land).slice(0, size), 'force');
    memory.objective = { building: land.id, assault: false, startedAt: briefing.tick };
    memory.fallen = 0;
    notes.push(`Capture ${nameOf(planning, land.id)} with ${size}`);
  },

  soundRetreat({ memory, army, notes }) {
    memory.objective = undefined;
    memory.counters.retreats++;
    notes.push(`Retreat with ${army.of('force').length}`);
  },

  standDown({ memory, army }) {
    army.disband('force', 'guard');
    memory.objective = undefined;
  },

  recover,
};
