import {
  chartOf,
  commanderSubject,
  hostInline,
  Session,
  type Chart,
  type Subject,
} from '@isorama/match';
import type { Stage } from '@isorama/render-iso';
import { compile, type Scene } from '@isorama/scene';
import { enemyMind, jobMind, soldierMind, type Role } from '@isorama/packs';
import type { ConfigOverrides, Mind, TilePoint } from '@isorama/sim-core';
import { LiveMatch } from '@isorama/ui';
import { buildSet, type SetPiece } from './set';

/** A small match in which to watch a mind. Positions are tiles. */
export interface ArenaPlan {
  /** The body that the mind drives, on team 0. For `commander` it leads that team. */
  role: Role | 'commander';
  /** Properties of its node, such as a hero's kit. */
  properties?: SetPiece['properties'];
  /** Tiles along each side of the floor. */
  size?: number;
  at?: TilePoint;
  /** The foe never moves by itself and never dies. Only a monster strikes back. */
  foe?: { at?: TilePoint; role?: Role };
  pieces?: SetPiece[];
  config?: ConfigOverrides;
}

export interface Arena {
  match: LiveMatch;
  scene: Scene;
  /** As the sim runs it: with all of its body's sensors. */
  chart: Chart;
  subject: Subject;
  foe: number;
  stage?: Stage;
}

const UNKILLABLE = 1e9;
/** The roles whose machine the sim runs, and so can swap. */
const BODIES: Partial<Record<string, Mind>> = {
  monster: enemyMind,
  crew: jobMind,
  soldier: soldierMind,
};

export async function startArena(own: Mind, plan: ArenaPlan): Promise<Arena> {
  const { role, size = 10, at = { x: 2.5, y: size - 2.5 }, foe = {}, pieces = [] } = plan;
  const properties = { team: 0, ...plan.properties };
  const foeRole = foe.role ?? 'survivor';
  const scene = await buildSet(size, size, [
    role === 'commander'
      ? { class: 'Commander', at, properties }
      : { class: 'Unit', name: 'Subject', at, properties: { role, ...properties } },
    {
      class: 'Unit',
      name: 'Foe',
      at: foe.at ?? { x: size - 1.5, y: 1.5 },
      properties: { role: foeRole, team: 1, speed: 0, health: UNKILLABLE },
    },
    ...pieces,
  ]);

  const chart = chartOf({ machine: own.machine, sensors: (BODIES[role] ?? own).sensors });
  const session = new Session({
    machines: BODIES[role] && { [role]: own.machine },
    controllerFor: ({ team }) => (team === 1 ? { think: () => [], memory: null } : undefined),
  });
  const match = new LiveMatch(hostInline(session));
  const config = { 'match.endsOnWin': false, ...plan.config };
  await match.start({ level: await compile(scene), config });

  const idOf = (wanted: string) =>
    [...(match.view?.names ?? [])].find(([, name]) => name === wanted)?.[0] ?? 0;
  const subject = role === 'commander' ? commanderSubject(0) : idOf('Subject');
  match.select(subject);
  return { match, scene, chart, subject, foe: idOf('Foe') };
}
