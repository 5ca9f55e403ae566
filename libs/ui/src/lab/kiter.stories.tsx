import { kiterMind } from '@isorama/bot-ai';
import { mindStories } from './mind-stories';

const stories = mindStories(kiterMind);

export default { title: 'Machines/Stance: kiter', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It holds the band in which its longest skillshot lands.',
  { role: 'hero', size: 12, properties: { kit: 'kiter' } },
  [
    { state: 'feet.holding, hands' },
    { foeTo: { x: 8.5, y: 4.5 }, state: 'feet.retreating, hands' },
  ],
);

export const WaitsForItsBeat = stories.telling('Too close, it steps back only on its beat.', [
  { sensors: { hasTarget: true }, state: 'feet.holding, hands' },
  { sensors: { tooClose: true }, state: 'feet.holding, hands' },
  { sensors: { retreatBeat: true }, state: 'feet.retreating, hands', actions: ['backOff'] },
  { sensors: { tooClose: false, tooFar: true }, state: 'feet.approaching, hands' },
]);
