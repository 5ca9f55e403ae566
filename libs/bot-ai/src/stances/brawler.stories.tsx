import { mindStories } from '@isorama/lab';
import { brawlerMind } from './machine';

const stories = mindStories(brawlerMind);

export default { title: 'Machines/Stance: brawler', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It stays next to the foe, wherever that goes.',
  { role: 'hero', size: 8, properties: { kit: 'brawler' }, foe: { at: { x: 4.5, y: 3.5 } } },
  [{ state: 'feet.brawling' }, { foeTo: { x: 6.5, y: 6.5 }, state: 'feet.approaching' }],
);

export const ClosesIn = stories.telling('Its feet and its hands work side by side.', [
  { sensors: { hasTarget: true, tooFar: true }, state: 'feet.approaching' },
  {
    sensors: { canHit: true, castBeat: true },
    state: 'feet.approaching',
    actions: ['approach', 'attack'],
  },
  { sensors: { tooFar: false }, state: 'feet.brawling', actions: ['attack'] },
  { sensors: { hasTarget: false }, state: 'feet.idle' },
]);

export const CastsInOrder = stories.telling(
  'A transform comes before a heal, and that before a hit.',
  [
    {
      sensors: { hasTarget: true, canTransform: true, canHeal: true, canHit: true, castBeat: true },
      state: 'feet.brawling',
      actions: ['transform'],
    },
    { sensors: { canTransform: false }, state: 'feet.brawling', actions: ['heal'] },
    { sensors: { canHeal: false }, state: 'feet.brawling', actions: ['attack'] },
  ],
);
