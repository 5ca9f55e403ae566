import { exportedFiles, type ExportReport } from '@isorama/project-files';
import {
  findSettings,
  isWorldPath,
  PROJECT_FILE,
  Project,
  resolvePath,
  type FileSource,
} from '@isorama/scene';
import type { GameDescription, GameSource } from '@isorama/sim-core';
import { InputError } from '@isorama/sim-core/error';
import { imageMeta } from 'image-meta';
import { basename, dirname, isAbsolute, normalize, relative, resolve } from 'pathe';
import { describeGuarded, playerlessAmong } from '../matches/guarded-game';
import { gather, type Gathered } from './gather';
import { withoutPrivatePaths } from './private-paths';
import { buildSite, type Site } from './site';
import { unseenImages } from './unseen-images';
import { isZip, writeSite } from './write-site';

/** itch.io refuses a zip of more. */
const MOST_FILES_ON_ITCH = 1000;

export interface ExportJob {
  /** The absolute path of the project's folder, and its files by their paths from there. */
  root: string;
  source: FileSource;
  /** Default: the project's main scene. */
  scene?: string;
  out: string;
}

/** Writes a project's game as a site. @throws InputError that names the file and the cause. */
export async function exportGame(job: ExportJob): Promise<ExportReport & { site: Site }> {
  const { title, scene } = await startOf(job);
  // Each scene holds its project's game, and running that takes a process.
  const described = new Map<string, Promise<GameDescription>>();
  const describe = (game: GameSource) => {
    const key = JSON.stringify(game);
    const description = described.get(key) ?? describeGuarded(game);
    described.set(key, description);
    return description;
  };
  const first = await gather(job.source, scene, describe);
  const playerless = await playerlessAmong(
    [...first.levels].map(([{ path }, level]) => [path, level]),
  );

  const { files, isMoved } = withoutPrivatePaths(first, job.root);
  // Files that have moved are loaded again, which shows that each is still found.
  const last = isMoved ? await gather(exportedFiles(files), scene, describe) : { ...first, files };
  const site = buildSite({ title, scene, files: withoutUnseen(last), builtInArt: last.builtInArt });
  await writeSite(job.out, site);

  const isTooMany = isZip(job.out) && site.size >= MOST_FILES_ON_ITCH;
  const tooMany = `${job.out}: itch.io takes ${MOST_FILES_ON_ITCH} files at most. Pack loose images into sheets.`;
  return {
    site,
    files: site.size + 1,
    bytes: [...site.values()].reduce((sum, { length }) => sum + length, 0),
    scenes: [...last.levels.keys()].map(({ path }) => path),
    warnings: [
      ...first.warnings,
      ...playerless.map(
        (path) =>
          `${path}: it has no unit for a person to play as it begins, so it may only be watched.`,
      ),
      ...(isTooMany ? [tooMany] : []),
    ],
  };
}

async function startOf({ root, source, scene: given }: ExportJob) {
  const { projectFile } = await findSettings(source, given ? dirname(given) : '.');
  const settings = projectFile ? await new Project(source).openSettings(projectFile) : undefined;
  const { mainScene, title } = settings?.data ?? {};
  const named = given ?? (projectFile && mainScene && resolvePath(projectFile, mainScene));
  if (!named) {
    throw new InputError(
      `${root} has no main scene. Name the first one with --scene, or as "mainScene" in ${PROJECT_FILE}.`,
    );
  }
  const scene = isAbsolute(named) ? relative(root, named) : normalize(named);
  if (isWorldPath(scene))
    throw new InputError(
      `${scene} is a world, and a game starts in a scene. Name one with --scene.`,
    );
  return { scene, title: title ?? basename(resolve(root, dirname(projectFile ?? '.'))) };
}

/** A tileset measures each of its images, so one that is never drawn leaves an empty one of its size. */
function withoutUnseen(gathered: Gathered): Map<string, Uint8Array> {
  const files = new Map(gathered.files);
  for (const path of unseenImages(gathered)) {
    const { width, height } = imageMeta(files.get(path) as Uint8Array);
    files.set(path, Buffer.from(`<svg width="${width}" height="${height}"></svg>`));
  }
  return files;
}
