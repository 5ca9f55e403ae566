import { mindStories } from '@isorama/lab';
import { soldierMind } from './soldier-machine';

const stories = mindStories(soldierMind);

export default { title: 'Machines/Soldier', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It leaves its post for a foe that it sees.',
  { role: 'soldier' },
  [{ foeTo: { x: 5.5, y: 6.5 }, state: 'closing' }, { state: 'fighting' }],
);

export const HitsAndRuns = stories.telling('On a raid it runs after each blow.', [
  { sensors: { raiding: true, foeInSight: true }, state: 'closing' },
  { sensors: { foeInReach: true }, state: 'fighting' },
  { sensors: { blowReady: true }, state: 'evading', actions: ['strike', 'evade'] },
  { state: 'closing' },
]);
