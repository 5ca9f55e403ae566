import { bodyFields, section } from './fields';

export const scoutsSection = section('Scripted units.', bodyFields({ health: 400, speed: 340 }));
