import { PROJECT_FILE } from '@isorama/scene/settings-names';
import { InputError } from '@isorama/sim-core/error';
import type { ProjectInfo } from '@isorama/project-files';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { matchLetterCase } from '../disk/letter-case';
import { ChangeFeed } from './change-feed';
import { EditorState } from './editor-state';
import { explain } from './failure';
import { createHandover } from './handover';
import { packaged } from './package-files';
import { listen, LOOPBACK, recallPorts, rememberPort } from './ports';
import { ProjectFolder } from './project-folder';
import { createRoutes, type Site } from './routes';

export interface LaunchOptions {
  port?: number;
  open: boolean;
}

export async function launchEditor(target: string, options: LaunchOptions): Promise<void> {
  const { project, file } = await locate(target);
  const state = new EditorState(project);
  const formerPorts = await recallPorts(state);
  const site = await createSite('editor', project, { open: file, scenario: null });
  const handOver = createHandover(site.appFolder, formerPorts);
  const app = createRoutes({ ...site, editing: { state, handOver } });
  // On the last port, tabs that are still open find the server again.
  const { port } = await (options.port === undefined
    ? listen(app, formerPorts[0] ?? 0).catch(() => listen(app, 0))
    : listen(app, options.port));
  await rememberPort(state, port, formerPorts);
  await announce(`Editing ${project.root}`, port, site, options);
}

export async function launchSimulator(scenario: string | undefined, options: LaunchOptions) {
  const { builtInName } = await import('../matches/built-in');
  const name = scenario === undefined ? undefined : builtInName(scenario);
  const here = findProject(process.cwd()) ?? packaged('examples');
  const { project, file } = await locate(name ? here : (scenario ?? here));
  const start = { open: file, scenario: name ?? null };
  const site = await createSite('simulator', project, start);
  const { port } = await listen(createRoutes(site), options.port ?? 0);
  await announce('The simulator is ready', port, site, options);
}

/** A folder is the project. A file belongs to the nearest project above it, or else to its folder. */
async function locate(target: string): Promise<{ project: ProjectFolder; file: string | null }> {
  try {
    const path = await realpath(await matchLetterCase(resolve(target)));
    if ((await stat(path)).isDirectory()) return { project: new ProjectFolder(path), file: null };
    const project = new ProjectFolder(findProject(dirname(path)) ?? dirname(path));
    return { project, file: project.pathOf(path) };
  } catch (error) {
    throw explain(`Cannot open ${target}`, error);
  }
}

function findProject(folder: string): string | undefined {
  if (existsSync(join(folder, PROJECT_FILE))) return folder;
  return dirname(folder) === folder ? undefined : findProject(dirname(folder));
}

async function createSite(
  app: 'editor' | 'simulator',
  project: ProjectFolder,
  start: Pick<ProjectInfo, 'open' | 'scenario'>,
): Promise<Site> {
  const appFolder = packaged(`dist/${app}`);
  if (!existsSync(appFolder)) throw new InputError(`The ${app} is not built. Run npm run build.`);
  // A folder that is too large to list is refused here, before it is watched.
  await project.list();
  return {
    appFolder,
    project,
    token: randomBytes(18).toString('base64url'),
    info: { name: basename(project.root), root: project.root, ...start },
    examples: new ProjectFolder(packaged('examples')),
    manual: new ProjectFolder(packaged('docs')),
    feed: new ChangeFeed(project),
  };
}

async function announce(title: string, port: number, site: Site, options: LaunchOptions) {
  await site.feed.start();
  const url = `http://${LOOPBACK}:${port}/?token=${site.token}`;
  console.error(`${title}. Press Ctrl+C to stop.`);
  console.log(url);
  if (!options.open) return;
  const { default: open } = await import('open');
  await open(url).catch(() => console.error('Open that address in a browser.'));
}
