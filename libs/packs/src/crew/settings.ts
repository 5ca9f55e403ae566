import {
  amount,
  bodyFields,
  seconds,
  section,
  type PackSettings,
  type SettingsOf,
} from '@isorama/sim-core';

const sections = {
  crew: section('Units that take jobs at furniture.', {
    ...bodyFields({ health: 200, speed: 180 }),
    workMinSeconds: seconds(8, 'The shortest stay at a station.'),
    workMaxSeconds: seconds(20, 'The longest stay at a station.'),
    restMinSeconds: seconds(1, 'The shortest rest between jobs.'),
    restMaxSeconds: seconds(4, 'The longest rest between jobs.'),
    walkLimitSeconds: seconds(60, 'It gives up on a station that it has not reached by then.'),
    strollRange: amount(350, 'How far it strolls while it rests.', 100_000),
  }),
};
export type CrewConfig = SettingsOf<typeof sections>;

export const crewSettings: PackSettings = {
  sections,
  ranges: [
    ['crew', 'workMinSeconds', 'workMaxSeconds'],
    ['crew', 'restMinSeconds', 'restMaxSeconds'],
  ],
};
