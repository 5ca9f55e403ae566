import { FileCog } from 'lucide-react';
import { sceneAction, type Feature } from '../model';
import { writeTiledClasses } from './write-classes';

export const classesFeature: Feature = {
  actions: [
    sceneAction({
      id: 'classes.write',
      title: 'Write Classes for Tiled',
      icon: FileCog,
      menu: 'Scene',
      group: 'project',
      run: async ({ scene }, editor) =>
        editor.output.notice((await writeTiledClasses(editor, scene)).summary),
    }),
  ],
};
