// `npm run storybook` shows these stories, and `npm test` checks them. Run `npm install` first.
import { roleStories } from 'isorama/storybook';
import game from '../game';

// This gives a built-in role its docs page, Alone and Arena. Each role of yours can have such a file.
const monster = roleStories(game, 'monster');
export default monster;

export const Chases = monster.telling('It goes for a foe that it sees.', [
  { sensors: { hasFoe: true, foeInSight: true }, state: 'chasing', actions: ['chase'] },
]);
