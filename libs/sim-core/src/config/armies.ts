import { bodyFields, positive, section } from './fields';

export const soldiersSection = section('Soldiers.', bodyFields({ health: 150, speed: 260 }));

export const buildingsSection = section('Barracks and depots.', {
  health: positive(2000, 'Hit points.'),
});
