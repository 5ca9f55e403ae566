import { object } from '../../../../libs/match/src/code/game.testkit';
import { writeGame } from '../matches/game.testkit';

/** Each vein of a mine gives a coin half of the time, so 36 of them give 18 on average. */
const GAME = `
const Mine = defineNode({
  properties: { veins: z.int().min(0).default(3) },
  tick(self, world) {
    for (let vein = 0; vein < self.properties.veins; vein++)
      if (world.random() < 0.5) world.record('gold', self, world.settings.price);
    world.end({ ending: 'dug' });
  },
});
export default defineGame({ nodes: { Mine }, settings: { price: z.number().default(1) } });`;

export const writeMine = (folder: string, values = {}) =>
  writeGame(folder, GAME, [{ ...object(1, 'Mine', 3.5, 3.5, values), name: 'Old mine' }]);

export const FIND_GOLD = ['--vary', '@old mine.veins=1..100', '--for', 'metric.gold=18', '--json'];
