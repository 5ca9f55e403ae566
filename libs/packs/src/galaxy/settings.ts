import { positive, seconds, section, whole, type SettingsOf } from '@isorama/sim-core';

const ships = section('Ships between the systems of a galaxy.', {
  count: whole(5, 'How many are yours to send. They start in the first system.', 0, 200),
  traders: whole(14, 'How many start elsewhere, and choose their own way.', 0, 200),
  speed: positive(90_000, 'Pixels of the world a second, between systems.'),
  leaveSeconds: seconds(1.5, 'How long the way from a berth out of its system takes.'),
  approachSeconds: seconds(4, 'How long the way from a system’s edge to a berth takes.'),
  tradeSeconds: seconds(8, 'The longest that a trader stays at a berth.'),
});

export const galaxySections = { ships };
export type GalaxyConfig = SettingsOf<typeof galaxySections>;
