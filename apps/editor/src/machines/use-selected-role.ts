import { objectAt, type SceneObject } from '@isorama/scene';
import { useCallback, useSyncExternalStore } from 'react';
import type { SceneTab } from '../model';
import { matchRulesOf } from '../nodes/match-rules';
import { roleOf, valuesOf } from '../nodes/roles';
import { botKey, roleKey } from './entries';

/** The selected Unit, Spawner or Commander, and what drives it. */
export interface SelectedRole {
  /** Its key in the scene, and that of its entry in the dock. */
  object: string;
  entry: string;
  /** The project path of a script that drives it in place of that. */
  script?: string;
}

function entryFor(object: SceneObject): string {
  if (object.type === 'Commander') return botKey('commander');
  const { role } = roleOf(object);
  if (role !== 'hero') return roleKey(role);
  const { kit, team = 0 } = valuesOf(object);
  const config = matchRulesOf(object.scene)?.config;
  const stance = config?.kits[`${kit || config.teams[Number(team)]?.kit}`]?.stance;
  return stance ? botKey(stance) : roleKey(role);
}

export function selectedRoleIn({ scene, selection }: SceneTab): SelectedRole | undefined {
  const [key = [...selection.objects].at(0)] = selection.parts ?? [];
  const object = key === undefined ? undefined : objectAt(scene, String(key));
  if (!object || !/^(Unit|Spawner|Commander)$/.test(`${object.type}`)) return undefined;
  return { object: object.key, entry: entryFor(object), script: object.properties.path('script') };
}

export function useSelectedRole(tab: SceneTab | undefined): SelectedRole | undefined {
  const subscribe = useCallback(
    (notify: () => void) => {
      const ends = tab ? [tab.state.subscribe(notify), tab.scene.subscribe(notify)] : [];
      return () => ends.forEach((end) => end());
    },
    [tab],
  );
  // As text, so that an edit that changes none of it draws nothing.
  const text = useSyncExternalStore(subscribe, () => JSON.stringify(tab && selectedRoleIn(tab)));
  return text ? JSON.parse(text) : undefined;
}
