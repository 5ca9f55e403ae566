import { TERMINALS, type Terminals } from '@isorama/packs/level';
import { findName } from '@isorama/sim-core/text';
import { hasRole, usualRoleOf } from '../nodes/game-types';
import type { SceneObject } from '../scene/scene-object';

const NONE: Terminals = { signals: {}, actions: {} };

const withoutHelp = (names: readonly string[] = []) =>
  Object.fromEntries(names.map((name) => [name, '']));

/**
 * The signals and actions of an object: those of its node type, and those that its project's game
 * gives to its class or its role. `isWhole` is false while the game may have more that are not known.
 */
export function terminalsOf(object: SceneObject): Terminals & { isWhole: boolean } {
  const { type, scene } = object;
  const { game } = scene.settings;
  const builtIn = (TERMINALS as Partial<Record<string, Terminals>>)[type ?? ''] ?? NONE;
  const own = hasRole(type) ? roleOf(object, type) : type ? undefined : game?.nodeOf(object.class);
  const mayBeOwn = !type || hasRole(type) || scene.settings.mayBeGames(object.class);
  return {
    signals: { ...withoutHelp(own?.signals), ...builtIn.signals },
    actions: { ...withoutHelp(own?.actions), ...builtIn.actions },
    isWhole: !game || !mayBeOwn || game.description !== undefined,
  };
}

function roleOf({ scene, properties }: SceneObject, type: 'Unit' | 'Spawner') {
  const { roles = [] } = scene.settings.game?.description ?? {};
  const names = roles.map(({ name }) => name);
  const name = findName(`${properties.value('role') || usualRoleOf(type)}`, names);
  return roles.find((role) => role.name === name);
}
