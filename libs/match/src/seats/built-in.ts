import {
  StanceController,
  SurvivorBot,
  type Controller,
  type ControllerHooks,
} from '@isorama/bot-ai';
import type { Observation, UnitView } from '@isorama/packs';
import type { ScriptRoster } from '../scripts/roster';

/** What a seat's controller is made from. */
export interface SeatContext extends Required<ControllerHooks> {
  scripts: ScriptRoster;
  observation: Observation;
  /** The team of the unit that a person is driving, if one is. */
  personTeam(): number | undefined;
}

/** The built-in bot for a unit that the sim does not drive itself. */
export function controllerForUnit(unit: UnitView, context: SeatContext): Controller | undefined {
  const { observation, personTeam, onMindChange, onMindStep } = context;
  if (unit.baseRole === 'scout' || unit.node?.script)
    return context.scripts.controllerFor(unit, context.onOrder);
  if (unit.baseRole === 'survivor') return new SurvivorBot(unit.id, { onMindChange, onMindStep });
  if (unit.baseRole !== 'hero') return undefined;
  const facesPerson = () => (personTeam() ?? unit.team) !== unit.team;
  return new StanceController(unit.id, {
    stance: observation.config.kits[observation.gear(unit.id)?.kit ?? ''].stance,
    difficulty: () =>
      unit.node?.difficulty ??
      observation.config.teams[unit.team].difficulty ??
      (facesPerson() ? 'easy' : 'hard'),
    onMindChange,
    onMindStep,
  });
}
