import { roleStories } from 'isorama/storybook';
import game from '../game';

const thief = roleStories(game, 'thief');
export default thief;

export const ThrowsACoin = thief.telling('When its way stays watched, it makes a distraction.', [
  { sensors: { hasCoin: true, wayIsClear: false }, state: 'freezing', actions: ['halt'] },
  { state: 'waiting' },
  { state: 'distracting' },
  { ticks: 1, state: 'waiting', actions: ['distract'] },
]);

export const RunsWhenHunted = thief.telling('It would rather run than hide.', [
  { sensors: { exposed: true, hunted: true }, state: 'fleeing', actions: ['runAway'] },
]);
