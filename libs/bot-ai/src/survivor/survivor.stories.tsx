import { mindStories } from '@isorama/lab';
import { survivorMind } from './machine';

const stories = mindStories(survivorMind);

export default { title: 'Machines/Survivor', parameters: stories.parameters };

export const Alone = stories.alone();

export const PressesOn = stories.telling(
  'Out of patience, it walks past danger, unless it is hurt.',
  [
    { sensors: { wayToUnseen: true, inDanger: true }, state: 'feet.fleeing', actions: ['flee'] },
    { sensors: { pressingOn: true }, state: 'feet.exploring', actions: ['walk'] },
    { sensors: { pressingOn: false, hurtInFight: true }, state: 'feet.fleeing' },
  ],
);
