// `npm run storybook` shows these stories, and `npm test` checks them. Run `npm install` first.
import { defineGame } from 'isorama/game';
import { roleStories } from 'isorama/storybook';

// This project has no game of its own, and so has only the built-in roles.
const monster = roleStories(defineGame({}), 'monster');
export default monster;

export const Chases = monster.telling('It goes for a foe that it sees.', [
  { sensors: { hasFoe: true, foeInSight: true }, state: 'chasing', actions: ['chase'] },
]);
