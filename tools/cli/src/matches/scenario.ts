import { MAX_TICKS } from '@isorama/match';
import { InputError } from '@isorama/sim-core/error';
import type { Assignment } from './assignment';
import { Stage, type StageOptions } from './stage';

export interface ScenarioOptions extends StageOptions {
  ticks: number;
  set?: Assignment[];
}

/** Its settings are the scene's, then the mission's, and then the file's. */
export function openScenario(scenario: string, options: ScenarioOptions): Promise<Stage> {
  if (options.ticks > MAX_TICKS)
    throw new InputError(`--ticks can be ${MAX_TICKS} at most, which is a day of play.`);
  return Stage.open(scenario, options);
}
