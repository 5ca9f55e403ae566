import { mindStories, type Move } from '@isorama/lab';
import { commanderMind } from './machine';

const stories = mindStories(commanderMind);

export default { title: 'Machines/Commander', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It defends its barracks while the foe is near them.',
  {
    role: 'commander',
    size: 16,
    foe: { at: { x: 15, y: 1 } },
    pieces: [
      { class: 'Building', at: { x: 2.5, y: 13.5 }, properties: { team: 0 } },
      { class: 'Unit', at: { x: 4.5, y: 12.5 }, properties: { role: 'soldier', team: 0 } },
    ],
  },
  [{ state: 'gathering' }, { foeTo: { x: 2.5, y: 10.5 }, state: 'defending' }],
);

const attacks: Move<keyof typeof commanderMind.sensors>[] = [
  { sensors: { hasArmy: true }, state: 'gathering' },
  {
    sensors: {
      hasForce: true,
      goodOdds: true,
      waveFull: true,
      afield: true,
      underWay: true,
      assault: true,
    },
    state: 'attacking',
    actions: ['musterAttack'],
  },
];

export const Retreats = stories.telling('A battered force pulls back, and gathers again.', [
  ...attacks,
  { sensors: { battered: true }, state: 'retreating', actions: ['soundRetreat'] },
  { state: 'gathering' },
]);

export const DefendsThenResumes = stories.telling('A threat at home interrupts an attack.', [
  ...attacks,
  { sensors: { threatened: true }, state: 'defending' },
  { sensors: { threatened: false }, state: 'attacking' },
]);

export const Expands = stories.telling('With no attack in reach, it takes neutral ground.', [
  { sensors: { hasArmy: true }, state: 'gathering' },
  { sensors: { wantsLand: true }, state: 'expanding', actions: ['musterParty'] },
]);

export const RecoversFromDeadlock = stories.telling('With no progress, it starts afresh.', [
  ...attacks,
  { sensors: { stalled: true }, state: 'gathering', actions: ['recover', 'standDown'] },
]);
