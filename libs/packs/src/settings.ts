import { Settings, type PackSettings } from '@isorama/sim-core';
import { armiesSettings } from './armies/settings';
import { combatSections } from './combat/settings';
import { crewSettings } from './crew/settings';
import { galaxySections } from './galaxy/settings';
import { heroesSettings } from './heroes/settings';
import { scoutsSections } from './scouts/settings';
import { survivalSettings } from './survival/settings';
import type { SimConfig } from './types';

/** The `settings` of each of `PACKS`, for a tool that checks them and should load no rule or machine. */
export const PACK_SETTINGS: readonly PackSettings[] = [
  { sections: combatSections },
  survivalSettings,
  heroesSettings,
  armiesSettings,
  crewSettings,
  { sections: scoutsSections },
  { sections: galaxySections },
];

export const builtInSettings = new Settings<SimConfig>(PACK_SETTINGS);
