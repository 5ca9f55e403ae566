import { settingsOf, type SimConfig } from '@isorama/packs';
import {
  checkableConfig,
  mapProperties,
  parseConfig,
  readProperties,
  type Scene,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core';

type Rules = { config: SimConfig; tileUnits: number } | undefined;

const known = new WeakMap<object, { settings: object; rules: Rules }>();

/** The settings that a scene's matches have: the built-in ones, and its game's once that has run. */
export const matchSettingsOf = ({ settings }: Scene) => settingsOf(settings.game?.description);

/** What a scene's matches play by. Undefined while its config is faulty, which the Problems panel reports. */
export function matchRulesOf(scene: Scene): Rules {
  const { map, settings } = scene;
  if (known.get(map.properties)?.settings !== settings)
    known.set(map.properties, { settings, rules: readRules(scene) });
  return known.get(map.properties)?.rules;
}

function readRules(scene: Scene): Rules {
  const { values } = readProperties(mapProperties, scene.propertiesOf());
  try {
    const { preset, config } = checkableConfig(scene, values.preset, parseConfig(values.config));
    return { config: matchSettingsOf(scene).resolve(preset, config), tileUnits: values.tileUnits };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
