import type { Settings } from '@isorama/scene';
import type { Topic } from '../model';

export const MAP_HELP: Topic = 'scene-format.md#map';

export const GAME_HELP = { nodes: 'games.md#nodes', roles: 'games.md#roles' };

export const helpOnLayer = (type: string): Topic =>
  type === 'group' ? 'scene-format.md#group' : 'scene-format.md#layer';

/** What the manual says of objects of a class: a node type, a game's node, or any other. */
export function helpOnClass(settings: Settings, name: string): Topic {
  if (settings.game?.nodeOf(name)) return GAME_HELP.nodes;
  const type = settings.nodeTypeOf(name);
  return `scene-format.md#${type?.name.toLowerCase() ?? 'tile-or-object-of-any-other-class'}`;
}
