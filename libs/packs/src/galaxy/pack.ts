import { definePack, sharedHash, type CoreFrame } from '@isorama/sim-core';
import type { FrameShip } from './frame';
import { frameShips, launchShips, runShips, sendShip, type GalaxyWorld } from './ships';
import { galaxySections } from './settings';

/** Ships between the systems of a galaxy. */
export const galaxy = definePack<GalaxyWorld>({
  name: 'galaxy',
  settings: { sections: galaxySections },
  state: () => ({ ships: [] }),
  digest: ({ level }) => ({ systems: sharedHash(level.systems) }),
  frame(world, frame: CoreFrame & { ships?: FrameShip[] }) {
    frame.ships = world.level.systems && frameShips(world);
  },
  rules: { commands: { sendShip }, phases: { end: runShips }, start: launchShips },
});
