import { roleStories } from 'isorama/storybook';
import game from '../game';

// No scene places a creep. This Arena waits for the first wave to bring one.
const creep = roleStories(game, 'creep', { arena: { scene: 'scenes/crossroads.tmj' } });
export default creep;

export const WalksItsLane = creep.telling('It turns at each corner, and breaks in at the last.', [
  { sensors: { atCorner: true }, state: 'marching', actions: ['march'] },
  { sensors: { onLastLeg: true }, state: 'through', actions: ['breakIn'] },
]);
