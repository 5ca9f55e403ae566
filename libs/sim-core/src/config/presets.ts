import type { ConfigOverrides } from '../level';

/** Named sets of changes to the defaults. A scene picks one with its `preset` property. */
export const PRESETS: Readonly<Record<string, ConfigOverrides>> = {
  survival: {},
  hard: {
    enemies: { count: 80, health: 300, damage: 250, speedShare: 0.88, aggroRange: 900 },
  },
  horde: {
    player: { health: 1e9 },
    enemies: { count: 10_000, aggroRange: 1e6 },
    spawning: { arcDegrees: 360, respawnSeconds: 0, corpseSeconds: 1 },
    terrain: { startCells: 64, growCells: 24, growMarginCells: 16, plotUnits: 700 },
    pickups: { dropSeconds: 3 },
  },
  duel: { 'teams.1.kit': 'kiter' },
  skirmish: {},
};
