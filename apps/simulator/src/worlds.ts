import { SCENARIOS } from '@isorama/match';
import type { LoadImage } from '@isorama/render-iso';
import {
  compile,
  compileWorld,
  isWorldPath,
  openScene,
  Project,
  relativePath,
  resolvePath,
  type Scene,
  type StagedScene,
  type WorldDocument,
} from '@isorama/scene';
import { arriveIn, type Departure, type Level } from '@isorama/packs';
import { pickName } from '@isorama/sim-core';
import { fileSourceOf, imageLoaderOf, type ServerConnection } from '@isorama/project-files';
import type { Address } from './address';

/** A level, and the scene that pictures it. With no scene it is drawn in the built-in art. */
export interface World {
  level: Level;
  art?: { scene: Scene; loadImage: LoadImage };
  /** For a replay, whose scene may have been edited while it played: winds `art` to a tick. */
  staged?: StagedScene;
  /** What is amiss with the pictures. */
  notice?: string;
  /** In place of `art`, for a level with systems. */
  chart?: { world: WorldDocument; loadImage: LoadImage };
}

/** Reads a source afresh. @throws InputError that names it, if it is missing or wrong. */
export async function loadWorld(
  server: ServerConnection,
  { source: { kind, name }, arrival }: Pick<Address, 'source' | 'arrival'>,
): Promise<World> {
  const found =
    kind === 'scene'
      ? { scene: name }
      : SCENARIOS[pickName('The scenario', name, Object.keys(SCENARIOS))];
  if ('level' in found) return { level: found.level };
  const files = kind === 'scene' ? server.files : server.examples;
  if (isWorldPath(found.scene)) {
    const world = await new Project(fileSourceOf(files)).openWorld(found.scene);
    return { level: await compileWorld(world), chart: { world, loadImage: imageLoaderOf(files) } };
  }
  const path = arrival ? resolvePath(found.scene, arrival.scene) : found.scene;
  const scene = await openScene(fileSourceOf(files), path);
  return { level: await levelOf(scene, arrival), art: { scene, loadImage: imageLoaderOf(files) } };
}

export async function levelOf(scene: Scene, arrival: Departure | undefined): Promise<Level> {
  const level = await compile(scene);
  return arrival ? arriveIn(level, arrival) : level;
}

/** The address of the match that an Exit leads on to. */
export function addressAfter({ source, arrival }: Address, exit: Departure): Partial<Address> {
  const scene = resolvePath(arrival?.scene ?? '', exit.scene);
  // A scenario's scenes are not in the project, so it stays the source.
  if (source.kind === 'scenario') return { mission: undefined, arrival: { ...exit, scene } };
  const name = resolvePath(source.name, scene);
  return {
    source: { kind: 'scene', name },
    mission: undefined,
    arrival: { ...exit, scene: relativePath(name, name) },
  };
}

export const isScenePath = (path: string) => /\.(tm[xj]|world)$/i.test(path);

/** The project's files, or none while the server is away. */
export async function listPaths(server: ServerConnection): Promise<string[]> {
  const entries = await server.files.list().catch(() => []);
  return entries.map(({ path }) => path);
}
