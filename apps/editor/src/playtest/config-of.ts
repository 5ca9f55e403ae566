import { Match } from '@isorama/match';
import { settingsOf, type Level, type SimConfig } from '@isorama/packs';
import type { GameDescription } from '@isorama/sim-core';

/** It turns a wrong setting into one message, rather than a failure for each seed. */
export function configOf(level: Level, game?: GameDescription): SimConfig {
  if (level.game) return settingsOf(game).resolve(level.preset, level.config);
  return new Match({ level }, { bots: false }).setup.config;
}
