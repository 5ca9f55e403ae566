import { SCENARIOS } from '@isorama/match';
import type { LoadImage } from '@isorama/render-iso';
import {
  compile,
  compileWorld,
  isWorldPath,
  openScene,
  Project,
  type Scene,
  type StagedScene,
  type WorldDocument,
} from '@isorama/scene';
import type { Level } from '@isorama/packs';
import { pickName } from '@isorama/sim-core';
import { fileSourceOf, imageLoaderOf, type ServerConnection } from '@isorama/project-files';
import type { Source } from './address';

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
export async function loadWorld(server: ServerConnection, { kind, name }: Source): Promise<World> {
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
  const scene = await openScene(fileSourceOf(files), found.scene);
  return { level: await compile(scene), art: { scene, loadImage: imageLoaderOf(files) } };
}

export const isScenePath = (path: string) => /\.(tm[xj]|world)$/i.test(path);

/** The project's files, or none while the server is away. */
export async function listPaths(server: ServerConnection): Promise<string[]> {
  const entries = await server.files.list().catch(() => []);
  return entries.map(({ path }) => path);
}
