// `npm run storybook` shows these stories, and `npm test` checks them. Run `npm install` first.
import { roleStories } from 'isorama/storybook';
import game from '../game';

// This gives the role its docs page, Alone and Arena.
const builder = roleStories(game, 'builder');
export default builder;

export const SavesUp = builder.telling('It waits at the site until it can pay.', [
  { sensors: { hasPlan: true }, state: 'walking', actions: ['walkToSite'] },
  { sensors: { atSite: true }, state: 'saving', actions: ['halt'] },
  { ticks: 600, state: 'saving' },
  { sensors: { canPay: true }, state: 'building' },
  { state: 'planning', actions: ['buildPlan', 'plan'] },
]);
