import { levelOf as scenarioLevel } from '../../../tools/bench/src/scenarios';
import { SCENARIOS } from './scenarios';

export { scenarioLevel };

/** Every scenario, with the horde made small enough to play many times over. */
export const quickScenarios = () =>
  Promise.all(
    Object.keys(SCENARIOS).map(async (name) => ({
      name,
      setup: {
        level: await scenarioLevel(name),
        config: name === 'horde' ? { 'enemies.count': 300 } : {},
      },
    })),
  );
