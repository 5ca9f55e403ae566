import {
  checkScene,
  checkWorld,
  isWorldPath,
  Neighbours,
  Project,
  Scene,
  type Problem,
} from '@isorama/scene';
import { builtInSettings } from '@isorama/packs/settings';
import { InputError } from '@isorama/sim-core/error';
import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, normalize } from 'node:path';
import { causeOf } from '../disk/cause';
import { isUnlisted } from '../disk/unlisted';
import { diskFiles, toProjectPath } from '../disk/read';

/** Past this many tilesets and templates, looking after them costs more than reading them again. */
const MOST_KEPT = 2000;

/** Prints the problems of a map, of a world and its maps, or of all under a folder. */
export async function check(path: string, json: boolean): Promise<void> {
  const found = await mapsAt(path).catch((error) => {
    throw new InputError(`${path}: ${causeOf(error)}`);
  });
  if (found.length === 0) throw new InputError(`${path}: there is no Tiled map in this folder`);

  // Maps share tilesets, and a fault in one of those is told once.
  const unique = new Map<string, Problem>();
  // A world adds its maps to this as it is checked.
  const files = new Set(found.map((file) => toProjectPath(normalize(file))));
  let project = new Project(diskFiles);
  const neighbours = neighboursAmong([...files]);
  for (const file of files) {
    for (const problem of await problemsOf(project, file, files, neighbours)) {
      unique.set(JSON.stringify(problem), problem);
    }
    // Tilesets and templates stay open for the next map. Maps, which may be huge, do not.
    const documents = project.documents();
    if (documents.length > MOST_KEPT) project = new Project(diskFiles);
    else for (const one of documents) if (one instanceof Scene) project.forget(one.path);
  }
  const problems = [...unique.values()];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (errors > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(problems));

  for (const problem of problems) console.log(describeProblem(problem));
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
  const faults = `${count(errors, 'error')} and ${count(problems.length - errors, 'warning')}`;
  const worlds = [...files].filter(isWorldPath).length;
  const read =
    (worlds > 0 ? `${count(worlds, 'world')} and ` : '') + count(files.size - worlds, 'map');
  console.log(`${problems.length > 0 ? faults : 'No problems'} in ${read}.`);
}

/** An Exit to a scene may be in any of `checked`, in the rest of its project, or else in its folder. */
function neighboursAmong(checked: readonly string[]): Neighbours {
  const byFolder = new Map<string, Promise<string[]>>();
  return new Neighbours(async ({ path, settings: { document } }) => {
    const folder = dirname(document?.path ?? path);
    const maps = byFolder.get(folder) ?? mapsAt(folder, document !== undefined).catch(() => []);
    byFolder.set(folder, maps);
    return [...checked, ...(await maps).map(toProjectPath)].filter((one) => !isWorldPath(one));
  });
}

/** The parsers load only for a scene that has a script. */
const checkScript = async (source: string) =>
  (await import('@isorama/match/script-syntax')).syntaxFaultOf(source);

export const problemsOfScene = (
  scene: Scene,
  settings = builtInSettings,
  neighbours = neighboursAmong([]),
): Promise<Problem[]> =>
  checkScene(scene, {
    checkConfig: (preset, config) => settings.resolve(preset, config),
    checkScript,
    neighbours,
  });

export function describeProblem({ file, severity, message, code }: Problem): string {
  const cause = message.startsWith(`${file}: `) ? message.slice(file.length + 2) : message;
  return `${file}: ${severity}: ${cause} [${code}]`;
}

async function problemsOf(
  project: Project,
  file: string,
  files: Set<string>,
  neighbours: Neighbours,
): Promise<Problem[]> {
  try {
    if (isWorldPath(file)) {
      const { problems, scenes } = await checkWorld(await new Project(diskFiles).openWorld(file));
      for (const scene of scenes) files.add(scene);
      return problems;
    }
    return await problemsOfScene(await project.openScene(file), builtInSettings, neighbours);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ severity: 'error', code: 'unreadable', message: error.message, file, node: null }];
  }
}

export async function mapsAt(path: string, isDeep = true): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const maps: string[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (isUnlisted(entry.name)) continue;
    if (entry.isDirectory()) maps.push(...(isDeep ? await mapsAt(inner) : []));
    else if (/\.(tm[xj]|world)$/i.test(inner)) maps.push(inner);
    else if (entry.isFile() && /\.json$/i.test(inner) && (await isJsonMap(inner))) maps.push(inner);
  }
  return maps.sort();
}

async function isJsonMap(path: string): Promise<boolean> {
  const text = await readFile(path, 'utf8');
  return text.includes('"tilewidth"') && text.includes('"layers"');
}
