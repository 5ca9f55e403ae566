import { BUILT_IN_LOOKS } from '@isorama/packs/frame';
import type { GameDescription } from '@isorama/sim-core/level';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import { resolveFurniture } from '../furniture/layout';
import { placementsOf } from '../instances/placements';
import { lookOfFixture } from '../logic/fixtures';
import { isEmbedded } from '../model/embedded-image';
import type { Scene } from '../scene/scene';
import { lookOfNode } from './names';
import { replaced, replacementsIn } from './replacements';
import { assetsOfLooks, lookUsesOf } from './uses';

/** What a unit of a built-in role can look like. */
function looksOfRole(name: string, game: GameDescription | undefined): string[] {
  const wanted = name.trim().toLowerCase();
  const own = game?.roles.find((role) => role.name.toLowerCase() === wanted);
  const base = own?.base ?? wanted;
  const usual = base === 'hero' ? 'human' : BUILT_IN_LOOKS.find((look) => look === base);
  return [own?.look ?? usual ?? 'soldier', ...(base === 'hero' ? ['animal'] : [])];
}

/** The look of a role's units as they start. */
export const lookOfRole = (name: string, game?: GameDescription) => looksOfRole(name, game)[0];

function usualLooksOf({ object, values }: PlacedNode, scene: Scene, game?: GameDescription) {
  const { type } = object;
  if (type === 'Furniture') return resolveFurniture(object).pictures.length > 0 ? [] : ['seat'];
  // Barracks make soldiers, and whoever holds one can.
  const made =
    type === 'Building' && values.kind === 'barracks' ? looksOfRole('soldier', game) : [];
  if (lookOfNode(object, scene)) return made;
  if (type === 'Unit' || type === 'Spawner') return looksOfRole(`${values.role}`, game);
  return type === 'Pickup' || type === 'Building' ? [`${values.kind}`, ...made] : [];
}

const LOOT = ['gold', 'health', 'mana'];

export interface ArtFiles {
  /** The names of built-in art. `filesOfArt` in the renderer gives their files. */
  builtIn: string[];
  /** The project paths of the tilesets and images of the project's own looks. */
  files: string[];
}

/** All the art that a match of a scene can show, besides the scene's own tiles and images. */
export async function artOf(
  scene: Scene,
  game: GameDescription | undefined = scene.settings.game?.description,
): Promise<ArtFiles> {
  await scene.project.settled();
  const nodes = nodesOf(placementsOf(scene, []));
  const uses = await lookUsesOf(scene, game, nodes);
  const replacements = replacementsIn(scene);
  const hasLoot = game?.packs.includes('combat') ?? true;
  const wanted = [
    ...nodes.flatMap((node) => usualLooksOf(node, scene, game)),
    // A game's code can spawn any of its roles, and names the built-in ones that it spawns.
    ...(game?.roles ?? []).flatMap(({ name }) => looksOfRole(name, game)),
    ...nodes.flatMap(({ object }) => lookOfFixture(object) ?? []),
    // Whoever has an item drops it on dying, and a player may bring one through an Exit.
    ...(nodes.some(({ object, values }) => values.carries || object.type === 'Exit')
      ? ['item']
      : []),
    ...uses.map(({ look }) => look),
    ...(hasLoot ? LOOT : []),
  ];
  const looks = new Set(wanted.map((look) => replaced(replacements, look)));
  const assets = await assetsOfLooks(scene, looks);
  const isArt = (kind: string) => kind === 'tileset' || kind === 'image';
  return {
    builtIn: [...BUILT_IN_LOOKS, 'seat'].filter((name) => looks.has(name)),
    files: assets.flatMap(({ kind, path, value }) =>
      value && isArt(kind) && !isEmbedded(path) ? path : [],
    ),
  };
}
