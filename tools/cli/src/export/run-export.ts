import type { FileSource } from '@isorama/scene';
import { describeExport } from '@isorama/project-files';
import { InputError } from '@isorama/sim-core/error';
import { existsSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'pathe';
import { causeOf } from '../disk/cause';
import { matchLetterCase } from '../disk/letter-case';
import { diskFiles, toProjectPath } from '../disk/read';
import { exportGame } from './export-game';

export interface ExportOptions {
  out: string;
  scene?: string;
  serve?: boolean;
  json?: boolean;
}

/** The disk, by paths from `root`, so that an export is the same from any working directory. */
const filesIn = (root: string): FileSource => ({
  read: (path) => diskFiles.read(resolve(root, path)),
  list: async (folder) => (await diskFiles.list?.(resolve(root, folder))) ?? [],
  parentOf: (folder) =>
    resolve(root, folder, '..') === resolve(root, folder) ? folder : join(folder, '..'),
});

async function locate(target: string, scene: string | undefined) {
  try {
    const path = toProjectPath(await realpath(await matchLetterCase(resolve(target))));
    if (!statSync(path).isDirectory())
      return { root: dirname(path), scene: scene ?? basename(path) };
    // A shell completes a path from the working directory, so that is understood too.
    const isFromHere = scene && !existsSync(resolve(path, scene)) && existsSync(scene);
    return { root: path, scene: isFromHere ? relative(path, await realpath(scene)) : scene };
  } catch (error) {
    throw new InputError(`${target}: ${causeOf(error)}`);
  }
}

export async function runExport(target: string, { out, json, serve, ...options }: ExportOptions) {
  const { root, scene } = await locate(target, options.scene && toProjectPath(options.scene));
  const { site, ...report } = await exportGame({ root, source: filesIn(root), scene, out });
  for (const warning of report.warnings) console.error(`warning: ${warning}`);
  console.log(json ? JSON.stringify(report) : describeExport(out, report));
  if (!serve) return;
  const { Preview } = await import('./preview');
  const address = await new Preview().show(site);
  console.error('Serving the game. Press Ctrl+C to stop.');
  console.log(address);
}
