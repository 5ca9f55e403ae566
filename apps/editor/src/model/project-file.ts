import { PROJECT_FILE, ROOT, type ProjectDocument, type Scene } from '@isorama/scene';
import { InputError } from '@isorama/sim-core/error';
import type { Editor } from './editor';

/** The `isorama.json` at the top of the project, if there is one, saved or not. */
export async function topProjectFile({
  project,
  state,
}: Editor): Promise<ProjectDocument | undefined> {
  const present = [...state.getState().entries, ...project.documents()];
  return present.some(({ path }) => path === PROJECT_FILE)
    ? project.openSettings(PROJECT_FILE)
    : undefined;
}

/** The `isorama.json` that a scene follows. One is begun, unsaved, if it has none. */
export async function projectFileOf({ project }: Editor, scene: Scene): Promise<ProjectDocument> {
  await project.settled();
  const { document, assets } = scene.settings;
  const unread = assets.find(({ kind, error }) => kind === 'project' && error);
  if (unread) throw new InputError(unread.error);
  return document ?? project.createSettings(PROJECT_FILE);
}

/** The scene that F5 plays, if the project names one. */
export async function mainSceneOf(editor: Editor): Promise<string | undefined> {
  const named = (await topProjectFile(editor))?.data.mainScene;
  const main = named?.replaceAll('\\', '/').replace(/^\.\//, '');
  return main && editor.listed(main);
}

export async function setMainScene(editor: Editor, path: string): Promise<void> {
  const document =
    (await topProjectFile(editor)) ?? (await editor.project.createSettings(PROJECT_FILE));
  document.edit('Set the main scene', (tx) => tx.set(ROOT, { mainScene: path }));
  if (!(await editor.disk.save(document))) return;
  await editor.listFiles();
  editor.output.notice(`${path} is now the main scene.`);
}
