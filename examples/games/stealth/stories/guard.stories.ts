// `npm run storybook` shows these stories, and `npm test` checks them. Run `npm install` first.
import { roleStories } from 'isorama/storybook';
import game from '../game';

// This gives the role its docs page, Alone and Arena.
const guard = roleStories(game, 'guard');
export default guard;

export const MeetsTheThief = guard.inArena(
  'On a bare floor, it gives chase to a thief who stands on its round.',
  { scene: null },
  [{ foeTo: { x: 3.5, y: 5 }, state: 'chasing' }],
);

export const LooksIntoANoise = guard.telling('It walks to a noise, searches, and gives up.', [
  {
    signal: 'noise',
    data: { x: 300, y: 200 },
    state: 'onDuty.investigating',
    actions: ['walkToClue'],
    context: { clue: { x: 300, y: 200 } },
  },
  { sensors: { arrived: true }, state: 'onDuty.searching' },
  { state: 'onDuty.patrolling' },
]);

export const RaisesTheAlarm = guard.telling('Once it has lost the thief, it runs to the bell.', [
  { sensors: { thief: { x: 500, y: 400 } }, state: 'staring', actions: ['halt'] },
  { sensors: { sure: true }, state: 'chasing', actions: ['shout'] },
  { sensors: { thief: null, arrived: true }, state: 'raisingAlarm', actions: ['runToBell'] },
  { ticks: 1, state: 'onDuty', actions: ['ringBell', 'walkToNextCorner'] },
]);
