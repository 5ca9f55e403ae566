import { roleStories } from 'isorama/storybook';
import game from '../game';

// No scene places a runner, so its Arena is a bare floor, with a Lane made for it.
const runner = roleStories(game, 'runner');
export default runner;

export const BreaksIn = runner.telling('It has the machine of the creep that it extends.', [
  { sensors: { atCorner: true, onLastLeg: true }, state: 'through', actions: ['breakIn'] },
]);
