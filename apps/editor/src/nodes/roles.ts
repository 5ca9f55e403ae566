import { readProperties, type SceneObject } from '@isorama/scene';

/** A node's values, with those of its role, and the defaults of any that are unset or wrong. */
export function valuesOf(object: SceneObject): Record<string, unknown> {
  return readProperties(object.scene.settings.schemaOf(object), object.properties).values;
}

/**
 * The role of a Unit or a Spawner, and the built-in one that it plays as. A game's role that
 * extends none is its own `base`.
 */
export function roleOf(object: SceneObject): { role: string; base: string } {
  const { role: written, script } = valuesOf(object);
  const role = script && written === 'survivor' ? 'scout' : `${written}`;
  const ofGame = object.scene.settings.game?.description?.roles.find(({ name }) => name === role);
  return { role, base: ofGame?.base ?? role };
}
