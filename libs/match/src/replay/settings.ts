import { settingsOf, type SimConfig } from '@isorama/packs';
import { settingPaths, type ConfigOverrides, type GameDescription } from '@isorama/sim-core';

const MOST_REFUSED = 500;

/** Another release's settings, as far as this one has them. */
export interface AdoptedSettings {
  config: SimConfig;
  /** The paths of those that only this release has, and of those that it cannot take. */
  added: string[];
  refused: { path: string; cause: unknown }[];
}

export function adoptSettings(recorded: ConfigOverrides, game?: GameDescription): AdoptedSettings {
  const settings = settingsOf(game);
  let config = settings.resolve();
  const refused: AdoptedSettings['refused'] = [];
  const adopt = (path: string, value: unknown) => {
    if (refused.length >= MOST_REFUSED) return;
    try {
      config = settings.override(config, path ? { [path]: value } : recorded);
    } catch (cause) {
      if (typeof value !== 'object' || value === null) return void refused.push({ path, cause });
      for (const [key, part] of Object.entries(value))
        adopt(path ? `${path}.${key}` : key || '.', part);
    }
  };
  adopt('', recorded);
  const had = new Set(settingPaths(recorded));
  return { config, added: settingPaths(config).filter((path) => !had.has(path)), refused };
}
