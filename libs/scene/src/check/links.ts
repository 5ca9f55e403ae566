import type { PlacedNode } from '../compile/nodes';
import { referencesOfNode } from '../logic/compile';
import { linksOf } from '../logic/links';
import type { Referents } from '../logic/referents';
import { NODE_TYPES } from '../nodes/node-types';
import { about, type Finding } from './findings';

/** Links that join nothing, and routes and variants that are not there. */
export function checkLinks(referents: Referents, nodes: readonly PlacedNode[]): Finding[] {
  const links = linksOf(referents).flatMap(({ from, property, fault }): Finding | [] => {
    const { object, placement } = from;
    if (fault) return about(object, placement, 'broken-link', `${property.name}: ${fault}`);
    if (object.scene.settings.game?.description?.packs.includes('logic') !== false) return [];
    const message = `${property.name}: it does nothing until "logic" is among the game's packs`;
    return { ...about(object, placement, 'pack-off', message), severity: 'warning' };
  });
  const references = nodes.flatMap((node) => {
    const { object, placement } = node;
    const { settings } = object.scene;
    return referencesOfNode(referents, node).flatMap(({ name, fault }) => {
      // A role of the project's game may have a property of the same name, which is its own affair.
      const usual = object.type && NODE_TYPES[object.type].schema.shape[name];
      const isOurs = settings.game
        ? settings.game.description && settings.schemaOf(object).shape[name] === usual
        : true;
      return fault && isOurs ? about(object, placement, 'broken-link', `${name}: ${fault}`) : [];
    });
  });
  return [...links, ...references];
}
