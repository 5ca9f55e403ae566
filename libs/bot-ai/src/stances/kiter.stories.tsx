import { mindStories } from '@isorama/lab';
import { kiterMind } from './machine';

const stories = mindStories(kiterMind);

export default { title: 'Machines/Stance: kiter', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It holds the band in which its longest skillshot lands.',
  { role: 'hero', size: 12, properties: { kit: 'kiter' } },
  [{ state: 'feet.holding' }, { foeTo: { x: 8.5, y: 4.5 }, state: 'feet.retreating' }],
);

export const WaitsForItsBeat = stories.telling('Too close, it steps back only on its beat.', [
  { sensors: { hasTarget: true }, state: 'feet.holding' },
  { sensors: { tooClose: true }, state: 'feet.holding' },
  { sensors: { retreatBeat: true }, state: 'feet.retreating', actions: ['backOff'] },
  { sensors: { tooClose: false, tooFar: true }, state: 'feet.approaching' },
]);
