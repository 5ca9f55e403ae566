import { checkScene, Project, type Problem } from '@isorama/scene';
import { resolveConfig } from '@isorama/sim-core';
import { InputError } from '@isorama/sim-core/error';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, diskFiles, toProjectPath } from './open';

/** Prints the problems of a map, or of each map under a folder. An error fails the command. */
export async function check(path: string, json: boolean): Promise<void> {
  const files = await mapsAt(path).catch((error) => {
    throw new InputError(`${path}: ${causeOf(error)}`);
  });
  if (files.length === 0) throw new InputError(`${path}: there is no Tiled map in this folder`);

  // Maps share tilesets, and a fault in one of those is told once.
  const unique = new Map<string, Problem>();
  for (const file of files) {
    for (const problem of await problemsOf(toProjectPath(file))) {
      unique.set(JSON.stringify(problem), problem);
    }
  }
  const problems = [...unique.values()];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(problems));

  for (const { file, severity, message, code } of problems) {
    console.log(`${file}: ${severity}: ${message} [${code}]`);
  }
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
  const found = `${count(errors, 'error')} and ${count(problems.length - errors, 'warning')}`;
  console.log(`${problems.length > 0 ? found : 'No problems'} in ${count(files.length, 'map')}.`);
}

async function problemsOf(file: string): Promise<Problem[]> {
  try {
    const scene = await new Project(diskFiles).openScene(file);
    return await checkScene(scene, { checkConfig: resolveConfig });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ severity: 'error', code: 'unreadable', message: error.message, file, node: null }];
  }
}

async function mapsAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const maps: string[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) maps.push(...(await mapsAt(inner)));
    else if (/\.tm[xj]$/i.test(inner)) maps.push(inner);
    else if (entry.isFile() && /\.json$/i.test(inner) && (await isJsonMap(inner))) maps.push(inner);
  }
  return maps.sort();
}

async function isJsonMap(path: string): Promise<boolean> {
  const text = await readFile(path, 'utf8');
  return text.includes('"tilewidth"') && text.includes('"layers"');
}
