import { mapProperties, parseConfig, readProperties, type Scene } from '@isorama/scene';
import { resolveConfig, type SimConfig } from '@isorama/packs';
import { InputError } from '@isorama/sim-core';

type Rules = { config: SimConfig; tileUnits: number } | undefined;

const rulesByProperties = new WeakMap<object, Rules>();

/** What a scene's matches play by. Undefined while its config is faulty, which the Problems panel reports. */
export function matchRulesOf(scene: Scene): Rules {
  const { map } = scene;
  if (!rulesByProperties.has(map.properties)) {
    const { preset, config, tileUnits } = readProperties(
      mapProperties,
      scene.propertiesOf(),
    ).values;
    try {
      rulesByProperties.set(map.properties, {
        config: resolveConfig(preset, parseConfig(config)),
        tileUnits,
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      rulesByProperties.set(map.properties, undefined);
    }
  }
  return rulesByProperties.get(map.properties);
}
