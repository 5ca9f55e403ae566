import { BUILT_IN_LOOKS, isLookPath, lookNamed } from '@isorama/packs/frame';
import type { GameDescription, Sources } from '@isorama/sim-core/level';
import { readGame } from '../compile/code';
import { nodesOf, type PlacedNode } from '../compile/nodes';
import { isRaw } from '../format/records/codec';
import { placementsOf } from '../instances/placements';
import { parseConfig } from '../nodes/config-text';
import type { Asset } from '../project/assets';
import { resolvePath } from '../project/paths';
import type { Scene } from '../scene/scene';
import { loadLook } from './find';
import { fileOfLook, lookOfNode } from './names';
import { replacementsIn } from './replacements';

/** A look, and where it is named. */
export interface LookUse {
  readonly look: string;
  readonly file: string;
  /** A node, or else a place in the file in words. */
  readonly by: PlacedNode | string;
  /** It is only text in the game's code that reads like a look's name. */
  readonly isGuess?: boolean;
}

/** The values of the settings named `look`, at any depth. */
function looksAmong(settings: unknown, path = ''): [place: string, look: string][] {
  if (typeof settings === 'string')
    return /(^|\.)look$/.test(path) && settings ? [[path, settings]] : [];
  const parts = isRaw(settings) || Array.isArray(settings) ? Object.entries(settings) : [];
  return parts.flatMap(([name, part]) => looksAmong(part, path ? `${path}.${name}` : name));
}

/** Code can change a node's look as it runs, so any text of it that reads like one may be shown. */
function looksInCode(sources: Sources, projectFile: string): LookUse[] {
  return Object.entries(sources).flatMap(([path, text]) => {
    const quoted = path.includes('node_modules/')
      ? []
      : text.matchAll(/(?<=['"`])[^'"`\n]{1,260}(?=['"`])/g);
    const file = resolvePath(projectFile, path);
    return [...quoted].flatMap(({ 0: given, index }) => {
      if (given === 'hero')
        return ['human', 'animal'].map((look) => ({ look, file, by: '', isGuess: true }));
      if (!/\.(tsj|tsx)$/i.test(given) && !BUILT_IN_LOOKS.some((name) => name === given)) return [];
      const by = `line ${text.slice(0, index).split('\n').length}`;
      return given.includes('${') ? [] : { look: lookNamed('', given), file, by, isGuess: true };
    });
  });
}

function configOf(scene: Scene): unknown {
  try {
    const text = scene.propertiesOf().value('config') ?? '';
    return typeof text === 'string' ? parseConfig(text) : text;
  } catch {
    // Compiling and checking both report it.
    return undefined;
  }
}

/** Each look that a scene, its project or its game names. The game's code is read, and not run. */
export async function lookUsesOf(
  scene: Scene,
  game: GameDescription | undefined = scene.settings.game?.description,
  nodes: readonly PlacedNode[] = nodesOf(placementsOf(scene, [])),
): Promise<LookUse[]> {
  const project = scene.settings.document;
  const code = project && (await readGame(scene.project, project).catch(() => undefined));
  const gameFile = project && code ? resolvePath(project.path, code.entry) : scene.path;
  const { roles = [], nodes: classes = [], looks = [], defaults, presets } = game ?? {};
  const byName = (all: readonly { name: string; look?: string }[]) =>
    Object.fromEntries(all.map(({ name, look }) => [name, { look }]));
  const defined = { roles: byName(roles), nodes: byName(classes), config: defaults, presets };
  return [
    ...nodes.flatMap((by) => {
      const look = lookOfNode(by.object, scene);
      return look ? { look, file: scene.path, by } : [];
    }),
    ...replacementsIn(scene).map(({ look, file, place }) => ({ look, file, by: place })),
    ...looksAmong(configOf(scene), 'config').map(([by, look]) => ({ look, file: scene.path, by })),
    ...looksAmong(defined).map(([by, look]) => ({ look, file: gameFile, by })),
    ...looks.map((look) => ({ look, file: gameFile, by: 'looks' })),
    ...(project && code ? looksInCode(code.sources, project.path) : []),
  ];
}

/** The tilesets and images of some looks, once they have loaded or failed. */
export async function assetsOfLooks(scene: Scene, looks: Iterable<string>): Promise<Asset[]> {
  const files = [...new Set(looks)]
    .filter(isLookPath)
    .flatMap((name) => fileOfLook(scene, name) ?? []);
  const distinct = new Map(files.flatMap((file) => (file.isEmbedded ? [] : [[file.path, file]])));
  const found = await Promise.all([...distinct.values()].map((file) => loadLook(scene, file)));
  return [...new Set(found.flatMap(({ assets }) => assets))];
}
