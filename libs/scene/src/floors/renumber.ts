import { withProperty } from '../model/property-list';
import type { Layer } from '../model/types';
import type { Scene } from '../scene/scene';

/**
 * Some of a scene's layers as another scene should get them, raised by `rise` floors. Each floor's
 * group states its number, since one that goes by order would have another among other groups.
 */
export function withFloorsStated(scene: Scene, layers: readonly Layer[], rise = 0): Layer[] {
  const { floors, settings } = scene;
  const isByOrder = settings.floorRule && !settings.floorRule.property;
  return layers.map((layer) => {
    if (layer.type !== 'group') return layer;
    const group = { ...layer, layers: withFloorsStated(scene, layer.layers, rise) };
    if (!floors.isFloorGroup(layer) || (rise === 0 && !isByOrder)) return group;
    const floor = { name: 'floor', type: 'int', value: floors.ofLayer(layer) + rise } as const;
    return { ...group, properties: withProperty(layer.properties, floor) };
  });
}
