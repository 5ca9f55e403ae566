import { roleStories } from 'isorama/storybook';
import game from '../game';

const brute = roleStories(game, 'brute', {
  arena: { foe: null, pieces: [{ class: 'Cannon', at: { x: 4.5, y: 6.5 } }] },
});
export default brute;

export const KeepsOn = brute.telling('Between corners it asks for nothing.', [
  { ticks: 60, state: 'marching', actions: [] },
]);
