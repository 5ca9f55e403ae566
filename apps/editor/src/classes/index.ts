import { withTiledClasses } from '@isorama/scene';
import { FileCog } from 'lucide-react';
import { sceneAction, type Editor, type Feature, type SceneTab } from '../model';

const NEW_FILE = 'project.tiled-project';

/** Lets Tiled offer Isorama's nodes, by adding their classes to the project's Tiled project. */
async function writeTiledClasses({ scene }: SceneTab, editor: Editor): Promise<void> {
  const { files, output } = editor;
  const [present] = scene.settings.tiledProjects;
  const path = present?.path ?? NEW_FILE;
  const old = present && (await files.read(path));
  const { text, summary } = withTiledClasses(path, old?.bytes);
  if (text !== undefined) await files.write(path, text, old?.version ?? null);
  await editor.listFiles();
  await editor.project.reload(path);
  output.notice(summary);
}

export const classesFeature: Feature = {
  actions: [
    sceneAction({
      id: 'classes.write',
      title: 'Write Classes for Tiled',
      icon: FileCog,
      menu: 'Scene',
      group: 'project',
      run: writeTiledClasses,
    }),
  ],
};
