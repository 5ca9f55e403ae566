import {
  findSettings,
  isTiledProject,
  Project,
  resolvePath,
  withTiledClasses,
} from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { diskFiles, toProjectPath } from '../disk/read';
import { writeOutput } from '../disk/write';
import { gameAround } from './project-game';

/** Adds Isorama's classes and a game's to a Tiled project: the one that is named, or that of a folder. */
export async function writeClasses(target: string): Promise<void> {
  const project = new Project(diskFiles);
  const present = isTiledProject(target) ? target : await tiledProjectOf(project, target);
  const path = present ?? join(target, `${basename(resolve(target))}.tiled-project`);
  const game = await gameAround(isTiledProject(target) ? dirname(target) : target);
  const described = game && (await (await import('../matches/guarded-game')).describeGuarded(game));
  const exists = statSync(path, { throwIfNoEntry: false });
  const bytes = exists && (await project.readBytes(path));
  const { text, summary } = withTiledClasses(path, bytes, described);
  if (text !== undefined) await writeOutput(path, text);
  console.log(summary);
}

async function tiledProjectOf(project: Project, folder: string): Promise<string | undefined> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${folder} is neither a folder nor a .tiled-project file.`);
  const { projectFile, tiledProjects } = await findSettings(diskFiles, toProjectPath(folder));
  const named = projectFile && (await project.openSettings(projectFile)).data.tiledProject;
  if (projectFile && named) return resolvePath(projectFile, named);
  if (tiledProjects.length > 1) throw new InputError(`Name one: ${tiledProjects.join(' or ')}.`);
  return tiledProjects.at(0);
}
