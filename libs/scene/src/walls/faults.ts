import { objectAnchor } from '../geometry/objects';
import { allLayers } from '../model/tree';
import { asSentence, type Problem } from '../scene/problem';
import { labelOf } from '../scene/scene-object';
import { layerVerdict } from './layer-rules';
import type { Judged } from './survey';
import type { Walls } from './walls';

/** Where a problem with a thing is shown: on its object, or else on its layer. */
export function placeOf({ scene }: Walls, { thing, placement, floor }: Judged) {
  const { object, layers } = thing;
  const on = floor !== 0 && { floor };
  if (!object)
    return {
      node: placement.key || null,
      ...(thing.scene === scene && { layer: layers[0].id }),
      ...on,
    };
  const { x, y } = objectAnchor(object);
  return {
    node: object.key,
    position: { x: x + placement.offset.x, y: y + placement.offset.y },
    ...on,
  };
}

/** The bad values that leave it unknown what blocks. A match on such a level would mean nothing. */
export function wallFaults(walls: Walls): Problem[] {
  const fault = (file: string, message: string) =>
    ({ severity: 'error', code: 'bad-property', file, message: asSentence(message) }) as const;
  const scenes = new Set(walls.judged.map(({ thing }) => thing.scene)).add(walls.scene);
  const ofLayers = [...scenes].flatMap((scene) =>
    allLayers(scene.map).flatMap((layer): Problem[] => {
      const verdict = layerVerdict(scene, [layer]);
      if (!verdict || verdict.says) return [];
      const isRuled = (one: Judged) =>
        !one.thing.layers.includes(layer) || one.ruling.by === 'project';
      if (walls.judged.every(isRuled)) return [];
      const place = { node: null, ...(scene === walls.scene && { layer: layer.id }) };
      return [{ ...fault(scene.path, `Layer "${layer.name}": ${verdict.reason}`), ...place }];
    }),
  );
  const ofThings = walls.judged.flatMap((one): Problem[] => {
    const { thing, ruling } = one;
    if (!ruling.bad) return [];
    const { object, tile } = thing;
    const cause =
      ruling.by === 'flag'
        ? `${ruling.reason}. If that is meant, add a rule for it`
        : ruling.reason;
    if (object)
      return [
        { ...fault(walls.scene.path, `${labelOf(object)}: ${cause}`), ...placeOf(walls, one) },
      ];
    const name = `Tile ${tile?.id} of "${tile?.tileset.data.name}"`;
    return [{ ...fault(tile?.tileset.path ?? walls.scene.path, `${name}: ${cause}`), node: null }];
  });
  return [...ofLayers, ...ofThings];
}
