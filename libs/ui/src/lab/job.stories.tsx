import { jobMind } from '@isorama/sim-core';
import { mindStories, type Move } from './mind-stories';

const stories = mindStories(jobMind);

export default { title: 'Machines/Job', parameters: stories.parameters };

export const Alone = stories.alone();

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
