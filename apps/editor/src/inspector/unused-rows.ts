import type { SceneObject } from '@isorama/scene';
import { roleOf, valuesOf } from '../nodes/roles';

const unless = (holds: unknown, ...names: string[]) => (holds ? [] : names);

function unusedBy(object: SceneObject): string[] {
  const { kind, key, waves, scene } = valuesOf(object);
  const packs = object.scene.settings.game?.description?.packs;
  const has = (pack: string) => packs?.includes(pack) ?? true;
  const isTile = object.shape === 'tile';
  switch (object.type) {
    case 'Unit':
      return [
        ...unless(roleOf(object).base === 'hero', 'kit', 'difficulty'),
        ...unless(has('combat'), 'rarity'),
      ];
    case 'Spawner':
      return waves ? ['respawn'] : ['waveSeconds', 'waveGrowth'];
    case 'Pickup':
      return unless(kind === 'item', 'item');
    case 'Door':
      return [...unless(key, 'takesKey'), ...unless(isTile, 'openTile')];
    case 'Switch':
      return unless(isTile, 'onTile');
    case 'Exit':
      return unless(scene, 'entrance');
    default:
      return [];
  }
}

/** The properties that none of these nodes has a use for, as they are now set. */
export function unusedRows(objects: readonly SceneObject[]): string[] {
  return objects.map(unusedBy).reduce((all, own) => all.filter((name) => own.includes(name)));
}
