import type { LevelCommander, Observation } from '@isorama/packs';
import type { DebugShape, WorldPoint } from '@isorama/sim-core';
import { inTiles, type ControllerReport } from '../controller';
import { centreOf } from './army';
import { strategyOf } from './briefing';
import { phaseOf } from './decide';
import { SQUADS, type CommanderMemory, type Squad } from './memory';

/** None is the colour of the first teams, which a squad of the other would be mistaken for. */
const COLORS: Record<Squad, string> = {
  reserve: '#cbd5e1',
  force: '#f8fafc',
  guard: '#6ee7b7',
  raiders: '#fbbf24',
};

/** A squad's middle is judged from about this many of its soldiers, since it is drawn every frame. */
const SAMPLED = 24;

const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

function middleOf(observation: Observation, ids: readonly number[]): WorldPoint | undefined {
  const every = Math.ceil(ids.length / SAMPLED);
  const units = ids.flatMap((id, index) => (index % every === 0 && observation.unit(id)) || []);
  return units.length === 0 ? undefined : centreOf(units);
}

/** Its phase, behaviours and counters, and each squad's order as a line to a ring. */
export function reportOf(
  observation: Observation,
  node: LevelCommander,
  memory: CommanderMemory,
): ControllerReport {
  const { config, terrain } = observation;
  const phase = phaseOf(memory);
  const orders: Record<string, string> = {};
  const shapes: DebugShape[] = [];
  for (const squad of SQUADS) {
    const post = memory.posts[squad];
    const { length } = memory.squads[squad];
    const middle = middleOf(observation, memory.squads[squad]);
    orders[capitalised(squad)] = 'none';
    if (!post || !middle) continue;

    const at = inTiles(observation, post);
    const from = inTiles(observation, middle);
    const color = COLORS[squad];
    const spread = config.soldiers.spacing * Math.sqrt(length) + config.soldiers.postSlack;
    const place = `${Math.floor(at.x)},${Math.floor(at.y)}${at.floor ? ` on floor ${at.floor}` : ''}`;
    orders[capitalised(squad)] = `${length} ${post.order} ${place}`;
    shapes.push(
      { shape: 'line', points: [from, at], color },
      { shape: 'circle', at, radius: spread / terrain.cellUnits, color },
      { shape: 'text', at: from, text: `${squad} ${length}`, color },
    );
  }

  const counters = Object.entries(memory.counters).map(([name, count]) => [
    capitalised(name),
    count,
  ]);
  return {
    title: node.name || `Commander of team ${node.team}`,
    fields: {
      Strategy: strategyOf(config, node),
      Phase: phase,
      Behaviours: memory.running.join(', ') || 'none',
      ...orders,
      ...Object.fromEntries(counters),
    },
    shapes,
  };
}
