// What `@Node name.property` does: it edits the scene in memory and compiles it, as a save would.
import type { Level } from '@isorama/packs';
import {
  findNodeProperty,
  LEVEL_LISTS,
  namedNodesOf,
  NODE_TYPES,
  portable,
  sceneryOf,
  setNodePath,
  valueFor,
  WorldDocument,
  type NodeProperty,
  type NodeTypeName,
  type Scene,
} from '@isorama/scene';
import { InputError, type GameDescription, type LevelNode } from '@isorama/sim-core';
import { documentAt, levelOfDocument } from '../maps/level';
import type { Assignment } from './assignment';

type Edits = readonly Assignment[];

/** Only the editor compiles a scene that knows its game, so this one forgets it again. */
function knowing<Result>(scene: Scene, game: GameDescription | undefined, work: () => Result) {
  const { document } = scene.settings;
  if (!document || !game) return work();
  scene.project.describeGame(document, game);
  try {
    return work();
  } finally {
    scene.project.describeGame(document, undefined);
  }
}

/** Looks at a file with some edits made, and takes them back. A world's nodes are its first scene's. */
async function whileEdited<Result>(
  path: string,
  edits: Edits,
  game: GameDescription | undefined,
  look: (document: Scene | WorldDocument, scene: () => Promise<Scene>) => Promise<Result>,
): Promise<Result> {
  const document = await documentAt(path);
  const sceneOf = async () =>
    document instanceof WorldDocument
      ? document.project.openScene(document.systems[0].path)
      : document;
  if (edits.length === 0) return look(document, sceneOf);
  const scene = await sceneOf();
  knowing(scene, game, () =>
    scene.edit('Set', (tx) => edits.forEach((edit) => setNodePath(tx, ...edit))),
  );
  try {
    await scene.project.settled();
    return await look(document, sceneOf);
  } finally {
    scene.history.goTo(0);
  }
}

/** The nodes of a built-in level that has no file. */
function nodesIn(level: Level) {
  return Object.entries(LEVEL_LISTS).flatMap(([kind, list]) =>
    ((level[list] ?? []) as LevelNode[]).map((values) => {
      const { schema } = NODE_TYPES[kind as NodeTypeName];
      return { key: values.key, name: values.name, within: [], kind, schema, values };
    }),
  );
}

export async function levelWith(
  source: string | Level,
  edits: Edits,
  game?: GameDescription,
): Promise<Level> {
  if (typeof source === 'string')
    return whileEdited(source, edits, game, (one) => levelOfDocument(one));
  const level = structuredClone(source);
  for (const [path, text] of edits) {
    const found = findNodeProperty(nodesIn(level), path);
    const { name, kind, default: usual } = found.property;
    if (kind === 'file' || kind === 'node')
      throw new InputError(`${name} can be set only in a scenario that has a scene file.`);
    const value = valueFor(found, text) ?? usual;
    if (value === undefined) Reflect.deleteProperty(found.node.values, name);
    else Object.assign(found.node.values, { [name]: value });
  }
  return level;
}

export const sceneryWith = (path: string, edits: Edits, game?: GameDescription) =>
  whileEdited(path, edits, game, async (document) => portable(await sceneryOf(document), document));

export async function propertyAt(
  source: string | Level,
  before: Edits,
  path: string,
  game?: GameDescription,
): Promise<NodeProperty> {
  if (typeof source !== 'string') return findNodeProperty(nodesIn(source), path);
  return whileEdited(source, before, game, async (_, sceneOf) => {
    const scene = await sceneOf();
    return knowing(scene, game, () => findNodeProperty(namedNodesOf(scene), path));
  });
}
