import { mindStories, type Move } from '@isorama/lab';
import { jobMind } from './job-machine';

const stories = mindStories(jobMind);

export default { title: 'Machines/Job', parameters: stories.parameters };

export const Alone = stories.alone();

export const Arena = stories.inArena(
  'It works until the foe is dragged near enough to strike it.',
  {
    role: 'crew',
    size: 7,
    at: { x: 1.5, y: 4.5 },
    properties: { health: 1e6 },
    foe: { role: 'monster' },
    pieces: [{ furniture: 8, at: { x: 2.5, y: 4.5 } }],
    config: { 'crew.workMinSeconds': 3600, 'crew.workMaxSeconds': 3600 },
  },
  [{ state: 'onDuty.working' }, { foeTo: { x: 3.3, y: 4.5 }, state: 'onDuty.leaving' }],
);

const getsToWork: Move<keyof typeof jobMind.sensors>[] = [
  { sensors: { stationFree: true, hasStation: true }, state: 'onDuty.walking' },
  { sensors: { atPivot: true, inFurniture: true }, state: 'onDuty.working', actions: ['snapIn'] },
];

export const WorksAShift = stories.telling('It holds the station until it has stepped out.', [
  ...getsToWork,
  { state: 'onDuty.leaving', actions: ['getUp', 'stepOut'] },
  { sensors: { inFurniture: false }, state: 'resting', actions: ['release', 'stroll'] },
]);

export const FindsNoStation = stories.telling('With every station taken, it strolls a while.', [
  { state: 'resting', actions: ['stroll'] },
  { state: 'seeking' },
]);

export const LosesItsSeat = stories.telling('Removing the furniture releases the station.', [
  ...getsToWork,
  { sensors: { hasStation: false }, state: 'resting', actions: ['getUp', 'release', 'stroll'] },
]);

export const DiesAtWork = stories.telling('So does death.', [
  ...getsToWork,
  { sensors: { slain: true }, state: 'dead', actions: ['getUp', 'release'] },
]);
