import { mindStories } from '@isorama/lab';
import { enemyMind } from './enemy-machine';

const stories = mindStories(enemyMind);

export default { title: 'Machines/Enemy', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It chases a foe within 600 units, attacks one within 100, and turns back 650 from its spawn.',
  { role: 'monster', config: { 'enemies.wanderRange': 60, 'enemies.leashRange': 650 } },
  [
    { foeTo: { x: 5.5, y: 5.5 }, state: 'chasing' },
    { state: 'attacking' },
    { foeTo: { x: 8.5, y: 7.5 }, state: 'chasing' },
  ],
);

const seesFoe = { hasFoe: true, foeInSight: true };

export const ChasesAndStrikes = stories.telling('It closes in, and strikes when a blow is ready.', [
  { sensors: seesFoe, state: 'chasing', actions: ['chase'] },
  { sensors: { foeInReach: true }, state: 'attacking', actions: ['stand'] },
  { sensors: { blowReady: true }, state: 'attacking', actions: ['strike'] },
  { sensors: { foeInReach: false }, state: 'chasing' },
]);

export const TurnsBackAtItsLeash = stories.telling(
  'Past its leash it gives up, and a foe in sight does not draw it out again.',
  [
    { sensors: seesFoe, state: 'chasing' },
    { sensors: { pastLeash: true }, state: 'idle', actions: ['wander'] },
    { sensors: {}, state: 'idle' },
  ],
);

export const WandersOn = stories.telling('Left alone, it picks a new goal after each pause.', [
  { state: 'idle', actions: ['wander'] },
]);

export const DeathComesFirst = stories.telling('Death outranks every other guard.', [
  { sensors: seesFoe, state: 'chasing' },
  { sensors: { foeInReach: true, slain: true }, state: 'dead' },
]);
