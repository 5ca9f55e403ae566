import type { Building, TeamCommand } from '@isorama/packs';
import type { Army } from './army';
import type { Briefing } from './briefing';
import type { CommanderMemory } from './memory';
import type { Situation } from './situation';

/** One decision while it is being made. `memory` is a copy, which becomes the next one. */
export interface Planning {
  briefing: Briefing;
  memory: CommanderMemory;
  army: Army;
  situation: Situation;
  /** Any but the squads' orders, which the army writes. */
  commands: TeamCommand[];
  /** What it decided, for the debugger's timeline. */
  notes: string[];
}

export const buildingOf = ({ briefing }: Planning, id: number | undefined): Building | undefined =>
  briefing.buildings.find((building) => building.id === id);

export function nameOf(planning: Planning, id: number): string {
  const building = buildingOf(planning, id);
  return building ? `${building.kind} ${id}` : 'the nearest foe';
}
